import { isCommit } from "../git/commits.js";
import { found, HttpError, invalid } from "../http/errors.js";
import { checkRunShape, suiteShape } from "../shapes/checks.js";
import { repoShape } from "../shapes/common.js";
import { createCheckRun, latestRuns, suiteFor, updateCheckRun } from "../state/checks.js";
import { commitOr422, fits, lengthOf } from "./lookups.js";

const MAX_OUTPUT_BYTES = 65_535;
const MAX_MESSAGE_BYTES = 65_536;
const MAX_ANNOTATION_TITLE = 255;
const MAX_SUITES = 1000;

const runOf = ({ repo, params }) => found(repo.checkRuns.find(({ id }) => id === Number(params.check_run_id)));

function suitesOf({ repo, params, query }) {
  const sha = commitOr422(repo, params.ref);
  return repo.suites.filter((suite) => suite.sha === sha && fits(query.app_id, suite.app.id));
}

function checkLimits({ status, conclusion, completed_at, output = {} }) {
  const refuse = (field, message) => {
    throw invalid("CheckRun", field, message);
  };
  if (conclusion === "stale") refuse("conclusion", "Only GitHub can mark a check run as stale.");
  if (!conclusion && (status === "completed" || completed_at))
    refuse("conclusion", "A completed run needs a conclusion.");
  if (["waiting", "requested", "pending"].includes(status)) refuse("status", `Only GitHub Actions can set ${status}.`);
  // The description says characters, but the server counts bytes.
  for (const field of ["summary", "text"]) {
    if (Buffer.byteLength(output[field] ?? "") > MAX_OUTPUT_BYTES)
      refuse(field, `${field} exceeds a maximum bytesize of 65535`);
  }
  for (const { title, message, start_line, end_line, start_column, end_column } of output.annotations ?? []) {
    if (lengthOf(title) > MAX_ANNOTATION_TITLE) refuse("annotations", "An annotation's title is too long.");
    if (Buffer.byteLength(message) > MAX_MESSAGE_BYTES) refuse("annotations", "An annotation's message is too long.");
    if (start_line !== end_line && (start_column ?? end_column)) refuse("annotations", "Columns need a single line.");
  }
}

function fieldsOf({ actor, body }) {
  checkLimits(body);
  const time = (text) => text && Date.parse(text);
  return {
    name: body.name,
    status: body.status,
    conclusion: body.conclusion,
    externalId: body.external_id,
    detailsUrl: actor.kind === "actions" ? undefined : body.details_url,
    startedAt: time(body.started_at),
    completedAt: time(body.completed_at),
    title: body.output?.title,
    summary: body.output?.summary,
    text: body.output?.text,
    annotations: body.output?.annotations,
    actions: body.actions,
  };
}

export const checkRoutes = {
  "checks/create": {
    needs: "checks:write",
    caller: "installation",
    handle(context) {
      const { repo, actor, body } = context;
      if (!isCommit(repo.git, body.head_sha)) throw new HttpError(422, `No commit found for SHA: ${body.head_sha}`);
      const fields = fieldsOf(context);
      return checkRunShape(createCheckRun(suiteFor(repo, actor.app, body.head_sha), fields));
    },
  },

  "checks/update": {
    needs: "checks:write",
    caller: "installation",
    handle(context) {
      const run = runOf(context);
      const { app } = context.actor;
      if (run.suite.app !== app)
        throw new HttpError(
          403,
          `Invalid app_id \`${app.id}\` - check run can only be modified by the GitHub App that created it.`,
        );
      if (run.attempt)
        throw new HttpError(403, "Check run status and conclusions can only be updated internally by GitHub Actions.");
      updateCheckRun(run, fieldsOf(context));
      return checkRunShape(run);
    },
  },

  "checks/get": { needs: "checks:read", handle: (context) => checkRunShape(runOf(context)) },

  "checks/list-for-ref": {
    needs: "checks:read",
    handle(context) {
      const { query, paginate } = context;
      const runs = suitesOf(context)
        .slice(-MAX_SUITES)
        .flatMap((suite) => (query.filter === "all" ? suite.runs : latestRuns(suite)))
        .filter((run) => fits(query.check_name, run.name) && fits(query.status, run.status))
        .sort((a, b) => b.id - a.id);
      return { total_count: runs.length, check_runs: paginate(runs).map(checkRunShape) };
    },
  },

  "checks/list-suites-for-ref": {
    needs: "checks:read",
    handle(context) {
      const { repo, query, paginate } = context;
      const suites = suitesOf(context).filter(
        ({ runs }) => !query.check_name || runs.some(({ name }) => name === query.check_name),
      );
      const shapes = paginate(suites).map((suite) => ({ ...suiteShape(suite), repository: repoShape(repo) }));
      return { total_count: suites.length, check_suites: shapes };
    },
  },
};
