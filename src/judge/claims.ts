import { type Claim, horizonOf, isLater, isRequired } from "../formats/claim.js";
import { formatTime, parseDuration } from "../formats/time.js";
import { listed } from "../formats/words.js";
import { applicability } from "./applicability.js";
import { unlessUnavailable } from "./ask.js";
import { judgeApprovals } from "./methods/approval.js";
import { gateMethodsOf, methodsOf } from "./methods/index.js";
import type { ClaimMethod } from "./methods/method.js";
import { memoryOf } from "./remembered.js";
import type { Scene } from "./scene.js";
import { type ClaimResult, type Finding, isSettled, type Outcome, STATES, type Trust } from "./verdict.js";
import { withWaiver } from "./waivers.js";

const WEAKEST_FIRST: Trust[] = ["agent", "recorded", "human", "observed"];

/** A claim is vouched for no better than by the weakest of its methods. */
export function trustOf(claim: Claim): Trust {
  const trusts = gateMethodsOf(claim).map((method) => method.trust);
  return WEAKEST_FIRST.find((trust) => trusts.includes(trust)) ?? "human";
}

export const wantedBy = (claim: Claim): string => listed(gateMethodsOf(claim).map((method) => method.wants));

/** The one place where a fact that cannot be had becomes a claim that is blocked. */
export const orBlocked = (work: () => Outcome): Outcome =>
  unlessUnavailable(work, ({ why, fix }) => ({ state: "blocked", why: why.replace(/\.$/, ""), next: fix }));

/** All of a claim's methods must hold, so the worst of their outcomes is the claim's. */
export function worstOf(outcomes: readonly Outcome[]): Outcome {
  const state = STATES.find((candidate) => outcomes.some((outcome) => outcome.state === candidate)) ?? "blocked";
  const worst = outcomes.filter((outcome) => outcome.state === state);
  const workflows = outcomes.flatMap((outcome) => outcome.workflows ?? []);
  return {
    ...worst.reduceRight((later, outcome) => ({ ...later, ...outcome }), {}),
    state,
    why: worst.map((outcome) => outcome.why).join(". "),
    confirmable: outcomes.some((outcome) => outcome.confirmable) || undefined,
    workflows: workflows.length > 0 ? workflows : undefined,
    findings: outcomes.flatMap((outcome) => outcome.findings ?? []),
  };
}

function judgeMethod(scene: Scene, claim: Claim, method: ClaimMethod): Outcome {
  if (method.onGitHub && !scene.task.pull) return { state: "waiting", why: `Only GitHub can show ${method.wants}` };
  const outcome = orBlocked(() => method.judge(scene));
  if (outcome.state !== "met" || outcome.at === undefined || claim.maxAge === undefined) return outcome;
  if (outcome.at + parseDuration(claim.maxAge) >= scene.task.now) return outcome;
  const why = `${outcome.why} at ${formatTime(outcome.at)}, more than ${claim.maxAge} ago`;
  const next = `Get ${method.wants} again.`;
  return {
    ...outcome,
    state: method.trust === "human" ? "waiting" : "stale",
    why,
    next,
    by: undefined,
    confirmable: outcome.by !== undefined,
  };
}

/** A task gives up a claim of its own only in the open: a person must approve afterwards. */
function withdrawal(scene: Scene, claim: Claim): Outcome {
  const { task } = scene;
  const withdrawn = `Withdrawn: ${claim.withdrawn}`;
  const waiting: Outcome = {
    state: "waiting",
    why: `${withdrawn}. A person must accept that`,
    next: "Ask for an approval of the pull request as it now stands.",
  };
  if (!task.pull) return waiting;
  const seen = memoryOf(scene).withdrawn?.[claim.id] ?? (task.readOnly ? 0 : Infinity);
  const approval = judgeApprovals(scene, { count: 1 }, {}, seen);
  return approval.state === "met"
    ? { state: "waived", why: `${withdrawn}. ${approval.why}`, link: approval.link }
    : waiting;
}

function assess(scene: Scene, claim: Claim): Outcome {
  const { task, ask } = scene;
  if (claim.withdrawn !== undefined) return withdrawal(scene, claim);
  const condition = applicability(scene, claim);
  if (condition.applies === "no") return { state: "not-applicable", why: condition.why };
  const horizon = horizonOf(claim);
  if (horizon === "post-merge") {
    const why = `After the merge it needs ${wantedBy(claim)}${claim.after ? `, no sooner than ${claim.after} after it` : ""}`;
    return { state: task.horizon === "post-merge" ? "waiting" : "deferred", why };
  }
  if (isLater(horizon, task.horizon)) return { state: "deferred", why: `At ${horizon} it needs ${wantedBy(claim)}` };
  const methods = task.pull ? gateMethodsOf(claim) : methodsOf(claim);
  const outcome = worstOf(ask.each(methods, (method) => judgeMethod(scene, claim, method)));
  return condition.applies === "unseen"
    ? { state: "waiting", why: `${condition.why}. ${outcome.why}`, next: outcome.next }
    : outcome;
}

export const staysOpen = ({ state, horizon }: ClaimResult): boolean => state === "deferred" && horizon === "post-merge";

export interface JudgedClaim {
  claim: Claim;
  result: ClaimResult;
  findings: Finding[];
}

export function judgeClaim(scene: Scene, claim: Claim): JudgedClaim {
  return scene.ask.once(claim, () => {
    const assessed = orBlocked(() => assess(scene, claim));
    const {
      state,
      why,
      at,
      findings = [],
      ...details
    } = isSettled(assessed.state) ? assessed : orBlocked(() => withWaiver(scene, claim, assessed));
    const { id, says, source } = claim;
    const trust = state === "waived" ? "human" : trustOf(claim);
    const result = {
      id,
      says,
      state,
      trust,
      why,
      ...details,
      required: isRequired(claim),
      horizon: horizonOf(claim),
      source,
    };
    return { claim, result, findings };
  });
}
