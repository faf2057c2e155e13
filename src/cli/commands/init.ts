import { Option } from "commander";
import { command, formatOption } from "../options.js";
import type { FormatOption } from "../output.js";

export interface InitOptions extends FormatOption {
  base?: string;
  agent?: string[];
  solo?: boolean;
  action?: string;
  app?: boolean;
  template?: boolean;
  dryRun?: boolean;
}

export const init = command(
  "init",
  "Write a first contract for this repository, and the workflows that enforce it. Overwrites nothing.",
  "init --dry-run",
  "init --solo --agent claude,codex",
)
  .option("--agent <hosts...>", "add hooks for claude, codex, cursor, gemini or copilot, and lines to AGENTS.md")
  .option("--solo", "let a lone maintainer confirm and waive on their own pull requests")
  .option("--action <owner/repo@ref>", "the published Action to use (default: copy it into the repository)")
  .addOption(new Option("--app", "write no workflows: the GitHub App is the gate").conflicts("action"))
  .option("--template", "write the pull request template too")
  .option("--dry-run", "show what would be written, and write nothing")
  .addOption(formatOption())
  .action(async (options: InitOptions) => (await import("../init/run.js")).runInit(options));
