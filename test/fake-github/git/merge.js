import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { divergence, readCommit, treeOf, writeCommit } from "./commits.js";
import { changedPaths } from "./diff.js";
import { runGit } from "./objects.js";
import { entryAt, isBlob, sameEntry, withEntries } from "./trees.js";

export class MergeConflict extends Error {
  constructor(path) {
    super(`Both sides changed ${path}, and the changes conflict.`);
  }
}

/** Applies to the tree `ours` what changed between the trees `base` and `theirs`. It does not follow renames. */
export function mergeTrees(git, base, ours, theirs) {
  if (base === ours) return theirs;
  const changes = changedPaths(git, base, theirs).map(({ path, before, after }) => {
    const current = entryAt(git, ours, path);
    if (sameEntry(current, before) || sameEntry(current, after)) return [path, after];
    const sha = [current, before, after].every(isBlob) && mergeBlobs(git, [current.sha, before.sha, after.sha]);
    if (!sha) throw new MergeConflict(path);
    return [path, { mode: after.mode, sha }];
  });
  return withEntries(git, ours, changes);
}

function mergeBlobs(git, shas) {
  return git.memo(`merge ${shas}`, () => {
    const files = ["MERGE_OURS", "MERGE_BASE", "MERGE_THEIRS"];
    files.forEach((file, index) => writeFileSync(join(git.gitDir, file), git.get(shas[index]).data));
    try {
      return git.put("blob", runGit(git.gitDir, ["merge-file", "--stdout", ...files]));
    } catch (error) {
      // The exit code is the number of conflicts.
      if (error.status > 0) return undefined;
      throw error;
    }
  });
}

export function mergedTree(git, ours, theirs) {
  const { mergeBase } = divergence(git, ours, theirs);
  return mergeTrees(git, treeOf(git, mergeBase), treeOf(git, ours), treeOf(git, theirs));
}

export function writeMerge(git, ours, theirs, { author, message }) {
  return writeCommit(git, { tree: mergedTree(git, ours, theirs), parents: [ours, theirs], author, message });
}

/** Replays on `onto` the commits that only `head` has, leaving out merges. Returns the new tip. */
export function writeRebase(git, onto, head, committer) {
  let tip = onto;
  for (const sha of divergence(git, onto, head).ahead) {
    const { parents, tree, author, message } = readCommit(git, sha);
    if (parents.length > 1) continue;
    const replayed = mergeTrees(git, treeOf(git, parents[0]), treeOf(git, tip), tree);
    tip = writeCommit(git, { tree: replayed, parents: [tip], author, committer, message });
  }
  return tip;
}
