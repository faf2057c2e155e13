import { drive } from "./driver.js";
import { UserError } from "./formats/problem.js";
import { Asker, unlessUnavailable } from "./judge/ask.js";
import type { Source } from "./judge/facts.js";

/** Runs a piece of the judge by itself. A fact that it cannot have is an error. */
export function inquire<Result>(source: Partial<Source>, work: (ask: Asker) => Result): Promise<Result> {
  return drive((facts, memo) => {
    const ask = new Asker(facts, memo);
    return ask.step(() =>
      unlessUnavailable(
        () => work(ask),
        ({ why, fix }) => {
          throw new UserError(why, fix);
        },
      ),
    );
  }, source);
}
