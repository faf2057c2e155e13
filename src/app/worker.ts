import { LRUCache } from "lru-cache";
import type { Probot } from "probot";
import { messageOf } from "../formats/problem.js";
import { SECOND } from "../formats/time.js";
import type { Capabilities } from "../gate/gate.js";
import { openGate, work } from "../gate/work.js";
import type { Cached } from "../github/api.js";
import { type Job, jobId, type Worker } from "./queue.js";

const CACHE_BYTES = 48 * 1024 * 1024;

/** A longer wait would hold a worker, so the job goes back into the queue instead. */
const PATIENCE_MS = 2 * SECOND;

export function gateWorker(probot: Probot, app: number, enqueue: (job: Job) => Promise<void>): Worker {
  const can: Capabilities = { report: "check", app, cached: true, concurrent: true };
  const cache = new LRUCache<string, Cached>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (entry, key) => 2 * (key.length + JSON.stringify(entry).length),
  });
  /** Until when GitHub has asked an installation to wait. */
  const pauses = new LRUCache<number, true>({ max: 10_000 });

  return async (job) => {
    const { installation, owner, repo, key } = job;
    if (pauses.has(installation)) return { retryAfterMs: pauses.getRemainingTTL(installation) };
    const about = { job: jobId(job) };
    const client = {
      request: async (route: string, params: Record<string, unknown>) =>
        (await probot.auth(installation)).request(route, params),
    };
    const gate = openGate({ client, owner, repo, patienceMs: PATIENCE_MS, cache }, can);
    try {
      const { next, verdict, refusals = [] } = await work(gate, key);
      for (const refusal of refusals) probot.log.warn(about, refusal);
      if (verdict) probot.log.info({ ...about, verdict: verdict.verdict, requests: gate.api.spent }, "judged");
      await Promise.all(next.map((each) => enqueue({ ...job, key: each })));
    } catch (error) {
      probot.log[gate.api.setback ? "warn" : "error"](about, messageOf(error));
    }
    const { setback } = gate.api;
    if (setback?.kind === "rate-limit") pauses.set(installation, true, { ttl: Math.ceil(setback.waitMs) });
    return setback && { retryAfterMs: setback.waitMs };
  };
}
