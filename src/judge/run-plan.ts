import { type Claim, horizonOf, isLater } from "../formats/claim.js";
import type { Scope } from "../formats/glob.js";
import { applicability } from "./applicability.js";
import { Asker, type Memo, type Step, unlessUnavailable } from "./ask.js";
import { orBlocked } from "./claims.js";
import { type RunOptions, runOptions, runScope } from "./evidence.js";
import type { Facts } from "./facts.js";
import { openScene, unavailableFinding } from "./judge.js";
import { run } from "./methods/run.js";
import { changesOf, type Scene } from "./scene.js";
import { taskClaimsOf } from "./task-claims.js";
import type { Task } from "./task.js";
import type { Finding } from "./verdict.js";

export interface Runnable {
  claim: Claim;
  options: RunOptions;
  scope: Scope;
  /** It applies, falls due by the task's horizon, and has no fresh pass. */
  due: boolean;
}

export interface RunPlan {
  /** Every claim, with a command or not. */
  claims: Claim[];
  runnable: Runnable[];
  /** Why there is no plan. */
  obstacles: Finding[];
}

function plan(scene: Scene, extra: readonly Claim[]): RunPlan {
  changesOf(scene);
  const claims = [
    ...extra,
    ...[...scene.contract.claims, ...taskClaimsOf(scene)].filter(({ id }) => !extra.some((claim) => claim.id === id)),
  ];
  const runnable = scene.ask.each(claims, (claim): Runnable[] => {
    if (claim.run === undefined) return [];
    const options = runOptions(claim.run);
    const due =
      claim.withdrawn === undefined &&
      !isLater(horizonOf(claim), scene.task.horizon) &&
      applicability(scene, claim).applies !== "no" &&
      orBlocked(() => run.judge(options, claim, scene)).state !== "met";
    return [{ claim, options, scope: runScope(scene, claim, options), due }];
  });
  return { claims, runnable: runnable.flat(), obstacles: [] };
}

/** What `doneness run` could run, and what each run would watch. `extra` claims take the place of their namesakes. */
export function planRuns(task: Task, facts: Facts, memo: Memo, extra: readonly Claim[] = []): Step<RunPlan> {
  const ask = new Asker(facts, memo);
  const none = (obstacles: Finding[]): RunPlan => ({ claims: [], runnable: [], obstacles });
  return ask.step(() => {
    const { contract, findings } = openScene({ task, ask });
    if (!contract) return none(findings);
    return unlessUnavailable(
      () => plan({ task, ask, contract }, extra),
      (reason) => none([unavailableFinding(reason)]),
    );
  });
}
