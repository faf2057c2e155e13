#!/usr/bin/env node
import { CommanderError } from "commander";
import { messageOf, UserError } from "../formats/problem.js";
import { EXIT } from "./exit.js";
import { printError } from "./output.js";
import { program } from "./program.js";

// A reader that has had enough, such as `head`, is no reason to lose a run.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT.usage;
  if (!(error instanceof CommanderError)) {
    printError(
      error instanceof UserError
        ? error
        : new UserError(messageOf(error), "If the cause is not plain from this, report it as a fault in doneness."),
    );
  }
}
