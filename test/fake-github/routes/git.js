import { isCommit, treeOf } from "../git/commits.js";
import { readTree, walkTree } from "../git/trees.js";
import { found, HttpError } from "../http/errors.js";
import { apiUrl } from "../shapes/common.js";
import { base64Lines, gitCommitShape, refShape, treeEntryShape } from "../shapes/git.js";
import { pullsOf, resolveCommit } from "../state/repos.js";

function refsOf(repo) {
  const branches = [...repo.branches].map(([branch, sha]) => [`refs/heads/${branch}`, sha]);
  return [...branches, ...pullsOf(repo).map(({ number, head }) => [`refs/pull/${number}/head`, head])];
}

export const gitRoutes = {
  "git/get-ref": {
    needs: "contents:read",
    handle: ({ repo, params }) => refShape(repo, ...found(refsOf(repo).find(([ref]) => ref === `refs/${params.ref}`))),
  },

  "git/list-matching-refs": {
    needs: "contents:read",
    handle: ({ repo, params }) =>
      refsOf(repo)
        .filter(([ref]) => ref.startsWith(`refs/${params.ref}`))
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([ref, sha]) => refShape(repo, ref, sha)),
  },

  "git/get-commit": {
    needs: "contents:read",
    handle({ repo, params: { commit_sha: sha } }) {
      found(isCommit(repo.git, sha));
      return gitCommitShape(repo, sha);
    },
  },

  "git/get-tree": {
    needs: "contents:read",
    handle({ world, repo, params, query }) {
      const { git } = repo;
      const commit = resolveCommit(repo, params.tree_sha);
      found(commit || git.get(params.tree_sha)?.type === "tree");
      const tree = commit ? treeOf(git, commit) : params.tree_sha;
      // Any value turns recursion on, even "false".
      const isRecursive = query.recursive !== undefined;
      const entries = isRecursive
        ? walkTree(git, tree)
        : [...readTree(git, tree)].map(([path, entry]) => ({ path, ...entry }));
      const shown = isRecursive ? entries.slice(0, world.treeLimit) : entries;
      // Asked for a commit or a branch, GitHub answers with the commit's id, not the tree's.
      const sha = commit ?? tree;
      return {
        sha,
        url: apiUrl(repo, `/git/trees/${sha}`),
        truncated: shown.length < entries.length,
        tree: shown.map((entry) => treeEntryShape(repo, entry)),
      };
    },
  },

  "git/get-blob": {
    needs: "contents:read",
    handle({ repo, params: { file_sha: sha }, wantsRaw }) {
      if (!/^[0-9a-f]{40}$/.test(sha))
        throw new HttpError(422, "The sha parameter must be exactly 40 characters and contain only [0-9a-f].");
      found(repo.git.get(sha)?.type === "blob");
      const { data } = repo.git.get(sha);
      if (wantsRaw) return data;
      return {
        sha,
        size: data.length,
        encoding: "base64",
        content: base64Lines(data),
        url: apiUrl(repo, `/git/blobs/${sha}`),
      };
    },
  },
};
