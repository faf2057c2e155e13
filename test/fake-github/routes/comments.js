import { found, invalid } from "../http/errors.js";
import { commentShape } from "../shapes/issues.js";
import { addComment, deleteComment, editComment, findComment } from "../state/comments.js";
import { recordMentions } from "../state/mentions.js";
import { isSince, issueOf, lengthOf, needsOnIssue, permissionOn, requireRole } from "./lookups.js";

export const MAX_BODY = 65_536;

const needsOnComment = ({ repo, params }) => permissionOn(findComment(repo, Number(params.comment_id))?.issue, "write");

function checkedBody({ body: { body } }) {
  if (!body.trim()) throw invalid("IssueComment", "body", "Body cannot be blank", "unprocessable");
  if (lengthOf(body) > MAX_BODY)
    throw invalid("IssueComment", "body", "Body is too long (maximum is 65536 characters)");
  return body;
}

/** Write access is enough to change anyone's comment, a bot's included. */
function changeableComment(context) {
  const comment = found(findComment(context.repo, Number(context.params.comment_id)));
  if (comment.author !== context.actor.login) requireRole(context, "write");
  return comment;
}

export const commentRoutes = {
  "issues/list-comments": {
    needs: needsOnIssue("read"),
    handle(context) {
      const comments = issueOf(context).comments.filter(({ updatedAt }) => isSince(context.query.since, updatedAt));
      return context.paginate(comments).map(commentShape);
    },
  },

  "issues/create-comment": {
    needs: needsOnIssue("write"),
    handle(context) {
      const comment = addComment(issueOf(context), context.actor.login, checkedBody(context));
      recordMentions(comment.issue, comment.body);
      return commentShape(comment);
    },
  },

  "issues/update-comment": {
    needs: needsOnComment,
    handle(context) {
      const comment = changeableComment(context);
      const body = checkedBody(context);
      recordMentions(comment.issue, body, comment.body);
      editComment(comment, body, context.actor.login);
      return commentShape(comment);
    },
  },

  "issues/delete-comment": {
    needs: needsOnComment,
    handle: (context) => deleteComment(changeableComment(context), context.actor.login),
  },
};
