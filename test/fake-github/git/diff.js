import { isBlob, isTree, readTree, sameEntry } from "./trees.js";

const MAX_RENAME_PAIRS = 10_000;

/** Each `{path, before, after}` that differs between two trees. Folders that are equal are never opened. */
export function changedPaths(git, beforeTree, afterTree, prefix = "", found = []) {
  const [befores, afters] = [readTree(git, beforeTree), readTree(git, afterTree)];
  for (const name of new Set([...befores.keys(), ...afters.keys()])) {
    const pair = [befores.get(name), afters.get(name)];
    if (sameEntry(...pair)) continue;
    const [before, after] = pair.map((entry) => (isTree(entry) ? undefined : entry));
    if (before || after) found.push({ path: prefix + name, before, after });
    const [beforeFolder, afterFolder] = pair.map((entry) => (isTree(entry) ? entry.sha : undefined));
    if (beforeFolder || afterFolder) changedPaths(git, beforeFolder, afterFolder, `${prefix}${name}/`, found);
  }
  return found;
}

/** The changed paths in order, with each rename as one change that has a `previousPath`. */
export function diffTrees(git, beforeTree, afterTree) {
  return git.memo(`diff ${beforeTree} ${afterTree}`, () => {
    const changes = changedPaths(git, beforeTree, afterTree);
    const added = changes.filter(({ before }) => !before);
    const removed = new Set(changes.filter(({ after }) => !after));
    const rename = (change, source) => {
      if (removed.delete(source)) Object.assign(change, { before: source.before, previousPath: source.path });
    };

    const byContent = new Map([...removed].map((change) => [change.before.sha, change]));
    for (const change of added) rename(change, byContent.get(change.after.sha));
    const unpaired = added.filter(({ before }) => !before);
    if (unpaired.length * removed.size <= MAX_RENAME_PAIRS) {
      for (const change of unpaired) {
        rename(
          change,
          [...removed].find(({ before }) => areSimilar(git, before, change.after)),
        );
      }
    }
    return changes.filter((change) => change.after || removed.has(change)).sort((a, b) => (a.path < b.path ? -1 : 1));
  });
}

function areSimilar(git, before, after) {
  const { kept, additions, deletions } = countLines(git, { before, after });
  return kept > 0 && kept >= Math.max(additions, deletions);
}

/** Compares lines without regard to their order, which is close enough to git for counting. */
export function countLines(git, { before, after }) {
  return git.memo(`lines ${before?.sha} ${after?.sha}`, () => {
    const linesOf = (entry) =>
      (isBlob(entry) &&
        git
          .get(entry.sha)
          .data.toString()
          .match(/[^\n]*\n|[^\n]+/g)) ||
      [];
    const [oldLines, newLines] = [linesOf(before), linesOf(after)];
    const unmatched = new Map();
    for (const line of oldLines) unmatched.set(line, (unmatched.get(line) ?? 0) + 1);
    let kept = 0;
    for (const line of newLines) {
      if (!unmatched.get(line)) continue;
      unmatched.set(line, unmatched.get(line) - 1);
      kept += 1;
    }
    return { kept, additions: newLines.length - kept, deletions: oldLines.length - kept };
  });
}
