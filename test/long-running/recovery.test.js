import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { signatureOf } from "../../src/formats/signature.js";
import { ROOT } from "../support/process.js";
import { LEDGER, ledgerOf, linesOf, minutesAgo, project } from "./support.js";

// Output of each runner on a toy project: a failure, the same after lines moved and a passing test came, and two others.
test.each(["jest", "node-test", "unittest", "cargo"])(
  "%s's like failures share a signature, and no others",
  (runner) => {
    const [first, again, otherValue, otherTest] = ["first", "again", "other-value", "other-test"].map((name) => {
      const output = readFileSync(`${ROOT}test/fixtures/failures/${runner}-${name}.txt`, "utf8");
      return signatureOf({ ending: "exit code 1", output, root: "/project" });
    });
    expect(again).toBe(first);
    expect(new Set([first, otherValue, otherTest]).size).toBe(3);
  },
);

test("timings, temporary paths and addresses make no signature new", () => {
  const sign = (output) => signatureOf({ ending: "exit code 1", output, root: "/project" });
  expect(sign("Error: no answer from 127.0.0.1:40123 in 31 ms, see /tmp/a1/log (0x7f00aa11)")).toBe(
    sign("Error: no answer from 127.0.0.2:5012 in 1.2s, see /tmp/zz9/log (0x7e11bb22)"),
  );
});

const fail = (signature, hypothesis) => ({ result: "fail", signature, hypothesis });
const thrice = [fail("a"), fail("a"), fail("a")];

test.each([
  ["three alike", thrice, "replan", {}],
  ["a new signature", [fail("a"), fail("a"), fail("b")], "continue", {}],
  ["a new hypothesis", [...thrice, fail("a", "The cache")], "continue", {}],
  ["an old hypothesis", [fail("a", "The cache"), fail("a"), fail("a", "the cache.")], "replan", {}],
  ["a pass between", [fail("a"), fail("a"), { result: "pass" }, fail("a")], "continue", {}],
  [
    "a blocked run between",
    [fail("a"), fail("a"), { result: "blocked", needs: "a database" }, fail("a")],
    "replan",
    {},
  ],
  ["ten, each with a hypothesis", [..."0123456789"].map((n) => fail(n, `Idea ${n}`)), "escalate", {}],
  ["two, where that is the limit", thrice.slice(1), "rollback", { onFailure: { repeats: 2, then: "rollback" } }],
  ["three alike", thrice, "give-up", { onFailure: { then: "give-up" } }],
  ["three of an advisory claim", thrice, "stop", { required: false }],
])("after %s the decision is as the contract says", async (_name, runs, action, claim) => {
  const work = project({ tests: { run: "false", ...claim } });
  const sha = work.git("rev-parse", "HEAD");
  const evidence = { kind: "evidence", claim: "tests", command: "false" };
  const records = runs.map((run, index) => ({ ...evidence, ...run, stamp: { sha, at: minutesAgo(20 - index) } }));
  expect((await work.write({ [LEDGER]: linesOf(...records.reverse()) }).check()).decision.action).toBe(action);
});

test("a pass after a failure is flaky only on the same content", async () => {
  const work = project({ tests: { run: 'test -n "$LUCK"' } });
  const lucky = { env: { LUCK: "1" } };
  await work.doneness(["run"]);
  await work.doneness(["run"], lucky);
  expect(await work.check()).toMatchObject({
    verdict: "done",
    findings: [{ rule: "flaky-pass", severity: "warning" }],
  });
  await work.write({ "src/cart.js": "two\n" }).doneness(["run"], lucky);
  expect(await work.check()).toMatchObject({ verdict: "done", findings: [] });
});

test("a secret in a command's output, report and environment reaches no record", async () => {
  const xml = '<testsuite><testcase name=\\"$KEY\\"><failure>$KEY</failure></testcase></testsuite>';
  const files = { "leak.sh": `echo "Error: $KEY in $PWD"; echo "${xml}" > out.xml; exit 1`, ".gitignore": "out.xml" };
  const work = project(
    { plain: { run: "sh leak.sh" }, junit: { run: { command: "sh leak.sh", junit: "out.xml" } } },
    { files },
  );
  const options = { env: { KEY: "planted-secret" } };
  expect((await work.doneness(["run", "--hypothesis", `${work.root}/src`], options)).stdout).toContain(
    "planted-secret",
  );
  expect(ledgerOf(work).map(({ signature }) => signature.length)).toEqual([12, 12]);
  for (const text of ["planted-secret", work.root, "@"]) expect(work.read(LEDGER)).not.toContain(text);
});

test("`check --paths` says what a change will require, and never to stop", async () => {
  const work = project({
    sql: { when: { paths: "db/*.sql" }, run: "true" },
    web: { when: { paths: "web/**" }, run: "true" },
  });
  await work.doneness(["run", "sql"]);
  for (const path of ["db/1.sql", "db/", "db/**"]) {
    const ahead = await work.check("--paths", path);
    expect(ahead.claims.map(({ state }) => state)).toEqual(["stale", "not-applicable"]);
    expect(ahead.decision.reason).toBe("Touching these paths will require `sql`.");
  }
  expect((await work.check("--paths", "README.md")).decision.action).toBe("continue");
  expect((await work.doneness(["check", "--paths", "../web/a.js"], { cwd: `${work.root}/src` })).stdout).toContain(
    "require `web`",
  );
  expect((await work.doneness(["check", "--paths", "../a.js"])).stderr).toContain("outside the repository");
});
