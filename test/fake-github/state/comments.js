import { emit } from "../webhooks.js";
import { touch } from "./issues.js";

function announce(comment, action, by, changes) {
  touch(comment.issue);
  emit(comment.issue.repo, "issue_comment", action, by, { comment, changes });
}

export function addComment(issue, by, body) {
  const { world } = issue.repo;
  const now = world.clock.now();
  const comment = { issue, id: world.nextId(), author: by, body, edits: 0, createdAt: now, updatedAt: now };
  issue.comments.push(comment);
  announce(comment, "created", by);
  return comment;
}

/** The comment keeps its author, whoever edits it. */
export function editComment(comment, body, by) {
  const changes = { body: { from: comment.body } };
  Object.assign(comment, { body, edits: comment.edits + 1, updatedAt: comment.issue.repo.world.clock.now() });
  announce(comment, "edited", by, changes);
}

export function deleteComment(comment, by) {
  comment.issue.comments = comment.issue.comments.filter((other) => other !== comment);
  announce(comment, "deleted", by);
}

export const findComment = (repo, id) => repo.issues.flatMap(({ comments }) => comments).find((each) => each.id === id);
