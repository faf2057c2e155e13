import { ofKind } from "../../../formats/records.js";
import { code } from "../../../formats/words.js";
import type { Rule } from "../rule.js";

export const helpersMissing: Rule = {
  id: "helpers-missing",
  severity: "error",
  inRecords: ({ records }) =>
    ofKind(records, "collaboration")
      .filter(({ data }) => data.collaborationMode !== "single-agent" && data.helpers.length === 0)
      .map((record) => ({
        ...record.place(["helpers"]),
        message: `The mode is ${code(record.data.collaborationMode)}, but no helper is listed.`,
        fix: "Add a row for each helper, or say `single-agent` if there was none.",
      })),
};
