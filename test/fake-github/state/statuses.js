import { emit } from "../webhooks.js";
import { sameName } from "./accounts.js";

export const statusesNamed = (repo, sha, context) =>
  repo.statuses.filter((status) => status.sha === sha && sameName(status.context, context));

export function addStatus(repo, sha, { context, state, by, description = null, url = null }) {
  const { world } = repo;
  const status = { repo, id: world.nextId(), sha, context, state, by, description, url, createdAt: world.clock.now() };
  repo.statuses.push(status);
  emit(repo, "status", undefined, by, { status });
  return status;
}
