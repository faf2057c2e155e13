import { found } from "../http/errors.js";
import { deploymentShape, deploymentStatusShape } from "../shapes/deployments.js";
import { fits } from "./lookups.js";

export const deploymentRoutes = {
  "repos/list-deployments": {
    needs: "deployments:read",
    handle({ repo, query, paginate }) {
      const deployments = repo.deployments.filter(
        ({ sha, environment }) =>
          fits(query.sha, sha) &&
          fits(query.ref, sha) &&
          fits(query.task, "deploy") &&
          fits(query.environment, environment),
      );
      return paginate(deployments.reverse()).map(deploymentShape);
    },
  },

  "repos/list-deployment-statuses": {
    needs: "deployments:read",
    handle({ repo, params, paginate }) {
      const { statuses } = found(repo.deployments.find(({ id }) => id === Number(params.deployment_id)));
      return paginate(statuses.toReversed()).map(deploymentStatusShape);
    },
  },
};
