import type { Probot } from "probot";
import { messageOf } from "../formats/problem.js";
import { Api, type Client } from "../github/api.js";
import type { Job } from "./queue.js";

const apiOf = (client: Client): Api => new Api({ client, owner: "", repo: "", patienceMs: 0 });

/** Queues a sweep of every repository that the App is installed on. One installation's trouble stops no other. */
export async function sweepInstallations(probot: Probot, enqueue: (job: Job) => Promise<void>): Promise<void> {
  const installations = await apiOf(await probot.auth()).list("GET /app/installations", {}, (data) =>
    data.filter((each) => !each.suspended_at).map(({ id }) => id),
  );
  for (const installation of installations) {
    try {
      const repositories = await apiOf(await probot.auth(installation)).list(
        "GET /installation/repositories",
        {},
        (data) => data.repositories.map(({ owner, name, archived }) => ({ owner: owner.login, repo: name, archived })),
      );
      for (const { archived, ...repository } of repositories) {
        if (!archived) await enqueue({ installation, ...repository, key: { kind: "sweep" } });
      }
    } catch (error) {
      probot.log.warn({ installation }, messageOf(error));
    }
  }
}
