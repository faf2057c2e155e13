import { readdirSync, readFileSync, writeFileSync } from "node:fs";

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const files = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .sort();
  const texts = files.map((file) => readFileSync(`${folder}/${file}`, "utf8").replaceAll("\r", "").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** Bundling copies other people's code, so their licences go with it. */
export function writeLicences(file, inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = new Set([...folders].sort().map(noticeOf));
  writeFileSync(
    file,
    `The bundles in this folder contain these packages.\n\n${[...notices].map((notice) => `-----\n${notice}\n`).join("\n")}`,
  );
}
