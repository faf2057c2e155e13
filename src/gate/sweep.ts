import { DAY, HOUR } from "../formats/time.js";
import { mergedPulls, mergeGroups, openPulls } from "../github/pulls.js";
import { keysOfPull } from "./commit.js";
import type { Gate, Worked } from "./gate.js";
import type { Key } from "./keys.js";

/** How far back a sweep looks for a merge whose event was lost. */
const MERGES_SWEPT = 7 * DAY;

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/**
 * Starts a list somewhere else each hour, so that a budget too small for all of it still gets round to everything.
 * Nothing has to be remembered, and steps of the golden ratio fall evenly at any regular interval.
 */
export function inTurn(keys: readonly Key[], now: number): Key[] {
  const start = Math.floor(((Math.floor(now / HOUR) * GOLDEN) % 1) * keys.length);
  return [...keys.slice(start), ...keys.slice(0, start)];
}

/** Finds all that a lost event or a deadline may have left out of date. */
export async function sweep({ api }: Gate): Promise<Worked> {
  const [open, groups, merged] = await Promise.all([
    openPulls(api),
    mergeGroups(api),
    mergedPulls(api, { since: api.now() - MERGES_SWEPT }),
  ]);
  const queued = groups.map(({ commit }): Key => ({ kind: "commit", sha: commit }));
  return { next: inTurn([...queued, ...[...open, ...merged].flatMap(keysOfPull)], api.now()) };
}
