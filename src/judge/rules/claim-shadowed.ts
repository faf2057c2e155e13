import { code } from "../../formats/words.js";
import { manifestClaims, manifestClaimsOf } from "../task-claims.js";
import type { Rule } from "./rule.js";

export const claimShadowed: Rule = {
  id: "claim-shadowed",
  severity: "error",

  inRecords: ({ records }) =>
    manifestClaims(records).clashing.map(({ id, place }) => ({
      ...place,
      message: `Two manifests state different claims named ${code(id)}.`,
      fix: "Keep one of them, or give this one another name.",
    })),

  inTask: (scene) =>
    manifestClaimsOf(scene)
      .claims.filter((claim) => scene.contract.claims.some(({ id }) => id === claim.id))
      .map(({ id, place }) => ({
        ...place,
        message: `The contract already has a claim ${code(id)}, and a task cannot replace it.`,
        fix: "Give the task's claim another name, or remove it. The contract's holds either way.",
      })),
};
