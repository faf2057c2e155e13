import { unique } from "../../formats/lists.js";
import type { Problem } from "../../formats/problem.js";
import { ofKind } from "../../formats/records.js";
import { code, listed } from "../../formats/words.js";
import { deciding, evidenceFor, runOptions } from "../evidence.js";
import { loosenings } from "../loosening.js";
import { memoryOf } from "../remembered.js";
import type { Scene } from "../scene.js";
import { manifestClaimsOf, taskClaimsOf } from "../task-claims.js";
import { recordsOf } from "../task-records.js";
import type { Rule } from "./rule.js";

const FIX =
  "Put the claim back as it was, or keep it in the manifest with `withdrawn: REASON`, for a person to accept.";

/** The gate does not remember whether a promise came from a manifest or from a box. */
const FIX_OF_PROMISE = `${FIX} If it was an after-merge box in the description, restore the box unticked, or ask a maintainer to waive this rule.`;

function brokenPromises(scene: Scene): Problem[] {
  return memoryOf(scene).promised.flatMap((promised) => {
    const claim = [...scene.contract.claims, ...taskClaimsOf(scene)].find(({ id }) => id === promised.id);
    if (claim?.source === "contract" || claim?.withdrawn !== undefined) return [];
    const ways = claim
      ? [...(claim.says === promised.says ? [] : ["says something else"]), ...loosenings(promised, claim)]
      : ["is gone"];
    const message = `The task's claim ${code(promised.id)} (${code(promised.says)}) was reported on the ready pull request, and now ${listed(ways)}.`;
    return ways.length > 0 ? [{ ...claim?.place, message, fix: FIX_OF_PROMISE }] : [];
  });
}

function abandonedFailures(scene: Scene): Problem[] {
  const { records } = recordsOf(scene);
  const ids = unique(ofKind(records, "evidence").map(({ data }) => data.claim));
  return ids.flatMap((id) => {
    const failure = deciding(evidenceFor(records, id, scene.task.now));
    if (failure?.data.result !== "fail" || scene.contract.claims.some((claim) => claim.id === id)) return [];
    // The base may drop or rename its own claims while a task is under way.
    if (failure.data.source === "contract") return [];
    const claim = taskClaimsOf(scene).find((each) => each.id === id);
    if (claim?.withdrawn !== undefined || (claim?.run && runOptions(claim.run).command === failure.data.command))
      return [];
    const change = claim ? `no longer runs ${code(failure.data.command)}` : "is gone";
    return [
      {
        ...(claim?.place ?? failure.place()),
        message: `The task's claim ${code(id)} last failed, and now ${change}.`,
        fix: FIX,
      },
    ];
  });
}

export const claimDropped: Rule = {
  id: "claim-dropped",
  severity: "error",
  inTask(scene) {
    // While a record cannot be read, its claims may only seem to be gone.
    const unread = [...recordsOf(scene).problems, ...manifestClaimsOf(scene).problems].some(
      (problem) => !problem.minor,
    );
    const problems = scene.ask
      .all(
        () => brokenPromises(scene),
        () => abandonedFailures(scene),
      )
      .flat();
    return unread
      ? problems.map((problem) => ({ ...problem, fix: `Mend the invalid record first. ${problem.fix}` }))
      : problems;
  },
};
