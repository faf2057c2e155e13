import { pathsIn, reachesBelow, type Scope, without } from "../formats/glob.js";
import { type Asker, Unavailable } from "./ask.js";
import type { LoadedContract } from "./contract.js";
import type { Change, Changes, Comment } from "./facts.js";
import type { Task } from "./task.js";

export interface Inquiry {
  task: Task;
  ask: Asker;
}

/** A task, the contract that holds for it, and the means to ask about it. */
export interface Scene extends Inquiry {
  contract: LoadedContract;
}

/** Makes a view of the scene that is worked out only once. */
export function view<In extends Inquiry, Result>(work: (scene: In) => Result): (scene: In) => Result {
  return (scene) => scene.ask.once(work, () => work(scene));
}

export function changesOf({ task, ask }: Inquiry): Changes {
  const changes = ask.get("changes", { base: task.base, head: task.content });
  if (changes) return changes;
  throw new Unavailable({
    why: `The head shares no history with \`${task.baseName}\`, or one of them cannot be found.`,
    fix: `Rebase the branch onto \`${task.baseName}\`, and push it again.`,
  });
}

/** Records are never watched, so every scope that decides freshness goes through here. */
export const watched = ({ contract }: Pick<Scene, "contract">, scope: Scope = {}): Scope =>
  without(scope, contract.recordFolders);

export function changesIn(scope: Scope, files: readonly Change[]): Change[] {
  const kept = new Set(
    pathsIn(
      scope,
      files.map((file) => file.path),
    ),
  );
  return files.filter((file) => kept.has(file.path) || reachesBelow(scope, file.path));
}

/** The task's files, without its records. */
export const taskFilesOf = view((scene: Scene): Change[] => changesIn(watched(scene), changesOf(scene).files));

/** For a merged pull request, only what was said before the merge bears on its verdict. */
export const beforeMerge = <Item extends { at: number }>({ pull }: Task, items: readonly Item[]): Item[] =>
  items.filter((item) => item.at <= (pull?.merge?.at ?? Infinity));

export const commentsOf = ({ task, ask }: Inquiry): Comment[] =>
  task.pull ? beforeMerge(task, ask.get("comments", { issue: task.pull.number })) : [];
