import { found, HttpError } from "../http/errors.js";
import { hasRole } from "../state/accounts.js";
import { resolveCommit } from "../state/repos.js";

/** The routes under `commits/` and those that post results answer 422, not 404, for a commit that is not there. */
export function commitOr422(repo, ref) {
  const sha = resolveCommit(repo, ref);
  if (!sha) throw new HttpError(422, `No commit found for SHA: ${ref}`);
  return sha;
}

export function issueOf({ repo, params }) {
  const issue = found(repo.issues[params.issue_number - 1]);
  if (!issue.isPull && !repo.hasIssues) throw new HttpError(410, "Issues are disabled for this repo");
  return issue;
}

/** The issue routes serve pull requests too, and then take the permission for those. */
export const permissionOn = (issue, level) => `${issue?.isPull ? "pull_requests" : "issues"}:${level}`;
export const needsOnIssue = (level) => (context) =>
  permissionOn(context.repo.issues[context.params.issue_number - 1], level);

/** An App's permissions have been checked by now; a person needs a role. */
export const mayAct = ({ repo, actor }, role) => actor.kind !== "user" || hasRole(repo, actor.login, role);

export function requireRole(context, role) {
  if (!mayAct(context, role)) throw new HttpError(403, `Must have ${role} access to the repository.`);
}

export const lengthOf = (text) => [...(text ?? "")].length;

/** A filter that the request leaves out lets everything through. */
export const fits = (wanted, actual) => wanted === undefined || wanted === String(actual);
export const isSince = (since, time) => since === undefined || time >= Date.parse(since);

export function sortThreads(threads, sort, direction) {
  const key = { updated: (each) => each.updatedAt, comments: (each) => each.comments.length }[sort] ?? (() => 0);
  const ascending = threads.toSorted((a, b) => key(a) - key(b) || a.number - b.number);
  return direction === "asc" ? ascending : ascending.reverse();
}
