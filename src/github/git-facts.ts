import { decode, type FileText, NOT_A_FILE, tooLarge } from "../formats/file.js";
import { byText } from "../formats/lists.js";
import type { Change, Commit, GitQueries, Source } from "../judge/facts.js";
import { treeQueries } from "../trees/queries.js";
import type { Api, Data } from "./api.js";
import { readInPart } from "./errors.js";
import { isSha, sinceParam } from "./shapes.js";
import { githubTrees } from "./trees.js";

const COMPARE = "GET /repos/{owner}/{repo}/compare/{basehead}";
const CONTENTS = "GET /repos/{owner}/{repo}/contents/{path}";

/** A comparison lists no more files than this, and does not say when it has stopped. */
const FILES_COMPARED = 300;

/** Where a branch and a tag share a name, a comparison takes the branch. */
const range = (base: string, head: string): string => `${base.replace(/^refs\/heads\//, "")}...${head}`;

/** Null where the comparison cannot be trusted to be whole. */
function changesIn({ files = [] }: Data<typeof COMPARE>): Change[] | null {
  if (files.length >= FILES_COMPARED || files.some((file) => !file.sha && file.status !== "removed")) return null;
  const gone = files.flatMap(({ status, filename, previous_filename }) =>
    status === "removed" ? filename : status === "renamed" ? (previous_filename ?? []) : [],
  );
  const changes = new Map(gone.map((path): [string, Change] => [path, { path, blob: null, added: false }]));
  for (const { filename: path, status, sha } of files.filter(
    (file) => file.status !== "removed" && file.status !== "unchanged",
  )) {
    changes.set(path, {
      path,
      blob: sha,
      added: !changes.has(path) && ["added", "renamed", "copied"].includes(status),
    });
  }
  return [...changes.values()].sort((a, b) => byText(a.path, b.path));
}

const commitOf = ({ sha, commit, author }: Data<typeof COMPARE>["commits"][number]): Commit => ({
  sha,
  message: commit.message,
  byBot: (author as { type?: string } | null)?.type === "Bot",
});

function contentOf(data: Data<typeof CONTENTS>, path: string, limit: number): FileText {
  // A link is followed without a word, but the answer then bears the path of its target.
  if (Array.isArray(data) || data.type !== "file" || data.path !== path) return NOT_A_FILE;
  return data.size > limit ? tooLarge(limit) : decode(Buffer.from(data.content, "base64"), limit);
}

export function gitFacts(api: Api): Source<keyof GitQueries | "contains" | "history"> {
  const trees = treeQueries(githubTrees(api));
  return {
    ...trees,

    // Unlike a pull request's list of files, a comparison is pinned to a commit: no push can land between its pages.
    async changes({ base, head }) {
      const pick = (data: Data<typeof COMPARE>) => ({
        baseTip: data.base_commit.sha,
        mergeBase: data.merge_base_commit.sha,
        files: changesIn(data),
      });
      const found = await api.find(COMPARE, { basehead: range(base, head), per_page: 1 }, pick, {
        immutable: isSha(base),
      });
      if (!found) return null;
      const files = found.files ?? (await trees.difference({ from: found.mergeBase, to: head, scope: {} }));
      if (!files) throw api.note(readInPart("the changed files"));
      return { ...found, files };
    },

    file: async ({ commit, path, limit }) =>
      (await api.find(CONTENTS, { path, ref: commit }, (data) => contentOf(data, path, limit), {
        immutable: isSha(commit),
        staysAbsent: true,
      })) ?? null,

    blob: ({ id, limit }) =>
      api.get(
        "GET /repos/{owner}/{repo}/git/blobs/{file_sha}",
        { file_sha: id },
        (data) => decode(Buffer.from(data.content, "base64"), limit),
        {
          immutable: true,
        },
      ),

    commits: ({ base, head }) =>
      api.get(COMPARE, { basehead: range(base, head) }, (data) => data.commits.map(commitOf), {
        immutable: isSha(base),
      }),

    // Asked this way round, the answer holds no diff when it is yes. Its page size keeps it apart from `changes` in the cache.
    async contains({ commit, ancestor }) {
      if (commit === ancestor) return true;
      const status = await api.find(
        COMPARE,
        { basehead: range(commit, ancestor), per_page: 2 },
        (data) => data.status,
        { immutable: true },
      );
      return status === "behind" || status === "identical";
    },

    history: ({ branch, since }) =>
      api.list("GET /repos/{owner}/{repo}/commits", { sha: branch, since: sinceParam(since) }, (data) =>
        data.map(commitOf),
      ),
  };
}

export const parentsOf = (api: Api, commit: string): Promise<string[]> =>
  api.get(
    "GET /repos/{owner}/{repo}/git/commits/{commit_sha}",
    { commit_sha: commit },
    (data) => data.parents.map(({ sha }) => sha),
    {
      immutable: true,
    },
  );
