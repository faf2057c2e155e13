import { treeOf, writeCommit } from "../git/commits.js";
import { mergedTree, mergeTrees, writeMerge, writeRebase } from "../git/merge.js";
import { emit } from "../webhooks.js";
import { signatureOf } from "./accounts.js";
import { moveBranch } from "./branches.js";
import { closeByKeywords, closeIssue, recordEvent } from "./issues.js";
import { baseTipOf } from "./pull-contents.js";
import { openPull } from "./pulls.js";

function writeResult(pull, onto, method, by) {
  const { repo, head, number, title } = pull;
  if (pull.state !== "open") throw new Error(`#${number} is closed, so it cannot be merged.`);
  const merger = signatureOf(repo, by);
  switch (method) {
    case "merge": {
      const message = `Merge pull request #${number} from ${pull.fork ? pull.author : repo.owner}/${pull.branch}\n\n${title}`;
      return writeMerge(repo.git, onto, head, { author: merger, message });
    }
    case "squash":
      return writeCommit(repo.git, {
        tree: mergedTree(repo.git, onto, head),
        parents: [onto],
        author: signatureOf(repo, pull.author),
        committer: merger,
        message: `${title} (#${number})`,
      });
    case "rebase":
      return writeRebase(repo.git, onto, head, merger);
    default:
      throw new Error(`Unknown merge method "${method}". Use merge, squash or rebase.`);
  }
}

function land(pull, { onto, sha }, by) {
  const { repo } = pull;
  pull.merge = { onto, sha, by, at: repo.world.clock.now() };
  moveBranch(repo, pull.base, sha, by);
  recordEvent(pull, "merged", by, { commit: sha });
  closeIssue(pull, by);
  if (pull.base === repo.defaultBranch) closeByKeywords(repo, pull.body, by);
  return sha;
}

export function mergePull(pull, method, by) {
  const onto = baseTipOf(pull);
  return land(pull, { onto, sha: writeResult(pull, onto, method, by) }, by);
}

export function openRevert(pull, by) {
  const { repo, merge, base, number } = pull;
  if (!merge) throw new Error(`#${number} is not merged, so it cannot be reverted.`);
  const { git } = repo;
  const tip = repo.branches.get(base);
  const title = `Revert "${pull.title}"`;
  const head = writeCommit(git, {
    tree: mergeTrees(git, treeOf(git, merge.sha), treeOf(git, tip), treeOf(git, merge.onto)),
    parents: [tip],
    author: signatureOf(repo, by),
    message: `${title}\n\nThis reverts commit ${merge.sha}.`,
  });
  const branch = `revert-${number}-${pull.branch}`;
  moveBranch(repo, branch, head, by);
  return openPull(repo, { by, title, body: `Reverts ${repo.fullName}#${number}`, head, branch, base });
}

const QUEUE_BOT = "github-merge-queue[bot]";
const queueOf = ({ repo, base }) => repo.mergeQueue.filter((group) => group.pull.base === base);

export function enqueue(pull, method, by) {
  const onto = queueOf(pull).at(-1)?.sha ?? baseTipOf(pull);
  const branch = `gh-readonly-queue/${pull.base}/pr-${pull.number}-${onto}`;
  const group = { pull, onto, sha: writeResult(pull, onto, method, by), branch, by };
  pull.repo.mergeQueue.push(group);
  recordEvent(pull, "added_to_merge_queue", by);
  moveBranch(pull.repo, branch, group.sha, QUEUE_BOT);
  emit(pull.repo, "merge_group", "checks_requested", by, { group });
  return group;
}

function positionOf(group) {
  const position = queueOf(group.pull).indexOf(group);
  if (position < 0) throw new Error(`${group.branch} has left the merge queue.`);
  return position;
}

function removeGroup(group, reason) {
  const { repo } = group.pull;
  repo.mergeQueue = repo.mergeQueue.filter((other) => other !== group);
  moveBranch(repo, group.branch, undefined, QUEUE_BOT);
  emit(repo, "merge_group", "destroyed", QUEUE_BOT, { group, reason });
}

/** A group holds the entries before it, so they are merged with it. */
export function mergeGroup(group) {
  for (const entry of queueOf(group.pull).slice(0, positionOf(group) + 1)) {
    if (baseTipOf(entry.pull) !== entry.onto) throw new Error(`The base has moved since ${entry.branch} was made.`);
    land(entry.pull, entry, entry.by);
    removeGroup(entry, "merged");
  }
  return group.sha;
}

/** The groups behind it were built on it, so they go too. */
export function destroyGroup(group) {
  for (const entry of queueOf(group.pull).slice(positionOf(group))) {
    removeGroup(entry, entry === group ? "dequeued" : "invalidated");
  }
}
