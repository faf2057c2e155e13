import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

// Without collection, force-pushed commits stay readable, and refs stay in files of their own.
const CONFIG = `[core]
\trepositoryformatversion = 0
\tbare = true
[gc]
\tauto = 0
[receive]
\tautogc = false
[uploadpack]
\tallowAnySHA1InWant = true
`;

export function initBare(gitDir, defaultBranch) {
  for (const folder of ["objects/pack", "refs/heads"]) mkdirSync(join(gitDir, folder), { recursive: true });
  writeFileSync(join(gitDir, "HEAD"), `ref: refs/heads/${defaultBranch}\n`);
  writeFileSync(join(gitDir, "config"), CONFIG);
}

/** Points `ref` at `sha`, or deletes it if there is none. */
export function writeRef(git, ref, sha) {
  const path = join(git.gitDir, ref);
  if (!sha) return rmSync(path, { force: true });
  git.flush();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${sha}\n`);
}

export function readBranch(git, branch) {
  const path = join(git.gitDir, "refs/heads", branch);
  return existsSync(path) ? readFileSync(path, "utf8").trim() : undefined;
}

export function listBranches(git, prefix = "") {
  return readdirSync(join(git.gitDir, "refs/heads", prefix), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? listBranches(git, `${prefix}${entry.name}/`) : [prefix + entry.name],
  );
}
