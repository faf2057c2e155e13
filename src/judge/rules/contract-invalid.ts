import { contractEditOf } from "../contract-edit.js";
import type { Rule } from "./rule.js";

export const contractInvalid: Rule = {
  id: "contract-invalid",
  severity: "error",
  inTask: (scene) => contractEditOf(scene)?.after.problems ?? [],
};
