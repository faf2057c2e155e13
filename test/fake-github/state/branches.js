import { listBranches, readBranch, writeRef } from "../git/bare.js";
import { divergence, readCommit, treeOf, writeCommit } from "../git/commits.js";
import { withFiles } from "../git/trees.js";
import { emit } from "../webhooks.js";
import { signatureOf } from "./accounts.js";
import { requestSuite } from "./checks.js";
import { closeByKeywords, closeIssue } from "./issues.js";
import { moveHead } from "./pulls.js";
import { openPullsOf } from "./repos.js";

export function commitOn(repo, parent, files, { by, message }) {
  return writeCommit(repo.git, {
    tree: withFiles(repo.git, treeOf(repo.git, parent), files),
    parents: parent ? [parent] : [],
    author: signatureOf(repo, by),
    message: message ?? `Change ${Object.keys(files)[0] ?? "nothing"}`,
  });
}

/** Points a branch at a commit, or with none deletes it, with all that follows from a push. */
export function moveBranch(repo, branch, after, by) {
  const before = repo.branches.get(branch);
  if (before === after) return;
  writeRef(repo.git, `refs/heads/${branch}`, after);
  if (after) repo.branches.set(branch, after);
  else repo.branches.delete(branch);

  const from = before ?? repo.branches.get(repo.defaultBranch);
  const { ahead, behind } = after ? divergence(repo.git, from, after) : { ahead: [], behind: [] };
  emit(repo, "push", undefined, by, { branch, before, after, commits: ahead, forced: !!before && behind.length > 0 });
  if (after) requestSuite(repo, after, branch, by);

  for (const pull of openPullsOf(repo)) {
    if (pull.fork || pull.branch !== branch) continue;
    if (after) moveHead(pull, after, by);
    else closeIssue(pull, by);
  }
  if (branch === repo.defaultBranch) {
    for (const sha of ahead) closeByKeywords(repo, readCommit(repo.git, sha).message, by, sha);
  }
}

/** Catches up with what a real `git push` did to the bare repository. */
export function syncBranches(repo, by) {
  for (const branch of new Set([...repo.branches.keys(), ...listBranches(repo.git)])) {
    moveBranch(repo, branch, readBranch(repo.git, branch), by);
  }
}
