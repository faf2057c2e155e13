import { readCommit, treeOf } from "../git/commits.js";
import { changedPaths } from "../git/diff.js";
import { checkRunShape, statusShape, suiteShape } from "./checks.js";
import { appShape, repoShape, userShape, webUrl } from "./common.js";
import { deploymentShape, deploymentStatusShape } from "./deployments.js";
import { commitShape, simpleCommitShape } from "./git.js";
import { commentShape, issueShape, labelShape } from "./issues.js";
import { pullShape, reviewShape, simplePullShape } from "./pulls.js";
import { workflowRunShape, workflowShape } from "./workflows.js";

const NO_COMMIT = "0".repeat(40);

function changeDetails(repo, { label, assignee, changes, before, after }) {
  return {
    ...(label && { label: labelShape(repo, label) }),
    ...(assignee && { assignee: userShape(repo.world, assignee) }),
    ...(changes && { changes }),
    ...(before && { before, after }),
  };
}

function pushedCommitShape(repo, sha) {
  const { git } = repo;
  const { tree, parents } = readCommit(git, sha);
  const changes = changedPaths(git, treeOf(git, parents[0]), tree);
  const paths = (matches) => changes.filter(matches).map(({ path }) => path);
  return {
    ...simpleCommitShape(repo, sha),
    url: webUrl(repo, `/commit/${sha}`),
    distinct: true,
    added: paths(({ before }) => !before),
    removed: paths(({ after }) => !after),
    modified: paths(({ before, after }) => before && after),
  };
}

const PAYLOADS = {
  check_run: (repo, { run, identifier }) => ({
    check_run: { ...checkRunShape(run), check_suite: suiteShape(run.suite) },
    ...(identifier && { requested_action: { identifier } }),
  }),

  // The App's events are left out, because the description's list of them lacks merge_group.
  check_suite: (repo, { suite }) => ({
    check_suite: { ...suiteShape(suite), app: { ...appShape(repo.world, suite.app), events: undefined } },
  }),

  deployment_status: (repo, { status }) => ({
    deployment: deploymentShape(status.deployment),
    deployment_status: deploymentStatusShape(status),
  }),

  issue_comment: (repo, { comment, changes }) => ({
    issue: issueShape(comment.issue),
    comment: commentShape(comment),
    ...changeDetails(repo, { changes }),
  }),

  issues: (repo, { issue, ...details }) => ({ issue: issueShape(issue), ...changeDetails(repo, details) }),

  merge_group: (repo, { group, reason }) => ({
    merge_group: {
      head_sha: group.sha,
      head_ref: `refs/heads/${group.branch}`,
      base_sha: group.onto,
      base_ref: `refs/heads/${group.pull.base}`,
      head_commit: simpleCommitShape(repo, group.sha),
    },
    ...(reason && { reason }),
  }),

  pull_request: (repo, { issue, ...details }) => ({
    number: issue.number,
    pull_request: pullShape(issue),
    ...changeDetails(repo, details),
  }),

  // Unlike the API, webhooks give a review's state in lower case.
  pull_request_review: (repo, { review }) => ({
    review: { ...reviewShape(review), state: review.state.toLowerCase() },
    pull_request: simplePullShape(review.pull),
  }),

  push: (repo, { branch, before, after, commits, forced }, by) => ({
    ref: `refs/heads/${branch}`,
    before: before ?? NO_COMMIT,
    after: after ?? NO_COMMIT,
    created: !before,
    deleted: !after,
    forced,
    commits: commits.slice(-2048).map((sha) => pushedCommitShape(repo, sha)),
    head_commit: after ? pushedCommitShape(repo, after) : null,
    pusher: { name: by },
  }),

  status: (repo, { status }) => {
    const { id, context, state, description, target_url, created_at, updated_at } = statusShape(status);
    const commit = { sha: status.sha, name: repo.fullName, commit: commitShape(repo, status.sha) };
    return { id, context, state, description, target_url, created_at, updated_at, ...commit };
  },

  workflow_run: (repo, { run }) => ({ workflow: workflowShape(run.workflow), workflow_run: workflowRunShape(run) }),
};

export function eventPayload(repo, name, action, by, subjects) {
  return {
    ...(action && { action }),
    ...PAYLOADS[name](repo, subjects, by),
    repository: repoShape(repo),
    sender: userShape(repo.world, by),
  };
}
