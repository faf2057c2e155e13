// AgentFlow's JSON has no `kind`, so it is known by its keys.
import { isObject, type Parsed } from "./document.js";
import type { Formats } from "./generated/types.js";
import { list } from "./lists.js";
import { loosely, valuesOf } from "./schema.js";
import { nearest } from "./words.js";

type Data = Record<string, unknown>;

/** Whether a document has any of these keys. */
type Has = (...keys: string[]) => boolean;

interface Shape {
  kind: keyof Formats;
  /** Enough where a record is expected. */
  fits(has: Has): boolean;
  /** What it takes beyond that, among JSON that may be about anything. */
  isSure(has: Has, data: Data): boolean;
}

/** The first that fits is the document's. */
const SHAPES: Shape[] = [
  {
    kind: "collaboration-plan",
    fits: (has) => has("collaborationMode", "helpers") && has("writer", "humanGate") && !has("synthesis", "stamp"),
    isSure: (has) => has("humanGate") || (has("collaborationMode") && has("helpers")),
  },
  {
    kind: "collaboration",
    fits: (has) => !has("claims") && (has("collaborationMode") || (has("helpers") && has("reason", "synthesis"))),
    isSure: (has, { collaborationMode: mode }) =>
      has("collaborationMode")
        ? has("helpers", "reason", "synthesis") || valuesOf("CollaborationMode").includes(String(mode))
        : has("reason") && has("synthesis"),
  },
  {
    kind: "delegated-subagent",
    fits: (has) => has("role") && has("permissions", "delegationBoundary", "contextBoundary"),
    isSure: (has) => has("delegationBoundary", "contextBoundary", "executor", "artifact", "verdict"),
  },
  {
    kind: "bounded-loop",
    fits: (has) => has("loopType") || (has("maxIterations") && has("stopConditions", "exitReason")),
    isSure: (has, { loopType }) =>
      has("loopType") && (has("stopConditions", "exitReason", "iterationsRun") || String(loopType).endsWith("-fix")),
  },
  {
    kind: "bounded-environment",
    fits: (has) => has("environment") && has("permissions", "singleWriterRule"),
    isSure: (has, { environment }) => has("singleWriterRule") || environment === "worktree",
  },
  {
    kind: "strategy-synthesis",
    fits: (has) => has("decision", "rationale") && (has("dispositions") || (has("decision") && has("rationale"))),
    isSure: (has) => has("dispositions"),
  },
  {
    kind: "critique-disposition",
    fits: (has) => has("finding") && has("status"),
    isSure: (_has, { status }) => ["accepted", "rejected", "deferred-follow-up", "blocker"].includes(String(status)),
  },
];

export const COLLABORATION_KINDS: readonly string[] = SHAPES.map(({ kind }) => kind);

/** Long enough that a key which is nearly the same can only be a slip. */
const UNMISTAKABLE = 11;

function keysOf(data: Data): Has {
  const written = Object.keys(data).map(loosely);
  const isThere = (key: string): boolean =>
    written.includes(key) ||
    (key.length >= UNMISTAKABLE &&
      written.some((other) => Math.abs(other.length - key.length) <= 1 && nearest(other, [key])));
  return (...keys) => keys.map(loosely).some(isThere);
}

function shapeOf(data: Data, { sure }: { sure: boolean }): Shape | undefined {
  const has = keysOf(data);
  const shape = SHAPES.find((each) => each.fits(has));
  return !sure || shape?.isSure(has, data) ? shape : undefined;
}

export const writtenKind = (data: Data): unknown => Object.entries(data).find(([key]) => loosely(key) === "kind")?.[1];

export const kindByShape = (data: Data): keyof Formats | undefined => shapeOf(data, { sure: false })?.kind;

const TELLTALE = /"(collaborationMode|delegationBoundary|critiqueDisposition|singleWriterRule|stopConditions)"\s*:/;

/** Whether a fenced `json` block is collaboration evidence, if perhaps broken, and not just any JSON. */
export function isCollaborationBlock(parsed: Parsed, text: string): boolean {
  if ("problem" in parsed) return TELLTALE.test(text);
  return list(parsed.document.data)
    .filter(isObject)
    .some((data) => {
      const kind = writtenKind(data);
      return typeof kind === "string"
        ? COLLABORATION_KINDS.includes(kind.trim().toLowerCase())
        : shapeOf(data, { sure: true }) !== undefined;
    });
}

/** Whether a document holds nothing that resembles a record of one of these kinds. An empty one may be a lost record. */
export function isStray(data: unknown, kinds: readonly string[]): boolean {
  const resembles = (item: Data): boolean => {
    const kind = writtenKind(item);
    if (typeof kind === "string" && nearest(kind.trim(), kinds) !== undefined) return true;
    const has = keysOf(item);
    return has("stamp") || (has("claims") && has("version")) || shapeOf(item, { sure: true }) !== undefined;
  };
  return data !== null && !list(data).filter(isObject).some(resembles);
}
