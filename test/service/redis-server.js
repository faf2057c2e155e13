import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "../support/process.js";

export const PASSWORD = "correct-horse";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A Redis of the test's own on loopback, which can be killed and started again, with its data or without. */
export async function startRedis(program, { persistent = false } = {}) {
  const [port, dir] = [await freePort(), mkdtempSync(join(tmpdir(), "doneness-redis-"))];
  const settings = {
    bind: "127.0.0.1",
    port,
    dir,
    save: "",
    appendonly: persistent ? "yes" : "no",
    requirepass: PASSWORD,
  };
  let child, ended;

  async function start() {
    let output = "";
    child = spawn(
      program,
      Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]),
    );
    ended = once(child, "close");
    child.stdout.on("data", (text) => (output += text));
    await Promise.race([ended, until(() => output.includes("Ready to accept") || child.exitCode !== null, "Redis")]);
    if (child.exitCode !== null) throw new Error(`Redis did not start: ${output}`);
  }

  const kill = () => (child.kill("SIGKILL"), ended);
  await start();
  return {
    url: `redis://:${PASSWORD}@127.0.0.1:${port}`,
    start,
    kill,
    stop: () => kill().then(() => rmSync(dir, { recursive: true })),
  };
}
