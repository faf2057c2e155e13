import { emit } from "../webhooks.js";
import { pullsOf } from "./repos.js";

const WORST_FIRST = ["action_required", "failure", "timed_out", "cancelled", "success", "neutral", "skipped"];

/** Where GitHub would say that a commit came from: its branch, what starts CI there, and any fork's pull request. */
export function originOf(repo, sha) {
  const group = repo.mergeQueue.find((entry) => entry.sha === sha);
  if (group) return { branch: group.branch, event: "merge_group" };
  const pull = repo.branches.get(repo.defaultBranch) !== sha && pullsOf(repo).findLast(({ head }) => head === sha);
  if (pull) return { branch: pull.branch, event: "pull_request", forkOwner: pull.fork ? pull.author : undefined };
  const branch = [...repo.branches].find(([, tip]) => tip === sha)?.[0];
  const earlier = repo.suites.find((suite) => suite.sha === sha);
  return { branch: branch ?? earlier?.branch ?? repo.defaultBranch, event: earlier?.workflowRun?.event ?? "push" };
}

export function createSuite(repo, app, sha, branch) {
  const suite = { repo, id: repo.world.nextId(), app, sha, branch, runs: [], createdAt: repo.world.clock.now() };
  repo.suites.push(suite);
  return suite;
}

const findSuite = (repo, app, sha) => repo.suites.find((suite) => suite.app === app && suite.sha === sha);

/** An App has one suite on a commit. Actions has many, and a run made with its token lands in whichever is first. */
export function suiteFor(repo, app, sha) {
  return findSuite(repo, app, sha) ?? createSuite(repo, app, sha, originOf(repo, sha).branch);
}

/** A push opens a suite for an App that can write checks. It stays queued for as long as the App adds nothing. */
export function requestSuite(repo, sha, branch, by) {
  const { app } = repo.world;
  if (app.permissions.checks !== "write" || findSuite(repo, app, sha)) return;
  emit(repo, "check_suite", "requested", by, { suite: createSuite(repo, app, sha, branch) });
}

/** The newest run of each name. This is as far as GitHub's "latest" goes: it never looks across suites. */
export const latestRuns = (suite) => [...new Map(suite.runs.map((run) => [run.name, run])).values()];

export const worstConclusion = (runs) => WORST_FIRST.find((each) => runs.some((run) => run.conclusion === each));

export function progressOf(suite) {
  if (suite.workflowRun) return { status: suite.workflowRun.status, conclusion: suite.workflowRun.conclusion };
  const runs = latestRuns(suite);
  if (runs.every(({ status }) => status === "queued")) return { status: "queued", conclusion: null };
  if (runs.some(({ status }) => status !== "completed")) return { status: "in_progress", conclusion: null };
  return { status: "completed", conclusion: worstConclusion(runs) ?? null };
}

export function createCheckRun(suite, fields) {
  const { repo } = suite;
  const run = {
    suite,
    id: repo.world.nextId(),
    status: "queued",
    conclusion: null,
    startedAt: repo.world.clock.now(),
    annotations: [],
    actions: [],
  };
  apply(run, fields);
  suite.runs.push(run);
  repo.checkRuns.push(run);
  emit(repo, "check_run", "created", suite.app.login, { run });
  if (run.conclusion) announceCompletion(run);
  return run;
}

export function updateCheckRun(run, fields) {
  apply(run, fields);
  if (fields.conclusion) announceCompletion(run);
}

function apply(run, { status, conclusion, completedAt, annotations = [], ...others }) {
  for (const [key, value] of Object.entries(others)) if (value !== undefined) run[key] = value;
  run.annotations = [...run.annotations, ...annotations];
  if (conclusion) {
    Object.assign(run, {
      status: "completed",
      conclusion,
      completedAt: completedAt ?? run.suite.repo.world.clock.now(),
    });
  } else if (status && run.status !== "completed") {
    // A completed run accepts the request to go back, and stays completed.
    run.status = status;
  }
}

function announceCompletion(run) {
  const { suite } = run;
  emit(suite.repo, "check_run", "completed", suite.app.login, { run });
  if (!suite.workflowRun && progressOf(suite).status === "completed") {
    emit(suite.repo, "check_suite", "completed", suite.app.login, { suite });
  }
}

export function expireChecks(repo) {
  Object.assign(repo, { suites: [], checkRuns: [], workflowRuns: [], statuses: [] });
}
