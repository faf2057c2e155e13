import { messageOf, UserError } from "./formats/problem.js";
import type { Memo, Step } from "./judge/ask.js";
import { type Answer, type Facts, keyOf, type Query, type Source } from "./judge/facts.js";

export type Judge<Result> = (facts: Facts, memo: Memo) => Step<Result>;

/** After one answer, how long to wait for the others before judging again without them. */
const LINGER_MS = 8;

async function answer(source: Partial<Source>, { kind, args }: Query): Promise<Answer> {
  const read = source[kind] as ((args: Query["args"]) => Promise<unknown>) | undefined;
  if (!read) return { unavailable: { why: "Only GitHub can show this.", fix: "Run `doneness check --pr`." } };
  try {
    return { value: await read(args) };
  } catch (error) {
    const fix = error instanceof UserError ? error.fix : "Try again. If it stays so, report it as a fault in doneness.";
    return { unavailable: { why: messageOf(error), fix } };
  }
}

/** Answers a judge's queries, in parallel, until it has a result. */
export async function drive<Result>(judge: Judge<Result>, source: Partial<Source>, facts: Facts = {}): Promise<Result> {
  const memo: Memo = new Map();
  const asked = new Map<string, Promise<void>>();
  for (;;) {
    const step = judge(facts, memo);
    if ("result" in step) return step.result;
    const answers = step.needs.map((query) => {
      const key = keyOf(query);
      const answered = asked.get(key) ?? answer(source, query).then((found) => void (facts[key] = found));
      asked.set(key, answered);
      return answered;
    });
    await Promise.race(answers);
    let timer: NodeJS.Timeout | undefined;
    await Promise.race([Promise.all(answers), new Promise((resolve) => (timer = setTimeout(resolve, LINGER_MS)))]);
    clearTimeout(timer);
  }
}
