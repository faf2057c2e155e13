// Sends deliveries from a thread of its own, so that the fake GitHub's work is not counted as the App's delay.
import { Agent, request } from "node:http";
import { parentPort, workerData } from "node:worker_threads";

const agent = new Agent({ keepAlive: true });

parentPort.on("message", ({ headers, body }) => {
  const start = performance.now();
  const report = (status) => parentPort.postMessage({ status, time: performance.now() - start });
  request(workerData.url, { method: "POST", agent, headers }, (response) => report(response.resume().statusCode))
    .on("error", () => report(0))
    .end(body);
});
