import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { usualWork } from "../../test/service/usual.js";
import { CLEAN_ENV, CLI } from "../../test/support/process.js";
import { quickGitHub } from "../github.js";
import { insist, ms, race } from "../measure.js";

const running = (cwd, [program, ...args], check, input = "") => ({
  run: () => spawnSync(program, args, { cwd, env: CLEAN_ENV, input, encoding: "utf8" }),
  check: ({ status, stdout, stderr }) => insist(check({ status, stdout }), { status, stdout, stderr }),
});

const succeeds = ({ status }) => status === 0;

/** What is left is CI and an approval, which only GitHub can show. */
const checkIn = ({ root }) => running(root, [process.execPath, CLI, "check"], ({ status }) => status === 3);

const ratioRow = (what, name, most, time, base) => ({
  what,
  target: `at most ${most} times \`${name}\``,
  measured: `${(time / base).toFixed(1)}: ${ms(time)} against ${ms(base)}`,
  met: time <= most * base,
  figures: { time, base },
});

export async function cli(after) {
  const { work } = await usualWork(await quickGitHub(after));
  after(work.remove);
  const stop = JSON.stringify({
    hook_event_name: "Stop",
    session_id: "bench",
    cwd: work.root,
    stop_hook_active: false,
  });
  const hook = running(work.root, [process.execPath, CLI, "hook", "claude"], succeeds, stop);
  const bare = running(work.root, [process.execPath, "-e", "0"], succeeds);
  const [base, checkTime, hookTime] = await race([bare, checkIn(work), hook], 31);
  return [
    ratioRow("`check`, 200 files", "node -e 0", 4, checkTime, base),
    ratioRow("The stop hook, 200 files", "node -e 0", 4, hookTime, base),
  ];
}

/** Twenty claims, most with a `watch` of their own; two of those have to look at every file's name. */
function twentyClaims() {
  const packages = Array.from({ length: 15 }, (_, index) => [
    `p${index}`,
    { run: "true", watch: `packages/p${index}/**` },
  ]);
  return {
    ...Object.fromEntries(packages),
    all: { run: "true" },
    lint: { run: "true", watch: "**/*.js" },
    unit: { run: "true", watch: ["packages/**", "!**/*.md"] },
    tests: { check: "test", when: { paths: "packages/*/src/**" } },
    review: { approval: 1 },
  };
}

export async function bigRepository(after) {
  const { work } = await usualWork(await quickGitHub(after), { repoFiles: 100_000, contract: twentyClaims() });
  after(work.remove);
  // Git reads again every file that is no older than its index.
  await sleep(1100);
  work.git("status");
  work.write({ ".doneness/work/notes.txt": "Something is always uncommitted\n" });
  const [base, time] = await race([running(work.root, ["git", "status"], succeeds), checkIn(work)], 9);
  return [ratioRow("`check`, 100,000 files and 20 claims", "git status", 3, time, base)];
}

export async function limits() {
  return [];
}
