import type { Claim } from "../formats/claim.js";
import type { Evidence, OnFailure } from "../formats/generated/types.js";
import { evidenceFor, runOptions } from "./evidence.js";
import type { Scene } from "./scene.js";
import { recordsOf } from "./task-records.js";

const DEFAULT_REPEATS = 3;

/** New hypotheses keep an agent going only this far. */
export const MOST_FAILURES = 10;

export type Recovery = NonNullable<OnFailure["then"]>;

/** A claim's failures since it last passed. */
export interface FailureStreak {
  claim: string;
  failures: number;
  /** How many of the latest have one signature and no new hypothesis. */
  alike: number;
  signature?: string;
  hypotheses: string[];
  /** What to do instead of trying again, once a limit is reached. */
  advice?: Recovery;
}

/** The runs of a claim's command, oldest first. One that was blocked says nothing either way. */
export function runsOf(scene: Scene, claim: Claim): Evidence[] {
  if (claim.run === undefined) return [];
  const { command } = runOptions(claim.run);
  return evidenceFor(recordsOf(scene).records, claim.id, scene.task.now)
    .map(({ data }) => data)
    .filter((run) => run.command === command && run.result !== "blocked")
    .reverse();
}

export function streakOf(scene: Scene, claim: Claim): FailureStreak | undefined {
  const runs = runsOf(scene, claim);
  const failures = runs.slice(runs.findLastIndex(({ result }) => result === "pass") + 1);
  if (failures.length === 0) return undefined;
  const hypotheses = new Map<string, string>();
  let alike = 0;
  for (const [index, { signature, hypothesis = "" }] of failures.entries()) {
    const idea = hypothesis.toLowerCase().replace(/[\s.!]+/g, "");
    const isNewIdea = idea !== "" && !hypotheses.has(idea);
    if (isNewIdea) hypotheses.set(idea, hypothesis);
    alike = isNewIdea || signature !== failures[index - 1]?.signature ? 1 : alike + 1;
  }
  const { repeats = DEFAULT_REPEATS, then = "replan" } = claim.onFailure ?? {};
  return {
    claim: claim.id,
    failures: failures.length,
    alike,
    signature: failures.at(-1)?.signature,
    hypotheses: [...hypotheses.values()],
    advice: failures.length >= MOST_FAILURES ? "escalate" : alike >= repeats ? then : undefined,
  };
}
