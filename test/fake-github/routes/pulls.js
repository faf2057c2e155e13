import { found } from "../http/errors.js";
import { changeShape, commitShape } from "../shapes/git.js";
import { pullShape, reviewShape, simplePullShape } from "../shapes/pulls.js";
import { commitsOf, filesOf } from "../state/pull-contents.js";
import { pullsOf } from "../state/repos.js";
import { fits, sortThreads } from "./lookups.js";

const MAX_FILES = 3000;
const MAX_COMMITS = 250;

function pullOf({ repo, params }) {
  const pull = repo.issues[params.pull_number - 1];
  return found(pull?.isPull && pull);
}

/** The filter is `owner:branch`. A bare branch name is ignored, so that everything matches. */
function hasHead(pull, head) {
  return !head?.includes(":") || head === `${pull.fork ? pull.author : pull.repo.owner}:${pull.branch}`;
}

export const pullRoutes = {
  "pulls/list": {
    needs: "pull_requests:read",
    handle({ repo, query, paginate }) {
      const { state = "open", sort = "created", direction = sort === "created" ? "desc" : "asc" } = query;
      const pulls = pullsOf(repo).filter(
        (pull) => (state === "all" || pull.state === state) && fits(query.base, pull.base) && hasHead(pull, query.head),
      );
      return paginate(sortThreads(pulls, sort, direction)).map(simplePullShape);
    },
  },

  "pulls/get": { needs: "pull_requests:read", handle: (context) => pullShape(pullOf(context)) },

  "pulls/list-files": {
    needs: "pull_requests:read",
    handle: (context) =>
      context.paginate(filesOf(pullOf(context)).slice(0, MAX_FILES)).map((change) => changeShape(context.repo, change)),
  },

  "pulls/list-commits": {
    needs: "pull_requests:read",
    handle: (context) =>
      context.paginate(commitsOf(pullOf(context)).slice(0, MAX_COMMITS)).map((sha) => commitShape(context.repo, sha)),
  },

  // Only the benchmark's peer reads these two, and no story asks for a review or comments on a line.
  "pulls/list-requested-reviewers": {
    needs: "pull_requests:read",
    handle: (context) => pullOf(context) && { users: [], teams: [] },
  },

  "pulls/list-review-comments": { needs: "pull_requests:read", handle: (context) => pullOf(context) && [] },

  "pulls/list-reviews": {
    needs: "pull_requests:read",
    handle: (context) => context.paginate(pullOf(context).reviews).map(reviewShape),
  },
};
