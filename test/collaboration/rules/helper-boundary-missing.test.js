import { expect, test } from "@jest/globals";
import { broken, plan, rulesOf, validateFiles, withHelper } from "../support.js";

const RULE = "helper-boundary-missing";

const bare = { role: "scout", permissions: "read-only", summary: "Found nothing" };

test.each([
  ...["transport", "delegationBoundary", "contextBoundary"].map((key) => [
    `no ${key}`,
    [RULE],
    [withHelper({ [key]: undefined })],
  ]),
  ["a blank transport", [RULE], [withHelper({ transport: " " })]],
  ["a row by itself", [RULE], [bare]],
  ["a person", [], [{ ...bare, permissions: "human-gate" }]],
  ["a helper that is only planned", [], [plan()]],
])("%s", async (_name, expected, records) => {
  expect(await broken(...records)).toEqual(expected);
});

test("the contract's executors fill in what a row leaves out, and no more", async () => {
  const under = async (executor, more) =>
    rulesOf(
      await validateFiles({
        "doneness.yml": {
          version: 1,
          executors: {
            sub: { transport: "local-cli", delegationBoundary: "child-subagent", contextBoundary: "fresh-session" },
          },
        },
        "row.json": { ...bare, executor, ...more },
      }),
    );
  expect(await under("sub")).toEqual([]);
  expect(await under("constructor")).toEqual([RULE]);
  expect(await under("sub", { permissions: "reviewer", contextBoundary: "current-session" })).toEqual([
    "review-not-independent",
  ]);
});
