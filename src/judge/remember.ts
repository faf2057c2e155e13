import type { Claim } from "../formats/claim.js";
import { LIMITS } from "../formats/limits.js";
import { type Memory, storable } from "../formats/memory.js";
import { clip } from "../formats/words.js";
import { unlessUnavailable } from "./ask.js";
import type { JudgedClaim } from "./claims.js";
import { loosenings } from "./loosening.js";
import { memoryOf } from "./remembered.js";
import { commitSeen, standingReviews } from "./reviews.js";
import type { Scene } from "./scene.js";

/** A promise is kept as it was first made, unless the task has since made it stricter. */
function promised(before: readonly Claim[], claims: readonly Claim[]): Claim[] {
  const kept = new Map(before.map((claim) => [claim.id, claim]));
  for (const claim of claims.filter(({ source, withdrawn }) => source === "task" && withdrawn === undefined)) {
    const old = kept.get(claim.id);
    const fits = old !== undefined || Buffer.byteLength(JSON.stringify([...kept.values()])) < LIMITS.taskClaimBytes;
    if (fits && (!old || (old.says === claim.says && loosenings(old, claim).length === 0)))
      kept.set(claim.id, storable(claim));
  }
  return [...kept.values()];
}

function approved(scene: Scene): Memory["approved"] {
  const before = memoryOf(scene).approved;
  const approvals = standingReviews(scene).filter((review) => review.state === "APPROVED");
  const entries = scene.ask.each(approvals, (review): [string, string][] => {
    // Only for the head that was read before the events is it certain that no force-push has gone unseen.
    const commit = before[review.id] ?? (review.commit === scene.task.head ? commitSeen(scene, review) : undefined);
    return commit === undefined ? [] : [[`${review.id}`, commit]];
  });
  return Object.fromEntries(entries.flat());
}

/** What the gate is to remember after this verdict. `whole` says that every claim could be read. */
export function remember(
  scene: Scene,
  judged: readonly JudgedClaim[],
  goal: string | undefined,
  whole: boolean,
): Memory {
  const { task } = scene;
  const before = memoryOf(scene);
  const claims = judged.map(({ claim }) => claim);
  const open = judged
    .filter(
      ({ result }) => result.horizon === "post-merge" && (result.state === "deferred" || result.state === "blocked"),
    )
    .map(({ claim }) => storable(claim));
  const withdrawn = claims
    .filter((claim) => claim.withdrawn !== undefined)
    .map(({ id }): [string, number] => [id, before.withdrawn?.[id] ?? task.now]);
  const needsApproval = judged.some(
    ({ claim, result }) => claim.approval && !["not-applicable", "deferred"].includes(result.state),
  );
  return {
    ...before,
    promised: task.pull?.draft ? before.promised : promised(before.promised, claims),
    approved: needsApproval
      ? unlessUnavailable(
          () => approved(scene),
          () => before.approved,
        )
      : before.approved,
    ...(whole && {
      open,
      goal: goal && clip(goal, 300),
      withdrawn: withdrawn.length > 0 ? Object.fromEntries(withdrawn) : undefined,
    }),
  };
}
