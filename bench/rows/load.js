import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { repoWithContract } from "../../test/service/support.js";
import { until } from "../../test/support/process.js";
import { quickGitHub } from "../github.js";
import { mib, ms, percentile } from "../measure.js";
import { defaultApp } from "./app.js";

const RATE = 200;
const SECONDS = 60;
const [INSTALLATIONS, REPOSITORIES, PULLS] = [5, 20, 500];

function openPulls(github) {
  const repos = Array.from({ length: REPOSITORIES }, (_, index) =>
    repoWithContract(github, `org-${index % INSTALLATIONS}/repo-${index}`),
  );
  return Array.from({ length: PULLS }, (_, index) => repos[index % REPOSITORIES].openPullRequest());
}

/** Deliveries without end: the check of one pull request after another is run again, and fails one time in three. */
function* deliveries(github, prs, expected) {
  for (let step = 0; ; step++) {
    for (const event of github.takeEvents()) {
      const delivery = github.delivery(event);
      if (delivery) yield delivery;
    }
    const pr = prs[step % prs.length];
    expected.set(pr, step % 3 === 0 ? "failure" : "success");
    pr.finishCheck("test", expected.get(pr), { app: "other-ci" });
    // Nothing of a step is left undelivered when the time is up.
    yield* github
      .takeEvents()
      .map(github.delivery)
      .filter(Boolean)
      .map((each, index, all) => ({ ...each, more: index < all.length - 1 }));
  }
}

export async function load(after) {
  const github = await quickGitHub(after);
  const app = await defaultApp(github, after);
  const prs = openPulls(github);
  github.latencyMs = 50;
  const sender = new Worker(new URL("../sender.js", import.meta.url), { workerData: { url: app.webhookUrl } });
  after(() => sender.terminate());
  const [answers, memory, expected] = [[], [], new Map()];
  sender.on("message", (answer) => answers.push(answer));
  const sample = async () => memory.push((await app.metric("process_resident_memory_bytes")) / 2 ** 20);
  const sampler = setInterval(sample, 1000);

  const start = performance.now();
  let sent = 0;
  for (const delivery of deliveries(github, prs, expected)) {
    const early = start + (sent * 1000) / RATE - performance.now();
    if (early > 0) await sleep(early);
    sender.postMessage(delivery);
    if (++sent >= RATE * SECONDS && !delivery.more) break;
  }
  const rate = sent / ((performance.now() - start) / 1000);
  clearInterval(sampler);
  await until(() => answers.length === sent, "the last answer");
  await app.idle();

  const times = answers.map(({ status, time }) => (status === 200 ? time : Infinity));
  const [median, p99] = [0.5, 0.99].map((share) => percentile(times, share));
  const right = prs.filter((pr) => pr.result()?.state === expected.get(pr)).length;
  const evaluations = await app.metric("doneness_evaluations_total");
  const third = Math.ceil(memory.length / 3);
  const peaks = [0, 1, 2].map((part) => Math.max(...memory.slice(part * third, (part + 1) * third)));
  return [
    {
      what: `App, ${Math.round(rate)} deliveries a second for ${SECONDS} s over ${PULLS} PRs`,
      target: "99% acknowledged within 100 ms",
      measured: `99% within ${ms(p99)}, half within ${ms(median)}`,
      met: p99 <= 100 && rate >= RATE * 0.99,
      figures: { sent, rate, median, p99 },
    },
    {
      what: "The same, with no sweep afterwards",
      target: "every PR ends right",
      measured: `${right} of ${PULLS}, after ${evaluations} evaluations`,
      met: right === PULLS,
      figures: { right, evaluations },
    },
    {
      what: "The same, peak memory in each third",
      target: "under 300 MiB; the last within 10% of the second",
      measured: peaks.map(mib).join(", "),
      met: Math.max(...peaks) < 300 && peaks[2] <= 1.1 * peaks[1],
      figures: { peaks },
    },
  ];
}
