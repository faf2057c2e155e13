import { found, HttpError, invalid } from "../http/errors.js";
import { issueEventShape, issueShape } from "../shapes/issues.js";
import { sameName } from "../state/accounts.js";
import {
  addLabel,
  assign,
  canBeAssigned,
  closeIssue,
  editIssue,
  findLabel,
  openIssue,
  removeLabel,
  reopenIssue,
  unassign,
} from "../state/issues.js";
import { recordMentions } from "../state/mentions.js";
import { MAX_BODY } from "./comments.js";
import { labelNames } from "./labels.js";
import { isSince, issueOf, lengthOf, mayAct, needsOnIssue, requireRole, sortThreads } from "./lookups.js";

const MAX_TITLE = 256;
const MAX_ASSIGNEES = 10;

const loginOf = (assignee) => assignee.login ?? assignee;

function checkedTitle(title) {
  if (title === undefined || title === null) return undefined;
  if (!String(title).trim()) throw invalid("Issue", "title", "title can't be blank", "missing_field");
  if (lengthOf(String(title)) > MAX_TITLE)
    throw invalid("Issue", "title", "title is too long (maximum is 256 characters)");
  return String(title);
}

/** Labels and assignees from someone who cannot push are dropped without a word. */
function triageOf(context) {
  const { repo, body } = context;
  if (!mayAct(context, "write")) return {};
  const assignees = body.assignees?.map(loginOf) ?? (body.assignee ? [body.assignee] : undefined);
  const stranger = assignees?.find((login) => !canBeAssigned(repo, login));
  if (stranger) throw invalid("Issue", "assignees", `${stranger} cannot be assigned`, "invalid");
  return { labels: body.labels && labelNames(body.labels), assignees };
}

function replaceTriage(issue, { labels, assignees }, by) {
  const lacks = (names, name) => names !== undefined && !names.some((other) => sameName(other, name));
  for (const { name } of issue.labels) if (lacks(labels, name)) removeLabel(issue, name, by);
  for (const name of labels ?? []) addLabel(issue, name, by);
  for (const login of issue.assignees) if (lacks(assignees, login)) unassign(issue, login, by);
  for (const login of assignees ?? []) assign(issue, login, by);
}

export const issueRoutes = {
  "issues/list-for-repo": {
    needs: "issues:read",
    handle({ repo, query, paginate }) {
      const { state = "open", creator, assignee, labels, since, sort, direction } = query;
      const issues = repo.issues
        .filter((issue) => (issue.isPull || repo.hasIssues) && (state === "all" || issue.state === state))
        .filter((issue) => (!creator || sameName(creator, issue.author)) && isSince(since, issue.updatedAt))
        .filter((issue) => !assignee || issue.assignees.some((login) => sameName(login, assignee)))
        .filter((issue) => !labels || labels.split(",").every((name) => findLabel(issue, name.trim())));
      return paginate(sortThreads(issues, sort, direction)).map(issueShape);
    },
  },

  "issues/get": { needs: needsOnIssue("read"), handle: (context) => issueShape(issueOf(context)) },

  "issues/create": {
    needs: "issues:write",
    handle(context) {
      const { repo, actor, body } = context;
      if (!repo.hasIssues) throw new HttpError(410, "Issues has been disabled in this repository.");
      if (lengthOf(body.body) > MAX_BODY)
        throw invalid("Issue", "body", "body is too long (maximum is 65536 characters)");
      const issue = openIssue(repo, {
        by: actor.login,
        title: checkedTitle(body.title),
        body: body.body,
        ...triageOf(context),
      });
      recordMentions(issue, issue.body);
      return issueShape(issue);
    },
  },

  "issues/update": {
    needs: needsOnIssue("write"),
    handle(context) {
      const {
        body,
        actor: { login: by },
      } = context;
      const issue = issueOf(context);
      if (issue.author !== by) requireRole(context, "triage");
      if (body.state === "open" && issue.merge)
        throw invalid("Issue", "state", "A merged pull request cannot be reopened.");
      const triage = triageOf(context);
      const previousBody = issue.body;

      // An update with too long a body succeeds, and keeps the old one.
      editIssue(
        issue,
        { title: checkedTitle(body.title), body: lengthOf(body.body) > MAX_BODY ? undefined : body.body },
        by,
      );
      recordMentions(issue, issue.body, previousBody);
      replaceTriage(issue, triage, by);
      if (body.state === "closed") closeIssue(issue, by, { reason: body.state_reason ?? undefined });
      if (body.state === "open") reopenIssue(issue, by);
      return issueShape(issue);
    },
  },

  "issues/list-events": {
    needs: needsOnIssue("read"),
    handle: (context) => context.paginate(issueOf(context).events).map((event) => issueEventShape(context.repo, event)),
  },

  "issues/add-assignees": {
    needs: needsOnIssue("write"),
    handle(context) {
      const { repo, actor, body } = context;
      const issue = issueOf(context);
      for (const login of (body.assignees ?? []).map(loginOf)) {
        const isAllowed = mayAct(context, "write") && canBeAssigned(repo, login);
        if (isAllowed && issue.assignees.length < MAX_ASSIGNEES) assign(issue, login, actor.login);
      }
      return issueShape(issue);
    },
  },

  "issues/check-user-can-be-assigned": {
    needs: "issues:read",
    handle({ repo, params }) {
      found(canBeAssigned(repo, params.assignee));
    },
  },
};
