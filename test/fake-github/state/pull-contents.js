// What a pull request holds, worked out from git.
import { contains, divergence, treeOf } from "../git/commits.js";
import { diffTrees } from "../git/diff.js";
import { MergeConflict, writeMerge } from "../git/merge.js";
import { signatureOf } from "./accounts.js";
import { pullsOf } from "./repos.js";

export const baseTipOf = (pull) => pull.merge?.onto ?? pull.repo.branches.get(pull.base) ?? pull.baseSha;
export const commitsOf = (pull) => divergence(pull.repo.git, baseTipOf(pull), pull.head).ahead;

export function filesOf(pull) {
  const { git } = pull.repo;
  const { mergeBase } = divergence(git, baseTipOf(pull), pull.head);
  return diffTrees(git, treeOf(git, mergeBase), treeOf(git, pull.head));
}

/** The trial merge that GitHub makes of an unmerged pull request, once for each head. Null if it conflicts. */
export function testMergeOf(pull) {
  const { repo, head } = pull;
  return repo.git.memo(`test merge ${pull.number} ${pull.base} ${head}`, () => {
    const onto = baseTipOf(pull);
    try {
      return writeMerge(repo.git, onto, head, {
        author: signatureOf(repo, "web-flow"),
        message: `Merge ${head} into ${onto}`,
      });
    } catch (error) {
      if (error instanceof MergeConflict) return null;
      throw error;
    }
  });
}

/** For a commit on the default branch, what merged it. For others also open pull requests, but none from forks. */
export function pullsWithCommit(repo, sha) {
  const onDefaultBranch = contains(repo.git, repo.branches.get(repo.defaultBranch), sha);
  return pullsOf(repo).filter((pull) => {
    if (pull.merge && divergence(repo.git, pull.merge.onto, pull.merge.sha).ahead.includes(sha)) return true;
    if (onDefaultBranch || pull.fork || (pull.state === "closed" && !pull.merge)) return false;
    return commitsOf(pull).includes(sha);
  });
}
