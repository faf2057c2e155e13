import { entriesOf, evalPath } from "../../../formats/currency.js";
import { code } from "../../../formats/words.js";
import { applicability } from "../../applicability.js";
import { changesOf } from "../../scene.js";
import { advisory } from "./advisory.js";

export const evalMissing = advisory("eval-missing", (scene) =>
  entriesOf(scene.contract.settings.currency, "eval")
    .filter((entry) => applicability(scene, entry).applies !== "no")
    .map(evalPath)
    .filter((path) => !changesOf(scene).files.some((file) => file.path === path && file.blob !== null))
    .map((path) => ({
      message: `The task has not written the eval ${code(path)}.`,
      fix: "Write it, and commit it with the work.",
    })),
);
