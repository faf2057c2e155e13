import { readFileSync } from "node:fs";
import { ROOT } from "../support/process.js";
import { checkoutWith, CONTRACT, contractOf, emptyFolder } from "../support/story.js";

export const RECORD = ".doneness/team.json";

export const example = (name) => readFileSync(`${ROOT}examples/collaboration/${name}`, "utf8");

export const helper = (role, more) => ({
  role,
  agent: "codex",
  permissions: "read-only",
  transport: "local-cli",
  delegationBoundary: "child-subagent",
  contextBoundary: "fresh-session",
  summary: `What ${role} found`,
  ...more,
});

/** A sound collaboration record, without a kind as AgentFlow writes it. */
export const advisory = (more) => ({
  collaborationMode: "advisory",
  reason: "It touches money",
  implementer: "claude",
  helpers: [helper("scout")],
  synthesis: "Retry once",
  ...more,
});

export const alone = (more) => ({ collaborationMode: "single-agent", reason: "A small fix", helpers: [], ...more });

export const withHelper = (more) => advisory({ helpers: [helper("scout", more)] });

export const plan = (more) => ({
  collaborationMode: "advisory",
  reason: "It touches money",
  writer: "parent",
  humanGate: false,
  helpers: [{ role: "scout", permissions: "read-only" }],
  ...more,
});

export const loop = (more) => ({
  loopType: "test-fix",
  maxIterations: 3,
  stopConditions: ["the tests pass"],
  exitReason: "the tests pass",
  ...more,
});

export const manifest = (more) => ({ kind: "manifest", version: 1, ...more });

export const json = (data) => `${JSON.stringify(data, null, 2)}\n`;

const texts = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, data]) => [path, data?.constructor === Object ? json(data) : data]),
  );

export async function validateFiles(files, ...flags) {
  const folder = emptyFolder().write(texts(files));
  const { stdout, stderr } = await folder.doneness(["validate", "--format", "json", ...flags, ...Object.keys(files)]);
  if (stderr) throw new Error(stderr);
  return JSON.parse(stdout).findings;
}

/** The findings in the records of one task. A string is a description. */
export const validate = (...records) =>
  validateFiles(
    Object.fromEntries(records.map((data, index) => [`${index}.${typeof data === "string" ? "md" : "json"}`, data])),
  );

/** The rules that were broken, each marked where it only warns. */
export const rulesOf = (findings) => findings.map(({ rule, severity }) => (severity === "warning" ? `${rule}?` : rule));

export const broken = async (...records) => rulesOf(await validate(...records));

/** A checkout whose task edits one file and brings these. */
export const taskWith = (files, { claims = {}, settings, base } = {}) =>
  checkoutWith({ [CONTRACT]: contractOf(claims, settings), ...base }).write({ "src/pay.js": "one\n", ...texts(files) });

export async function stamp(work, ...args) {
  const { code, stderr } = await work.doneness(["stamp", ...(args.length > 0 ? args : [RECORD])]);
  if (code !== 0) throw new Error(stderr);
  return work;
}

/** What `check` finds in a task with this record, freshly stamped. */
export async function brokenInTask(record, files, options) {
  const work = await stamp(taskWith({ [RECORD]: record, ...files }, options));
  return rulesOf((await work.check()).findings);
}

/** AgentFlow's Markdown. A row is its role, agent, independence and status. */
export const described = (fields, ...rows) =>
  [
    "## Agent review\n",
    ...Object.entries(fields).map(([label, value]) => `- ${label}: ${value}`),
    "\n## Role attribution matrix\n",
    "| Phase | Role | Owner | Agent | Executor | Context | Independence | Status |",
    `|${" - |".repeat(8)}`,
    ...rows.map(
      ([role, agent, independence = "not-applicable", status = "pass"], phase) =>
        `| ${phase} | ${role} | ${agent} | ${agent} | cli | current-session | ${independence} | ${status} |`,
    ),
    "",
  ].join("\n");
