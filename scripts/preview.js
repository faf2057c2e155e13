// Renders Markdown much as GitHub does, to a picture: node scripts/preview.js REPORT.md OUT.png
// Needs cmark-gfm and chromium. Mermaid diagrams stay code blocks, since only GitHub's pages draw them.
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";

const WIDTH = 920;
const EXTENSIONS = ["table", "strikethrough", "autolink", "tagfilter", "tasklist"];
const STYLES = new URL(import.meta.resolve("github-markdown-css/github-markdown-light.css"));

async function run(program, args) {
  try {
    return (await promisify(execFile)(program, args, { timeout: 90_000, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    if (error.code !== "ENOENT") throw error;
    throw new Error(`${program} is not installed. On Debian: apt-get install ${program}`, { cause: error });
  }
}

// The page is framed like a comment, loads nothing, and runs only the script that reports its height.
const pageOf = (styles, html, nonce) => `<!doctype html><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'">
<style>${styles}
body { margin: 0; padding: 12px; width: ${WIDTH - 24}px }
.markdown-body { padding: 16px; font-size: 14px; border: 1px solid #d1d9e0; border-radius: 6px }</style>
<article class="markdown-body">${html}</article>
<script nonce="${nonce}">document.documentElement.dataset.height = document.body.offsetHeight</script>`;

/** Writes a picture of the whole of `markdown` to `pngPath`. */
export async function screenshot(markdown, pngPath) {
  const folder = await mkdtemp(join(tmpdir(), "doneness-preview-"));
  const [source, page] = [join(folder, "page.md"), join(folder, "page.html")];
  const chromium = (...args) =>
    run("chromium", [
      "--headless",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--hide-scrollbars",
      `--user-data-dir=${join(folder, "profile")}`,
      ...args,
      pathToFileURL(page).href,
    ]);
  try {
    await writeFile(source, markdown);
    // In comments and check runs, GitHub keeps each line break.
    const flags = ["--unsafe", "--hardbreaks", ...EXTENSIONS.flatMap((name) => ["--extension", name])];
    const html = await run("cmark-gfm", [...flags, source]);
    await writeFile(page, pageOf(await readFile(STYLES, "utf8"), html, crypto.randomUUID()));
    const height = /data-height="(\d+)"/.exec(await chromium("--dump-dom"))?.[1];
    if (height === undefined) throw new Error("chromium did not lay the page out.");
    await chromium(`--window-size=${WIDTH},${height}`, `--screenshot=${resolve(pngPath)}`);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [source, picture] = process.argv.slice(2);
  if (picture) await screenshot(await readFile(source, "utf8"), picture);
  else {
    console.error("Usage: node scripts/preview.js REPORT.md OUT.png");
    process.exitCode = 2;
  }
}
