import { existsSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { pathsIn } from "../formats/glob.js";
import { messageOf } from "../formats/problem.js";
import type { TaskRecord } from "../formats/records.js";
import { SECOND } from "../formats/time.js";
import { sameName } from "../formats/words.js";
import { brief } from "../judge/briefing.js";
import { handoffOwner } from "../judge/handoffs.js";
import { historyOf } from "../judge/history.js";
import { verdictIn } from "../judge/judge.js";
import { watched } from "../judge/scene.js";
import { recordsOf } from "../judge/task-records.js";
import type { Resumption } from "../report/resume.js";
import { logFolder } from "../workspace/logs.js";
import type { LivePull } from "./live-pull.js";
import { inScene, type Local } from "./local.js";
import { isOnPath } from "./on-path.js";
import type { RemoteOptions } from "./remote.js";

/** Well inside the shortest time that a host gives its start hook. */
const GITHUB_PATIENCE_MS = 10 * SECOND;

/** The pull request, or why it is out of reach. */
async function lookAtGitHub(local: Local, options: RemoteOptions): Promise<LivePull | string> {
  if (!process.env.GITHUB_TOKEN && !process.env.GH_TOKEN && !isOnPath("gh"))
    return "Set GITHUB_TOKEN, or log in with `gh`, to see the pull request.";
  const { livePullOf } = await import("./live-pull.js");
  return Promise.race([
    livePullOf(local, options).then((pull) => pull ?? "This branch has no open pull request.", messageOf),
    delay(GITHUB_PATIENCE_MS, "GitHub did not answer in time.", { ref: false }),
  ]);
}

const textOf = ({ kind, data }: TaskRecord): string => JSON.stringify({ kind, version: 1, ...data });

export async function resumptionOf(local: Local, options: RemoteOptions): Promise<Resumption> {
  const seen = await lookAtGitHub(local, options);
  const [pull, offline] = typeof seen === "string" ? [undefined, seen] : [seen];
  // A fresh clone lacks the records in the description and the comments.
  const description = pull?.records
    .filter((record) => record.place().file === undefined)
    .map((record) => `\`\`\`doneness\n${textOf(record)}\n\`\`\`\n`)
    .join("");
  const sent = new Set(pull?.records.map(textOf));

  return inScene({ ...local, task: { ...local.task, description } }, (scene) => {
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
    const unsentRecords = pull
      ? recordsOf(scene).records.some((record) => !sent.has(textOf(record)))
      : changed.length > uncommitted.length;
    const situation = { local: verdict, history, uncommitted, unsentRecords, live: pull?.live };
    const owner = handoffOwner(scene);
    const logs = logFolder(local.checkout);
    const showsLogs = (owner === undefined || sameName(owner, task.role ?? "")) && existsSync(logs);
    return { ...situation, ...brief(situation), offline, logs: showsLogs ? logs : undefined };
  });
}
