import { horizonOf } from "../../formats/claim.js";
import { list } from "../../formats/lists.js";
import { type Memory, storable } from "../../formats/memory.js";
import type { Snapshot } from "../../formats/tracking.js";
import { clip } from "../../formats/words.js";
import { applicability } from "../applicability.js";
import { judgeClaim } from "../claims.js";
import { governingContract } from "../governing-contract.js";
import type { Inquiry } from "../scene.js";
import { goalOf, taskClaimsOf } from "../task-claims.js";
import type { MergedPull } from "./landing.js";

/**
 * What a merge leaves open: the claims of the last report before it, and those that the contract and the records
 * held at that moment. Once an issue has been opened, the remembered claims are final.
 */
export function snapshotAtMerge(inquiry: Inquiry, pull: MergedPull, memory: Memory): Snapshot {
  const { contract } = governingContract(inquiry);
  const scene = contract && memory.issue === undefined ? { ...inquiry, contract } : undefined;
  const stated = scene
    ? [...scene.contract.claims, ...taskClaimsOf(scene)].filter((claim) => horizonOf(claim) === "post-merge")
    : [];
  // Whether a claim applies is asked apart, so that a fact which cannot be had stops the work and opens nothing.
  const judged = scene
    ? inquiry.ask
        .each(stated, (claim) => (applicability(scene, claim).applies === "no" ? [] : [judgeClaim(scene, claim)]))
        .flat()
    : [];
  const waived = judged.filter(({ result }) => result.state === "waived").map(({ claim }) => claim.id);
  const open = judged.filter(({ claim }) => claim.withdrawn === undefined).map(({ claim }) => storable(claim));
  const claims = [...open, ...memory.open].filter(
    ({ id }, index, all) => !waived.includes(id) && all.findIndex((other) => other.id === id) === index,
  );

  const { waivers, promotions, postMerge } = contract?.settings ?? {};
  const goal = memory.goal ?? (scene && goalOf(scene));
  const owner = pull.author.bot ? (postMerge?.owner ?? pull.merge.by?.login ?? pull.author.login) : pull.author.login;
  return {
    version: 1,
    pull: pull.number,
    goal: goal && clip(goal, 300),
    owner,
    claims,
    waivers,
    promotions: [...list(promotions)],
    settled: {},
    duplicates: [],
  };
}
