// The usual pull request, which the tests of request counts and the benchmark share.
import { cloneOf, CONTRACT, contractOf } from "../support/checkout.js";

export const USUAL = { files: 20, records: 2, claims: 3, comments: 3 };

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** So many files, 50 to a folder and 20 folders to a package. */
export const filesOf = (count) =>
  Object.fromEntries(
    times(count, (index) => [
      `packages/p${Math.floor(index / 1000)}/src/m${Math.floor(index / 50) % 20}/f${index % 50}.js`,
      `export default ${index};\n`,
    ]),
  );

const KINDS = [{ check: "test" }, { run: "true" }, { approval: 1 }];

const COLLABORATION = {
  kind: "collaboration",
  version: 1,
  collaborationMode: "advisory",
  reason: "Payments deserve a second reader",
  helpers: [
    {
      role: "reviewer",
      permissions: "read-only",
      transport: "local-cli",
      delegationBoundary: "child-subagent",
      contextBoundary: "fresh-session",
      summary: "Found one retry that could charge twice",
    },
  ],
  synthesis: "Made the retry idempotent, as the reviewer asked",
};

async function succeed(running) {
  const { code, stdout, stderr } = await running;
  if (code !== 0) throw new Error(stdout + stderr);
}

/** A clone that holds a check, a recorded run, an approval and a collaboration record's worth of work, pushed. */
export async function usualWork(github, { name = "acme/shop", repoFiles = 200, contract, ...sizes } = {}) {
  const size = { ...USUAL, ...sizes };
  const claims = contract ?? Object.fromEntries(times(size.claims, (index) => [`claim-${index}`, KINDS[index % 3]]));
  const repo = github.createRepo({ name, files: { ...filesOf(repoFiles), [CONTRACT]: contractOf(claims) } });
  const work = cloneOf(github, repo);
  work.git("config", "gc.auto", "0");
  work.commit(Object.fromEntries(Object.keys(filesOf(size.files)).map((path) => [path, `// ${path}, edited\n`])));
  const record = ".doneness/work/collaboration.json";
  const manifest = (index) => JSON.stringify({ kind: "manifest", version: 1, goal: `Reach goal ${index}` });
  work.write({
    [record]: JSON.stringify(COLLABORATION),
    ...Object.fromEntries(times(size.records - 2, (index) => [`.doneness/work/goal-${index}.json`, manifest(index)])),
  });
  await succeed(work.doneness(["stamp", record]));
  await succeed(work.doneness(["run"]));
  work.commit();
  work.push();
  return { repo, work, size };
}

/** That work as a pull request that is done, and the event of its opening. */
export async function usualPull(github, options) {
  const { repo, work, size } = await usualWork(github, options);
  work.remove();
  const pr = repo.openPullRequest({ branch: "work" });
  const event = github.events.findLast(({ name }) => name === "pull_request");
  pr.finishCheck("test");
  pr.approve();
  times(size.comments, (index) => pr.comment("bob", `Remark ${index}: this reads well to me.`));
  return { repo, pr, event };
}

/** The longest chain of requests of which each began after the one before had been answered. */
export function roundsOf(requests) {
  const depths = [];
  for (const { startedAt } of requests)
    depths.push(1 + Math.max(0, ...depths.filter((_, index) => requests[index].endedAt <= startedAt)));
  return Math.max(0, ...depths);
}
