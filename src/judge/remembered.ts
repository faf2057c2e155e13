import { isReportComment, type Memory, NO_MEMORY, readMemory } from "../formats/memory.js";
import { sameName } from "../formats/words.js";
import { type Asker, Unavailable } from "./ask.js";
import type { Comment } from "./facts.js";
import { type Inquiry, view } from "./scene.js";
import type { Person } from "./task.js";

/**
 * Whether text that bears the gate's marker can be the gate's. The token may belong to any App that an admin has
 * installed, so every bot can be; of people, only the one whose personal token the gate holds.
 */
export const mayBeGate = (ask: Asker, author: Person): boolean =>
  author.bot || sameName(ask.get("viewer", {}) ?? "", author.login);

/** The gate's comments on a pull request, oldest first. There is one, unless two evaluations raced. */
export const reportComments = (ask: Asker, pull: number): Comment[] =>
  ask
    .get("comments", { issue: pull })
    .filter((comment) => isReportComment(comment.body) && mayBeGate(ask, comment.author));

export const NEWER_RELEASE = {
  why: "A later release of doneness wrote what the gate remembers here.",
  fix: "Upgrade doneness.",
};

export function memoryIn(comments: readonly Comment[]): Memory {
  const memories = comments.map(({ body }): Memory => {
    const stored = readMemory(body);
    if (stored.state === "newer") throw new Unavailable(NEWER_RELEASE);
    return stored.state === "whole" ? stored.data : { ...NO_MEMORY, damaged: true };
  });
  const [first = NO_MEMORY, ...later] = memories;
  return later.reduce((kept, other) => {
    const added = (key: "promised" | "open") =>
      other[key].filter(({ id }) => !kept[key].some((claim) => claim.id === id));
    return {
      ...other,
      ...kept,
      promised: [...kept.promised, ...added("promised")],
      open: [...kept.open, ...added("open")],
    };
  }, first);
}

export const memoryOf = view(({ task, ask }: Inquiry): Memory =>
  task.pull ? memoryIn(reportComments(ask, task.pull.number)) : NO_MEMORY,
);
