import type { Problem } from "../../../formats/problem.js";
import { unlessUnavailable } from "../../ask.js";
import type { Rule } from "../rule.js";

/** A warning that can change no verdict, not even for want of a fact. */
export const advisory = (id: string, inTask: NonNullable<Rule["inTask"]>): Rule => ({
  id,
  severity: "warning",
  inTask: (scene, judgedClaims) =>
    unlessUnavailable(
      () => inTask(scene, judgedClaims),
      (): Problem[] => [],
    ),
});
