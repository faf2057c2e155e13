import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { createWriteStream, openSync } from "node:fs";
import type { Writable } from "node:stream";
import { finished } from "node:stream/promises";

export interface CommandOptions {
  cwd: string;
  /** The file that gets all output. */
  log: string;
  stdout: Writable;
  stderr: Writable;
  timeoutMs?: number;
}

export type Ending =
  | { how: "exited"; exitCode: number }
  | { how: "killed"; signal: string }
  | { how: "timed-out" }
  | { how: "interrupted"; signal: NodeJS.Signals }
  | { how: "not-started"; code: string };

const INTERRUPTS: NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

/** How long a command may take to clean up after it is asked to stop. */
const GRACE_MS = 3000;

const LONGEST_TIMER_MS = 2 ** 31 - 1;

const isWindows = process.platform === "win32";

/** Signals the command and all that it started. */
function signalTree({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  try {
    if (isWindows) spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"], { stdio: "ignore" });
    else process.kill(-pid, signal);
  } catch {
    // They have all ended.
  }
}

/** Runs a shell command in a process group of its own, streams its output, and leaves none of the group behind. */
export async function runCommand(
  command: string,
  { cwd, log, stdout, stderr, timeoutMs }: CommandOptions,
): Promise<Ending> {
  const logFile = createWriteStream(log, { fd: openSync(log, "w", 0o600) }).on("error", () => undefined);
  let cutShort: Ending | undefined;
  const timers: NodeJS.Timeout[] = [];
  const stop = (ending: Ending, signal: NodeJS.Signals): void => {
    signalTree(child, cutShort ? "SIGKILL" : signal);
    if (cutShort?.how !== "interrupted") cutShort = ending;
    timers.push(setTimeout(() => signalTree(child, "SIGKILL"), GRACE_MS));
  };
  const interrupt = (signal: NodeJS.Signals): void => stop({ how: "interrupted", signal }, signal);
  for (const signal of INTERRUPTS) process.on(signal, interrupt);

  const child = spawn(command, { cwd, shell: true, detached: !isWindows, stdio: ["ignore", "pipe", "pipe"] });
  const abandon = (): void => signalTree(child, "SIGKILL");
  process.on("exit", abandon);
  for (const [from, to] of [
    [child.stdout, stdout],
    [child.stderr, stderr],
  ] as const) {
    from.on("data", (chunk: Buffer) => {
      to.write(chunk);
      logFile.write(chunk);
    });
  }
  if (timeoutMs !== undefined)
    timers.push(setTimeout(() => stop({ how: "timed-out" }, "SIGTERM"), Math.min(timeoutMs, LONGEST_TIMER_MS)));

  const closed = new Promise((resolve) => child.on("close", resolve));
  const ending = await new Promise<Ending>((resolve) => {
    child.on("error", (error: NodeJS.ErrnoException) => resolve({ how: "not-started", code: error.code ?? "unknown" }));
    child.on("exit", (exitCode, signal) =>
      resolve(exitCode === null ? { how: "killed", signal: signal ?? "" } : { how: "exited", exitCode }),
    );
  });
  for (const timer of timers.splice(0)) clearTimeout(timer);
  // What the command left running is asked to end, and made to if it holds the output open past the grace.
  signalTree(child, "SIGTERM");
  await Promise.race([closed, new Promise((resolve) => timers.push(setTimeout(resolve, GRACE_MS)))]);
  abandon();
  child.stdout.destroy();
  child.stderr.destroy();
  await finished(logFile.end()).catch(() => undefined);
  for (const timer of timers) clearTimeout(timer);
  for (const signal of INTERRUPTS) process.off(signal, interrupt);
  process.off("exit", abandon);
  return cutShort ?? ending;
}
