// Uses each export of the library, as a strict project with no other types would.
import {
  drive,
  type Facts,
  judge,
  parseContract,
  parseRecords,
  type Task,
  validate,
  type Verdict,
  withCheckout,
} from "doneness";

export async function use(folder: string): Promise<unknown> {
  const { contract } = parseContract("\uFEFFversion: 1\r\nclaims:\r\n  a: { says: It works, check: test }\r\n");
  const [record] = parseRecords(
    "body.md",
    "Text\n\n```doneness\nkind: manifest\nversion: 1\ngoal: Ship\n```\n",
  ).records;
  const facts: Facts = {};
  const [task, verdict] = await withCheckout(folder, {}, async (task, source): Promise<[Task, Verdict]> => [
    task,
    await drive(task, source, facts),
  ]);
  const first = judge(task, {});
  const replayed = judge(task, JSON.parse(JSON.stringify(facts)) as Facts);
  // @ts-expect-error: states are a closed list.
  void (verdict.claims[0]?.state === "passed");
  return {
    claims: contract?.claims,
    problem: parseContract("version: 1\nclaim: {}\n").problems[0]?.line,
    record: record?.kind === "manifest" && [record.data.goal, record.place.line],
    rules: validate({ "run.json": "{" }).map(({ rule }) => rule),
    verdict: verdict.verdict,
    asks: "needs" in first && Object.keys(first.needs).every((key) => key in facts),
    replays: "verdict" in replayed && JSON.stringify(replayed.verdict) === JSON.stringify(verdict),
    withoutFacts: (await drive(task, {})).verdict,
  };
}
