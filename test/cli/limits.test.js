import { expect, test } from "@jest/globals";
import { OVERSIZED } from "../support/oversized.js";
import { checkoutWith, CONTRACT, contractOf } from "../support/story.js";

test.each(Object.entries(OVERSIZED))("%s: refused in a small heap, and never a pass", async (_, [files, refusal]) => {
  const work = checkoutWith({ [CONTRACT]: contractOf({}) }).write(files());
  const { code, stdout, stderr } = await work.doneness(["check"], {
    env: { NODE_OPTIONS: "--max-old-space-size=256" },
  });
  expect(stdout.slice(0, 2000) + stderr).toContain(refusal);
  expect(code).toBe(1);
});
