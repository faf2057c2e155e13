import { entriesOf } from "../formats/currency.js";
import type { Handoff, Stamp } from "../formats/generated/types.js";
import { byText, list } from "../formats/lists.js";
import { ofKind, type RecordOf, type TaskRecord } from "../formats/records.js";
import { parseTime } from "../formats/time.js";
import { isFromTheFuture, whyTaskStampIsStale } from "./freshness.js";
import { linkTo } from "./links.js";
import type { Scene } from "./scene.js";
import { recordsOf } from "./task-records.js";

/** The newest handoff, as reports show it. */
export interface HandoffSummary extends Pick<Handoff, "revision" | "attempted" | "observed" | "remaining" | "stamp"> {
  evidence: string[];
  /** Why it is not stamped at the head. Absent if it is. */
  stale?: string;
  link?: string;
}

export const newestFirst = (a: Stamp, b: Stamp): number =>
  parseTime(b.at) - parseTime(a.at) || byText(JSON.stringify(a), JSON.stringify(b));

/** The latest stamp of the highest revision. */
export const newestHandoff = (records: readonly TaskRecord[]): RecordOf<"handoff"> | undefined =>
  ofKind(records, "handoff").sort(
    ({ data: a }, { data: b }) =>
      b.revision - a.revision || newestFirst(a.stamp, b.stamp) || byText(JSON.stringify(a), JSON.stringify(b)),
  )[0];

export const handoffOwner = ({ contract }: Scene): string | undefined =>
  entriesOf(contract.settings.currency, "handoff")[0]?.owner;

/** The manifest's attempt, else the newest that a stamp names: all that the gate has to go by. */
export function recordedAttempt(scene: Scene): string | undefined {
  const { records } = recordsOf(scene);
  const declared = ofKind(records, "manifest").flatMap(({ data }) => data.attempt ?? []);
  const stamped = records
    .flatMap(({ data }) => ("stamp" in data && data.stamp ? [data.stamp] : []))
    .filter((stamp) => !isFromTheFuture(stamp, scene.task.now))
    .sort(newestFirst)
    .flatMap((stamp) => stamp.attempt ?? []);
  // Where manifests name several attempts, the one that was last at work completes the task.
  const ofManifest = stamped.find((attempt) => declared.includes(attempt)) ?? declared.sort(byText).at(-1);
  return ofManifest ?? stamped[0];
}

export const completingAttempt = (scene: Scene): string | undefined => scene.task.attempt ?? recordedAttempt(scene);

export function handoffSummaryOf(scene: Scene): HandoffSummary | undefined {
  const record = newestHandoff(recordsOf(scene).records);
  if (!record) return undefined;
  const { revision, attempted, observed, remaining, evidence, stamp } = record.data;
  return {
    revision,
    attempted,
    observed,
    remaining,
    evidence: list(evidence).filter(Boolean),
    stamp,
    stale: whyTaskStampIsStale(scene, stamp),
    link: linkTo(scene.task, record.place()),
  };
}
