import type { Claim } from "../formats/claim.js";
import { readSnapshot } from "../formats/tracking.js";
import { code, sameName } from "../formats/words.js";
import { readIssue } from "../github/issues.js";
import { environmentsOf, requiresGate } from "../github/protection.js";
import { inquire } from "../inquire.js";
import type { MergedPull } from "../judge/after-merge/landing.js";
import { type Asker, unlessUnavailable } from "../judge/ask.js";
import type { Merge, Observation, Wiring } from "../judge/audit.js";
import { activityOn, sameWorkflow } from "../judge/ci/activity.js";
import { checkResults } from "../judge/ci/check-results.js";
import { GATE } from "../judge/task.js";
import { saysDone } from "../report/headline.js";
import { ownCheck, ownStatus } from "../report/result.js";
import { evaluate } from "./evaluate.js";
import type { Gate } from "./gate.js";

/** What the gate showed on a commit at a time, by a check run or a status. */
export async function shownOn({ source }: Gate, commit: string, time = Infinity): Promise<Merge["shown"]> {
  const [checks, statuses] = await Promise.all([source.checks({ commit }), source.statuses({ commit })]);
  const check = ownCheck(
    checks.filter(({ startedAt }) => startedAt <= time),
    undefined,
  );
  if (check) {
    const late = (check.completedAt ?? 0) > time;
    return { done: saysDone(check.title) && !late, title: late ? `${GATE} had not finished` : check.title };
  }
  const status = ownStatus(statuses.filter(({ at }) => at <= time));
  return status && { done: saysDone(status.description), title: status.description };
}

export async function readMerge(gate: Gate, pull: MergedPull): Promise<Merge> {
  const { number, url, title, head, merge } = pull;
  const [verdict, shown] = await Promise.all([evaluate(gate, pull), shownOn(gate, head, merge.at)]);
  const issue = verdict.memory?.issue === undefined ? undefined : await readIssue(gate.api, verdict.memory.issue);
  const stored = issue && readSnapshot(issue.body, number);
  const tracking = issue && stored?.state === "whole" ? { issue: issue.number, snapshot: stored.data } : undefined;
  return { number, url, title, shown, verdict, tracking };
}

const exists = (what: string, found: boolean | undefined, absence = "does not exist"): Observation =>
  found === undefined
    ? { seen: "unobserved", why: `${what} cannot be looked up` }
    : { seen: found ? "yes" : "no", why: `${what} ${found ? "exists" : absence}` };

interface Surroundings {
  ask: Asker;
  tip: string;
  /** Recent commits that CI would have run on. */
  commits: readonly string[];
  environments: readonly string[] | undefined;
}

function namedBy(
  { check, workflow, deployment }: Claim,
  { ask, tip, commits, environments }: Surroundings,
): Observation[] {
  const orUnseen = (look: () => boolean | undefined): boolean | undefined => unlessUnavailable(look, () => undefined);
  const options = typeof check === "string" ? { name: check } : check;
  const files = [typeof workflow === "string" ? workflow : workflow?.file, options?.workflow].filter(
    (file) => file !== undefined,
  );
  const environment = typeof deployment === "string" ? deployment : deployment?.environment;
  const hasFile = (file: string): boolean =>
    ask
      .get("files", { commit: tip, scope: { include: [".github/workflows/*"] } })
      .some(({ path }) => sameWorkflow(file, path));
  // A check has no existence but its results, so where CI has left none at all nothing can be said.
  const hasCheck = (wanted: NonNullable<typeof options>): boolean | undefined => {
    const activities = ask.each(commits, (commit) => activityOn(ask, commit));
    if (activities.some((activity) => checkResults(ask, activity, wanted).length > 0)) return true;
    return activities.some(({ checks, statuses }) => checks.length + statuses.length > 0) ? false : undefined;
  };
  const hasEnvironment = (name: string): boolean | undefined =>
    environments?.some((each) => sameName(each, name)) ||
    ask.get("deployments", { environment: name }).length > 0 ||
    (environments && false);
  return [
    ...files.map((file) =>
      exists(
        `the workflow ${code(file)}`,
        orUnseen(() => hasFile(file)),
      ),
    ),
    ...(options
      ? [
          exists(
            `the check ${code(options.name)}`,
            orUnseen(() => hasCheck(options)),
            "has run on no recent commit",
          ),
        ]
      : []),
    ...(environment
      ? [
          exists(
            `the environment ${code(environment)}`,
            orUnseen(() => hasEnvironment(environment)),
          ),
        ]
      : []),
  ];
}

export async function readWiring(
  { api, source }: Gate,
  branch: string,
  tip: string,
  claims: readonly Claim[],
  commits: readonly string[],
): Promise<Wiring> {
  const [required, environments] = await Promise.all([
    requiresGate(api, branch),
    claims.some((claim) => claim.deployment) ? environmentsOf(api) : [],
  ]);
  const named = await inquire(source, (ask) =>
    ask.each(claims, (claim) => [claim.id, namedBy(claim, { ask, tip, commits, environments })] as const),
  );
  return { branch, required, named: Object.fromEntries(named) };
}
