import { latestRuns, progressOf } from "../state/checks.js";
import { apiUrl, appShape, identity, timestamp, userShape, webUrl } from "./common.js";
import { simpleCommitShape } from "./git.js";
import { linkedPullShapes } from "./pulls.js";

export function checkRunPage({ suite, id, attempt }) {
  return webUrl(suite.repo, attempt ? `/actions/runs/${suite.workflowRun.id}/job/${id}` : `/runs/${id}`);
}

export function checkRunShape(run) {
  const { suite, id } = run;
  const { repo } = suite;
  const app = appShape(repo.world, suite.app);
  return {
    ...identity("CR", id),
    name: run.name,
    head_sha: suite.sha,
    status: run.status,
    conclusion: run.conclusion,
    external_id: run.externalId ?? "",
    url: apiUrl(repo, `/check-runs/${id}`),
    html_url: checkRunPage(run),
    details_url: run.detailsUrl ?? (suite.app === repo.world.actionsApp ? checkRunPage(run) : app.external_url),
    started_at: timestamp(run.startedAt),
    completed_at: timestamp(run.completedAt),
    output: {
      title: run.title ?? null,
      summary: run.summary ?? null,
      text: run.text ?? null,
      annotations_count: run.annotations.length,
      annotations_url: apiUrl(repo, `/check-runs/${id}/annotations`),
    },
    check_suite: { id: suite.id },
    app,
    pull_requests: linkedPullShapes(repo, suite.sha),
  };
}

export function suiteShape(suite) {
  const { repo, id, sha } = suite;
  return {
    ...identity("CS", id),
    head_sha: sha,
    head_branch: suite.branch,
    ...progressOf(suite),
    url: apiUrl(repo, `/check-suites/${id}`),
    app: appShape(repo.world, suite.app),
    pull_requests: linkedPullShapes(repo, sha),
    head_commit: simpleCommitShape(repo, sha),
    latest_check_runs_count: latestRuns(suite).length,
    created_at: timestamp(suite.createdAt),
    updated_at: timestamp(Math.max(suite.createdAt, ...suite.runs.map((run) => run.completedAt ?? run.startedAt))),
  };
}

export function statusShape({ repo, id, sha, context, state, by, description, url, createdAt }) {
  return {
    ...identity("SC", id),
    url: apiUrl(repo, `/statuses/${sha}`),
    context,
    state,
    description,
    target_url: url,
    creator: userShape(repo.world, by),
    created_at: timestamp(createdAt),
    updated_at: timestamp(createdAt),
  };
}
