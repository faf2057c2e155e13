import { readIssue } from "../github/issues.js";
import { readPull } from "../github/pulls.js";
import { keysOfPull, workOnCommit } from "./commit.js";
import type { Gate, Worked } from "./gate.js";
import type { Key } from "./keys.js";
import { inTurn, keysOfIssues, sweep } from "./sweep.js";
import { openLabelledIfAny } from "./tracking/find.js";
import { workOnMerged } from "./tracking/settle.js";

/** Reads what is true of a key now, and writes what has changed. Doing it twice does no harm. */
export async function work(gate: Gate, key: Key): Promise<Worked> {
  const { api } = gate;
  switch (key.kind) {
    case "commit":
      return workOnCommit(gate, key);
    case "pull":
      return { next: keysOfPull(await readPull(api, key.number)) };
    case "commented": {
      const keys = keysOfPull(await readPull(api, key.number));
      return { next: keys.filter((next) => next.kind !== "commit" || next.sha !== key.sha) };
    }
    case "issue": {
      const issue = await readIssue(api, key.number);
      return { next: await keysOfIssues(gate, issue ? [issue] : []) };
    }
    case "merged":
      return workOnMerged(gate, key.number);
    case "tracking":
      return { next: inTurn(await keysOfIssues(gate, await openLabelledIfAny(gate)), api.now()) };
    case "sweep":
      return sweep(gate);
  }
}
