import { loosely } from "../../../formats/schema.js";
import { code } from "../../../formats/words.js";
import type { Helper } from "../../collaboration/parts.js";
import { lineUpsOf } from "../../collaboration/team.js";
import type { Rule } from "../rule.js";
import { onTeam } from "./on-team.js";

const identityOf = ({ data: { role, agent, executor } }: Helper): string =>
  loosely(`${role}/${agent ?? executor ?? ""}`);

export const councilOfOne: Rule = {
  id: "council-of-one",
  severity: "warning",
  inRecords: onTeam((team) =>
    lineUpsOf(team)
      .filter(({ data }) => ["council", "parallel-discovery"].includes(data.collaborationMode))
      .filter(({ helpers }) => new Set(helpers.map(identityOf)).size === 1)
      .map((lineUp) => ({
        ...lineUp.place(["helpers"]),
        message: `The mode is ${code(lineUp.data.collaborationMode)}, but ${lineUp.helpers.length === 1 ? "there is only one helper" : "every row has the same role and agent"}.`,
        fix: "List the other helpers, each with a `role` or an `agent` of its own, or say `advisory`.",
      })),
  ),
};
