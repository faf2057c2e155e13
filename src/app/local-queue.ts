import PQueue from "p-queue";
import { ATTEMPTS, backoffMs, type Job, jobId, type Queue, type Worker } from "./queue.js";

/** Each installation has its own workers, so that a slow or busy one holds up no other. */
const WORKERS_PER_INSTALLATION = 4;

interface Entry {
  job: Job;
  state: "waiting" | "running" | "retrying";
  /** It was added again while it ran. */
  again: boolean;
  attempt: number;
  timer?: NodeJS.Timeout;
}

/** A queue in this process. What it holds is lost with the process, and found again by the next sweep. */
export function localQueue(worker: Worker, coalesceMs: number): Queue {
  const entries = new Map<string, Entry>();
  const lanes = new Map<number, PQueue>();
  let closed = false;

  function schedule(entry: Entry, state: Entry["state"], delayMs: number): void {
    clearTimeout(entry.timer);
    entry.state = state;
    entry.timer = closed ? undefined : setTimeout(() => start(entry), delayMs);
  }

  function start(entry: Entry): void {
    const { installation } = entry.job;
    const lane =
      lanes.get(installation) ??
      new PQueue({ concurrency: WORKERS_PER_INSTALLATION }).on("idle", () => lanes.delete(installation));
    lanes.set(installation, lane);
    Object.assign(entry, { state: "waiting", timer: undefined });
    void lane.add(() => run(entry));
  }

  async function run(entry: Entry): Promise<void> {
    Object.assign(entry, { state: "running", again: false });
    const setback = await worker(entry.job);
    entry.attempt = setback ? entry.attempt + 1 : 0;
    if (entry.again) schedule(entry, "waiting", coalesceMs);
    else if (setback && entry.attempt < ATTEMPTS)
      schedule(entry, "retrying", Math.max(setback.retryAfterMs, backoffMs(entry.attempt)));
    else entries.delete(jobId(entry.job));
  }

  return {
    add(job) {
      const known = entries.get(jobId(job));
      const entry: Entry = known ?? { job, state: "waiting", again: false, attempt: 0 };
      entries.set(jobId(job), entry);
      entry.job = { ...job, key: { ...entry.job.key, ...job.key } };
      if (entry.state === "running") entry.again = true;
      else if (!known || entry.state === "retrying") schedule(entry, "waiting", coalesceMs);
      return Promise.resolve();
    },

    backlog() {
      const retrying = [...entries.values()].filter(({ state }) => state === "retrying").length;
      return Promise.resolve({ pending: entries.size - retrying, retrying });
    },

    async close() {
      closed = true;
      for (const entry of entries.values()) {
        clearTimeout(entry.timer);
        if (entry.timer && entry.state === "waiting") start(entry);
      }
      await Promise.all([...lanes.values()].map((lane) => lane.onIdle()));
    },
  };
}
