import { isCommit } from "../git/commits.js";
import { found, HttpError, invalid } from "../http/errors.js";
import { statusShape } from "../shapes/checks.js";
import { resolveCommit } from "../state/repos.js";
import { addStatus, statusesNamed } from "../state/statuses.js";
import { lengthOf, mayAct } from "./lookups.js";

const MAX_DESCRIPTION = 140;
const MAX_PER_CONTEXT = 1000;

export const statusRoutes = {
  "repos/list-commit-statuses-for-ref": {
    needs: "statuses:read",
    handle({ repo, params, paginate }) {
      const sha = found(resolveCommit(repo, params.ref));
      return paginate(repo.statuses.filter((status) => status.sha === sha).reverse()).map(statusShape);
    },
  },

  "repos/create-commit-status": {
    needs: "statuses:write",
    handle({ repo, actor, params: { sha }, body: { state, context = "default", description, target_url: url } }) {
      found(mayAct({ repo, actor }, "write"));
      if (!isCommit(repo.git, sha)) throw new HttpError(422, `No commit found for SHA: ${sha}`);
      if (lengthOf(description) > MAX_DESCRIPTION) {
        throw invalid("Status", "description", "description is too long (maximum is 140 characters)");
      }
      if (/[\u{10000}-\u{10ffff}]/u.test(description)) {
        throw invalid("Status", "description", "description doesn't accept 4-byte Unicode");
      }
      if (url && !/^https?:\/\//.test(url)) throw invalid("Status", "target_url", "target_url must use http(s) scheme");
      if (statusesNamed(repo, sha, context).length >= MAX_PER_CONTEXT) {
        throw invalid("Status", "context", "This SHA and context has reached the maximum number of statuses.");
      }
      return statusShape(addStatus(repo, sha, { context, state, description, url, by: actor.login }));
    },
  },
};
