// Danger JS, the peer that the Action is timed against. It is no dependency of the project.
import { execFileSync } from "node:child_process";
import { folderAt, scratchFolder } from "../test/support/checkout.js";
import { node } from "../test/support/process.js";
import { insist } from "./measure.js";

export const DANGER = "danger@14.0.7";

export function installDanger(after) {
  const folder = folderAt(scratchFolder());
  after(folder.remove);
  folder.write({
    "package.json": "{}",
    "dangerfile.js": 'if (!danger.git.modified_files.includes("CHANGELOG.md")) warn("No changelog entry");\n',
  });
  execFileSync("npm", ["install", "--silent", "--ignore-scripts", "--no-audit", "--no-fund", DANGER], {
    cwd: folder.root,
    stdio: ["ignore", "ignore", "inherit"],
  });
  return folder;
}

/** `danger ci` as on GitHub Actions. Every address that it knows is the fake GitHub's. */
export function dangerOn(folder, github, { repo, pr, event }) {
  folder.write({ "event.json": JSON.stringify(event.payload) });
  const env = {
    CI: "true",
    DANGER_GITHUB_API_BASE_URL: github.url,
    DANGER_GITHUB_HOST: github.webUrl,
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: github.webUrl,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    GITHUB_TOKEN: repo.actionsToken(),
    GITHUB_WORKFLOW: "danger",
    GITHUB_EVENT_NAME: "pull_request",
    GITHUB_EVENT_PATH: `${folder.root}/event.json`,
  };
  const program = `${folder.root}/node_modules/danger/distribution/commands/danger.js`;
  return {
    run: (more) => node([program, "ci"], { cwd: folder.root, env: { ...env, ...more } }),
    check: (ran) => insist(ran.code === 0 && pr.comments().at(-1).body.includes("No changelog entry"), ran),
  };
}
