import { Api, type Connection } from "../github/api.js";
import { readPull } from "../github/pulls.js";
import { githubSource } from "../github/source.js";
import { keysOfPull, workOnCommit } from "./commit.js";
import type { Capabilities, Gate, Worked } from "./gate.js";
import type { Key } from "./keys.js";
import { sweep } from "./sweep.js";

export function openGate(connection: Connection, can: Capabilities): Gate {
  const api = new Api(connection);
  return { api, source: githubSource(api), can };
}

/** Reads what is true of a key now, and writes what has changed. Doing it twice does no harm. */
export async function work(gate: Gate, key: Key): Promise<Worked> {
  switch (key.kind) {
    case "commit":
      return workOnCommit(gate, key);
    case "pull":
      return { next: keysOfPull(await readPull(gate.api, key.number)) };
    case "commented":
      return {
        next: keysOfPull(await readPull(gate.api, key.number)).filter(
          (next) => next.kind !== "commit" || next.sha !== key.sha,
        ),
      };
    case "sweep":
      return sweep(gate);
    default:
      return { next: [] };
  }
}
