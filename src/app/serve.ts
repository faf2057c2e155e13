import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Probot, ProbotOctokit } from "probot";
import { messageOf, UserError } from "../formats/problem.js";
import { keysFor, type Payload } from "../gate/events.js";
import { sweepInstallations } from "./installations.js";
import { localQueue } from "./local-queue.js";
import type { Job, Queue } from "./queue.js";
import { readSettings, type Settings } from "./settings.js";
import { gateWorker } from "./worker.js";

async function createProbot({ appId, privateKey, secret, baseUrl, logLevel, logFormat }: Settings): Promise<Probot> {
  // Probot's throttle would make installations wait for each other, and its retries could repeat a creation.
  const Octokit = ProbotOctokit.defaults((options: object) => ({
    ...options,
    throttle: { enabled: false },
    retry: { enabled: false },
  }));
  return new Probot({ appId, privateKey, secret, baseUrl, logLevel, logFormat, Octokit }).ready();
}

function jobsFor(event: string, payload: Payload & { installation?: { id: number } }): Job[] {
  const { installation, repository } = payload;
  const owner = repository?.owner?.login;
  if (!installation || !owner) return [];
  return keysFor(event, payload).map((key) => ({ installation: installation.id, owner, repo: repository.name, key }));
}

function answer(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** Runs the App until it is told to stop. */
export async function serve(env: NodeJS.ProcessEnv): Promise<void> {
  const settings = readSettings(env);
  const probot = await createProbot(settings);
  const enqueue = (job: Job): Promise<void> => queue.add(job);
  const queue: Queue = localQueue(gateWorker(probot, settings.appId, enqueue), settings.coalesceMs);
  // Probot answers only when its handlers are through, so they do no more than queue.
  probot.onAny(({ name, payload }) => Promise.all(jobsFor(name, payload as Payload).map(enqueue)));

  let sweeping = 0;
  const sweep = (): void => {
    sweeping++;
    void sweepInstallations(probot, enqueue)
      .catch((error: unknown) => probot.log.error(messageOf(error)))
      .finally(() => sweeping--);
  };

  const webhooks = await probot.getNodeMiddleware({ path: settings.webhookPath });
  const server = createServer((request, response) => {
    const route = async (): Promise<void> => {
      if (request.url === "/healthz") {
        const { pending, retrying } = await queue.backlog();
        answer(response, 200, { status: "ok", pending: pending + sweeping, retrying });
      } else if (!(await webhooks(request, response))) answer(response, 404, { error: "not found" });
    };
    route().catch(() => response.destroy());
  });
  await once(server.listen(settings.port, settings.host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new UserError(
      `The App cannot listen on port ${settings.port} (${error.code}).`,
      "Set PORT and HOST to an address that is free.",
    );
  });

  const timer = setInterval(sweep, settings.sweepMs);
  const stopping = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  process.on("SIGHUP", sweep);
  sweep();
  probot.log.info({ port: (server.address() as AddressInfo).port, path: settings.webhookPath }, "listening");

  await stopping;
  clearInterval(timer);
  server.close();
  await queue.close();
  server.closeAllConnections();
}
