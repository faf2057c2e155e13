// Builds dist/. The Action is one file, so that it can be copied; the CLI loads GitHub's libraries only when needed.
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { writeLicences } from "./licences.js";

const shared = {
  bundle: true,
  platform: "node",
  target: "node20",
  format: "esm",
  outdir: "dist",
  minify: true,
  lineLimit: 200,
  legalComments: "eof",
  // Keeps paths, and so chunk names, the same where node_modules is a link.
  preserveSymlinks: true,
  define: { VERSION: JSON.stringify(JSON.parse(readFileSync("package.json", "utf8")).version) },
  metafile: true,
  logLevel: "warning",
  banner: { js: "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);" },
};

const lazyUndici = {
  name: "lazy-undici",
  setup({ onResolve }) {
    const path = resolve("scripts/lazy-undici.cjs");
    onResolve({ filter: /^undici$/ }, ({ importer }) => (importer === path ? undefined : { path }));
  },
};

rmSync("dist", { recursive: true, force: true });
const builds = await Promise.all([
  build({ ...shared, entryPoints: { action: "src/action/main.ts" }, plugins: [lazyUndici] }),
  build({
    ...shared,
    entryPoints: { cli: "src/cli/main.ts" },
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
  }),
]);
chmodSync("dist/cli.js", 0o755);
writeLicences(
  "dist/licences.txt",
  builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
);
