import { isLater } from "../../../formats/claim.js";
import { entriesOf } from "../../../formats/currency.js";
import type { Stamp } from "../../../formats/generated/types.js";
import type { Problem } from "../../../formats/problem.js";
import type { RecordOf } from "../../../formats/records.js";
import { code, listed, sameName } from "../../../formats/words.js";
import { applicability } from "../../applicability.js";
import { isFromTheFuture, whyTaskStampIsStale } from "../../freshness.js";
import { completingAttempt, handoffOwner, newestHandoff, recordedAttempt } from "../../handoffs.js";
import type { Scene } from "../../scene.js";
import { recordsOf } from "../../task-records.js";
import type { Finding } from "../../verdict.js";
import type { Rule } from "../rule.js";
import { advisory } from "./advisory.js";

const isEarly = ({ task }: Scene): boolean => isLater("merge", task.horizon);

function isForAnotherRole(scene: Scene): boolean {
  const [owner, { role }] = [handoffOwner(scene), scene.task];
  return owner !== undefined && role !== undefined && !sameName(role, owner);
}

/** A manifest may be anyone's, and this goes into a command that someone will paste. */
function flag(name: string, value: string | undefined): string {
  if (value === undefined) return "";
  if (/^\w[\w.:/@+-]*$/.test(value)) return ` --${name} ${value}`;
  return ` --${name} ${/^[\p{L}\p{N}][\p{L}\p{N} _.:/@+#()-]*$/u.test(value) ? `"${value}"` : name.toUpperCase()}`;
}

/** The gate is given no `--attempt`, so it may refuse a handoff that passes here. */
function attemptWarnings(scene: Scene, handoff: RecordOf<"handoff">): Problem[] {
  const [own, recorded] = [scene.task.attempt, recordedAttempt(scene)];
  if (own === undefined || recorded === undefined || own === recorded) return [];
  return [
    {
      ...handoff.place(),
      minor: true,
      message: `The gate will want the handoff from the attempt ${code(recorded)}, which the records name as the completing one.`,
      fix: `Set the manifest's \`attempt\` to ${code(own)}; if it has none, restamp the handoff last.`,
    },
  ];
}

function flawsOf(scene: Scene, stamp: Stamp): string[] {
  const [owner, attempt] = [handoffOwner(scene), completingAttempt(scene)];
  const by = (what: "role" | "attempt", wanted: string): string =>
    `it is stamped by ${stamp[what] === undefined ? `no ${what}` : `the ${what} ${code(stamp[what])}`}, not by ${code(wanted)}`;
  return [
    whyTaskStampIsStale(scene, stamp),
    owner !== undefined && !sameName(stamp.role ?? "", owner) && by("role", owner),
    attempt !== undefined && stamp.attempt !== attempt && by("attempt", attempt),
  ].filter((flaw) => typeof flaw === "string");
}

/** Why the handoff that the contract asks for would not do at the merge. */
export function handoffProblems(scene: Scene): (Problem & Pick<Finding, "unseen">)[] {
  const [entry] = entriesOf(scene.contract.settings.currency, "handoff");
  const condition = entry && applicability(scene, entry);
  if (!condition || condition.applies === "no") return [];
  const handoff = newestHandoff(recordsOf(scene).records);
  const flaws = handoff ? flawsOf(scene, handoff.data.stamp) : [];
  if (handoff && flaws.length === 0) return attemptWarnings(scene, handoff);

  const flags = flag("role", entry.owner) + flag("attempt", completingAttempt(scene));
  const run = isForAnotherRole(scene) ? `Have the ${code(entry.owner ?? "")} role run` : "Run";
  const write = `\`doneness handoff --attempted TEXT --observed TEXT --remaining TEXT${flags}\``;
  const problem = handoff
    ? {
        ...handoff.place(),
        message: `The handoff (revision ${handoff.data.revision}) is not current: ${listed(flaws)}.`,
        fix: isFromTheFuture(handoff.data.stamp, scene.task.now)
          ? `${run} ${write}.`
          : `${run} \`doneness handoff --restamp${flags}\` if all that it says still holds, or else ${write}.`,
      }
    : { message: "The contract asks for a current handoff, and the task has none.", fix: `${run} ${write}.` };
  return condition.applies === "unseen"
    ? [{ ...problem, message: `${problem.message} ${condition.why}.`, minor: true, unseen: true }]
    : [problem];
}

export const handoffNotCurrent: Rule = {
  id: "handoff-not-current",
  severity: "error",
  inTask: (scene) => (isEarly(scene) ? [] : handoffProblems(scene)),
};

export const handoffStale = advisory("handoff-stale", (scene, judgedClaims) => {
  if (!isEarly(scene) || isForAnotherRole(scene)) return [];
  const problems = handoffProblems(scene).map(({ unseen, ...problem }) => problem);
  // While a claim fails, the work will change again, and a reminder would only distract from it.
  return problems.length > 0 && judgedClaims().some(({ result }) => result.state === "failed") ? [] : problems;
});
