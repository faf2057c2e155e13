import { code, listed } from "../../formats/words.js";
import type { JudgedClaim } from "../claims.js";
import { isGateWorkflow, sameWorkflow } from "../ci/activity.js";
import { changesOf } from "../scene.js";
import type { Rule } from "./rule.js";

/** The workflows that a claim names, and those that its evidence turned out to come from. */
function workflowsOf({ claim: { check, workflow }, result }: JudgedClaim): string[] {
  if (result.state === "not-applicable") return [];
  const named = [
    typeof workflow === "string" ? workflow : workflow?.file,
    typeof check === "object" ? check.workflow : undefined,
  ];
  return [...named.filter((file) => file !== undefined), ...(result.workflows ?? [])];
}

export const workflowEdited: Rule = {
  id: "workflow-edited",
  severity: "warning",
  inTask: (scene, judgedClaims) =>
    changesOf(scene)
      .files.filter(({ path }) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path))
      .flatMap(({ path }) => {
        const claims = judgedClaims().filter((judged) => workflowsOf(judged).some((file) => sameWorkflow(file, path)));
        const isGate = isGateWorkflow(path.slice(path.lastIndexOf("/") + 1));
        if (claims.length === 0 && !isGate) return [];
        const role = isGate
          ? "runs the gate"
          : `supplies the evidence for ${listed(claims.map(({ claim }) => code(claim.id)))}`;
        return [
          {
            file: path,
            message: `This task changes a workflow that ${role}.`,
            fix: "Have a reviewer make sure that it still checks what it should.",
          },
        ];
      }),
};
