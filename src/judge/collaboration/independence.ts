import type { DelegatedSubagent } from "../../formats/generated/types.js";
import { loosely } from "../../formats/schema.js";
import { code } from "../../formats/words.js";
import type { Team } from "./team.js";

const familyOf = (agent: string): string => loosely(/[\p{L}\p{N}]+/u.exec(agent)?.[0] ?? agent);

/** A bare `claude` cannot be told from `claude-sonnet-5`, while that can be told from `claude-opus-5`. */
export function sameAgent(a: string, b: string): boolean {
  const [one, other] = [loosely(a.replace(/^@/, "")), loosely(b.replace(/^@/, ""))];
  return one === other || one === familyOf(b) || other === familyOf(a);
}

export const isReviewRole = (role: string): boolean => /(^|[^a-z])(reviewer|review)\b/i.test(role.replaceAll("_", " "));

export const admitsSelfReview = ({ role, independence }: DelegatedSubagent): boolean =>
  independence === "self-review" || loosely(role).startsWith("selfreview");

/** Those who wrote the task's files. What is written in a spike is thrown away. */
export function authorsOf({ implementers, accounts, helpers }: Team): string[] {
  const isSpike = accounts.length > 0 && accounts.every(({ data }) => data.collaborationMode === "spike");
  const writers = isSpike ? [] : helpers.filter(({ data }) => data.permissions === "writer");
  return [...implementers, ...writers.flatMap(({ data }) => data.agent ?? [])];
}

/** What shows that a helper is the implementer over again, as the end of a sentence about it. */
export function whyDependent(helper: DelegatedSubagent, authors: readonly string[]): string | undefined {
  const { agent, contextBoundary, delegationBoundary, permissions } = helper;
  if (agent !== undefined && authors.some((author) => sameAgent(author, agent)))
    return `is ${code(agent)}, who also wrote the work`;
  // A call to another model's API is made from the current session, but shares nothing with it.
  const sharesContext = (contextBoundary ?? delegationBoundary) === "current-session" && permissions !== "human-gate";
  return sharesContext ? "ran in the implementer's own session" : undefined;
}
