import { existsSync } from "node:fs";
import { pathsIn } from "../formats/glob.js";
import { sameName } from "../formats/words.js";
import { brief } from "../judge/briefing.js";
import { handoffOwner } from "../judge/handoffs.js";
import { historyOf } from "../judge/history.js";
import { verdictIn } from "../judge/judge.js";
import { watched } from "../judge/scene.js";
import { recordsOf } from "../judge/task-records.js";
import type { Resumption } from "../report/resume.js";
import { logFolder } from "../workspace/logs.js";
import { inScene, type Local } from "./local.js";
import { textOf, withPublishedRecords } from "./published.js";
import type { RemoteOptions } from "./remote.js";

export async function resumptionOf(own: Local, options: RemoteOptions): Promise<Resumption> {
  const { local, pull, offline } = await withPublishedRecords(own, options);
  const sent = new Set(pull?.records.map(textOf));

  return inScene(local, (scene) => {
    const { task, ask } = scene;
    const [verdict, history, changed] = ask.all(
      () => verdictIn(scene),
      () => historyOf(scene),
      () => ask.get("difference", { from: task.head, to: task.content, scope: {} }) ?? [],
    );
    const uncommitted = pathsIn(
      watched(scene),
      changed.map(({ path }) => path),
    );
    const { records, problems } = recordsOf(scene);
    const unsentRecords = pull
      ? problems.some(({ minor }) => !minor) || records.some((record) => !sent.has(textOf(record)))
      : changed.length > uncommitted.length;
    const situation = { local: verdict, history, uncommitted, unsentRecords, live: pull?.live };
    const owner = handoffOwner(scene);
    const logs = logFolder(local.checkout);
    const showsLogs = (owner === undefined || sameName(owner, task.role ?? "")) && existsSync(logs);
    return { ...situation, ...brief(situation), offline, logs: showsLogs ? logs : undefined };
  });
}
