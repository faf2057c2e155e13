import { addComment, deleteComment, editComment } from "../state/comments.js";
import { addLabel, assign, closeIssue, editIssue, removeLabel, reopenIssue } from "../state/issues.js";
import { pageOf } from "../shapes/issues.js";
import { acts } from "./acts.js";

/** Adds to `handle` properties that always show the current state. */
export function withLive(handle, readers) {
  for (const [name, get] of Object.entries(readers)) Object.defineProperty(handle, name, { get, enumerable: true });
  return handle;
}

function commentHandle(comment) {
  const handle = {
    id: comment.id,
    author: comment.author,
    ...acts(comment.issue.repo.world, {
      edit: (body, by = comment.author) => editComment(comment, body, by),
      delete: (by = comment.author) => deleteComment(comment, by),
    }),
  };
  return withLive(handle, { body: () => comment.body, edits: () => comment.edits });
}

/** What a story can see of an issue and do to it. `person` acts where the story names nobody. */
export function issueHandle(issue, person = "alice") {
  const handle = {
    number: issue.number,
    author: issue.author,
    url: pageOf(issue),
    comments: () => issue.comments.map(commentHandle),
    ...acts(issue.repo.world, {
      comment: (by, body) => commentHandle(addComment(issue, by, body)),
      edit: (edits, by = person) => editIssue(issue, edits, by),
      label: (name, by = person) => addLabel(issue, name, by),
      unlabel: (name, by = person) => removeLabel(issue, name, by),
      assign: (login, by = person) => assign(issue, login, by),
      close: ({ by = person, reason } = {}) => closeIssue(issue, by, { reason }),
      reopen: ({ by = person } = {}) => reopenIssue(issue, by),
    }),
  };
  return withLive(handle, {
    title: () => issue.title,
    body: () => issue.body,
    state: () => issue.state,
    stateReason: () => issue.stateReason,
    labels: () => issue.labels.map(({ name }) => name),
    assignees: () => [...issue.assignees],
  });
}
