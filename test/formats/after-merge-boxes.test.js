import { expect, test } from "@jest/globals";
import { afterMergeBoxes, claimsFromBoxes } from "../../src/formats/after-merge-boxes.js";

test.each([
  ["- [ ] After merge: rotate the key", ["After merge: rotate the key"]],
  ["* [ ] **Post-deploy:** watch the queue", ["**Post-deploy:** watch the queue"]],
  ["1. [ ] Once merged, tell support", ["Once merged, tell support"]],
  ["- [ ] Check the graph after this is deployed", ["Check the graph after this is deployed"]],
  ["- [ ] Drop the column (post-merge)", ["Drop the column (post-merge)"]],
  ["- [ ] [after merge] tag it", ["[after merge] tag it"]],
  ["- [ ] After merge: one\r\n      that wraps\r\n- [ ] other", ["After merge: one that wraps"]],
  ["## After merge\n- [ ] a\n- [x] b\n- [ ]\n- c\n### Europe\n- [ ] d\n## Notes\n- [ ] e", ["a", "d"]],
  ["### Verification after deploy\n\n- [ ] a", ["a"]],
  ["**Before:**\n- [ ] a\n\n**Post Merge:**\n- [ ] b\n\n**Other**\n- [ ] c", ["b"]],
  ["- [ ] a\n**After merging**\n- [ ] b", ["b"]],
  ["After the merge:\n- [ ] a\n\n---\n- [ ] b", ["a"]],
  ["- After merge:\n  - [ ] a\n- [ ] b", ["a"]],
  ["- [ ] After merge:\n  - [ ] a", ["a"]],
  ["## State after merge\n- [ ] a", []],
  ["## Usage after merge\n- [ ] a", []],
  ["## Pre and post-deploy\n- [ ] a", []],
  ["- [x] After merge: done\n- [ ] It has been accepted and merged\n- [ ] Rename `post-merge` hook", []],
  [
    "<!--\n- [ ] After merge: a\n-->\n```\n- [ ] After merge: b\n```\n> - [ ] After merge: c\n\n- [ ] <!-- After merge: d -->",
    [],
  ],
])("%j", (description, items) => expect(afterMergeBoxes(description)).toEqual(items));

test("claims are named by their first words, apart from each other and from the contract's", () => {
  const description =
    "- [ ] After merge: Check café sales\n- [ ] Post-deploy: check cafe sales\n- [ ] After merge: live\n- [ ] After merge: 確認";
  expect(claimsFromBoxes(description, ["live"]).map(({ id }) => id)).toEqual([
    "check-cafe-sales",
    "check-cafe-sales-2",
    "live-2",
    "after-merge",
  ]);
});

test("boxes past the limit are held by one further claim", () => {
  const claims = claimsFromBoxes(
    `## Post-merge\n${Array.from({ length: 60 }, (_, index) => `- [ ] step ${index}\n`).join("")}`,
    [],
  );
  expect(claims).toHaveLength(51);
  expect(claims.at(-1).says).toContain("10 further");
});
