import { readCommit, writeCommit } from "../git/commits.js";
import { writeMerge, writeRebase } from "../git/merge.js";
import { withFiles } from "../git/trees.js";
import { signatureOf } from "../state/accounts.js";
import { commitOn, moveBranch, syncBranches } from "../state/branches.js";
import { destroyGroup, enqueue, mergeGroup, mergePull, openRevert } from "../state/merges.js";
import { baseTipOf } from "../state/pull-contents.js";
import {
  dismissReview,
  editPull,
  moveApprovals,
  moveHead,
  openPull,
  reopenPull,
  setDraft,
  submitReview,
} from "../state/pulls.js";
import { requireCommit } from "../state/repos.js";
import { acts } from "./acts.js";
import { ciStory } from "./ci.js";
import { issueHandle, withLive } from "./issue.js";

export function openPullRequest(repo, options = {}) {
  const number = repo.issues.length + 1;
  const { by = "alice", base = repo.defaultBranch, branch = `change-${number}`, title = `Change ${number}` } = options;
  if (options.branch && !options.files) syncBranches(repo, by);
  const head = firstHead(repo, { ...options, by, base, branch, number });
  if (!options.fork) moveBranch(repo, branch, head, by);
  return pullHandle(openPull(repo, { ...options, by, base, branch, title, head }));
}

function firstHead(repo, { files, head, fork, branch, base, by, message, number }) {
  const existing = head ? requireCommit(repo, head) : fork && files ? undefined : repo.branches.get(branch);
  if (existing && !files) return existing;
  const changes = files ?? { [`change-${number}.txt`]: `Change ${number}\n` };
  return commitOn(repo, existing ?? requireCommit(repo, base), changes, { by, message });
}

function pullHandle(pull) {
  const { repo } = pull;
  const onHead = ([name, act]) => [name, (...args) => act(pull.head, ...args)];
  const handle = Object.assign(
    issueHandle(pull, pull.author),
    { branch: pull.branch },
    Object.fromEntries(Object.entries(ciStory(repo)).map(onHead)),
    acts(repo.world, { ...pushes(pull), ...reviews(pull), ...merges(pull) }),
    acts(repo.world, {
      edit: (edits, by = pull.author) => editPull(pull, edits, by),
      ready: ({ by = pull.author } = {}) => setDraft(pull, false, by),
      toDraft: ({ by = pull.author } = {}) => setDraft(pull, true, by),
      reopen: ({ by = pull.author } = {}) => reopenPull(pull, by),
    }),
  );
  return withLive(handle, { head: () => pull.head, base: () => pull.base, mergeCommit: () => pull.merge?.sha });
}

function pushes(pull) {
  const { repo, author } = pull;
  const { git } = repo;
  const tip = () => (pull.fork ? pull.head : requireCommit(repo, pull.branch));

  function pushTo(sha, by, options = {}) {
    if (options.moveApprovals) moveApprovals(pull, sha);
    if (pull.fork) moveHead(pull, sha, by);
    else moveBranch(repo, pull.branch, sha, by);
    return sha;
  }

  return {
    push: (files = {}, { by = author, message } = {}) => pushTo(commitOn(repo, tip(), files, { by, message }), by),

    forcePush(files = {}, { by = author, message, ...options } = {}) {
      const old = readCommit(git, tip());
      const changes = { tree: withFiles(git, old.tree, files), committer: signatureOf(repo, by) };
      return pushTo(writeCommit(git, { ...old, ...changes, message: message ?? old.message }), by, options);
    },

    rebase({ by = author, ...options } = {}) {
      pull.baseSha = baseTipOf(pull);
      return pushTo(writeRebase(git, pull.baseSha, tip(), signatureOf(repo, by)), by, options);
    },

    updateFromBase({ by = author } = {}) {
      pull.baseSha = baseTipOf(pull);
      const message = `Merge branch '${pull.base}' into ${pull.branch}`;
      return pushTo(writeMerge(git, tip(), pull.baseSha, { author: signatureOf(repo, by), message }), by);
    },
  };
}

function reviews(pull) {
  function review(by, state, options) {
    const submitted = submitReview(pull, by, state, options);
    return {
      id: submitted.id,
      ...acts(pull.repo.world, { dismiss: (person = "mia") => dismissReview(submitted, person) }),
    };
  }
  return { review, approve: (by = "bob", options) => review(by, "APPROVED", options) };
}

function merges(pull) {
  return {
    merge: ({ method = "merge", by = "mia" } = {}) => mergePull(pull, method, by),
    revert: ({ by = "mia" } = {}) => pullHandle(openRevert(pull, by)),
    enqueue({ method = "merge", by = "mia" } = {}) {
      const group = enqueue(pull, method, by);
      const endings = { merge: () => mergeGroup(group), destroy: () => destroyGroup(group) };
      return { sha: group.sha, ref: group.branch, ...acts(pull.repo.world, endings) };
    },
  };
}
