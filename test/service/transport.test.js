import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "@jest/globals";
import { runAction } from "../support/action.js";
import { afterTest, story } from "../support/story.js";
import { claims } from "./support.js";

async function serverWith(handle) {
  const server = createServer(handle);
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterTest(() => server.close().closeAllConnections());
  return Object.assign(server, { url: `http://127.0.0.1:${server.address().port}` });
}

async function passingPull() {
  const { github, repo, open } = await story("none", { claims });
  const pr = open();
  const event = github.events.findLast(({ name }) => name === "pull_request");
  pr.finishCheck("test");
  return { github, pr, run: (env) => runAction(github, repo, event, { env }) };
}

test("the Action follows a moved repository, with its writes, and reads compressed answers", async () => {
  const { github, pr, run } = await passingPull();
  const front = await serverWith(async (request, response) => {
    const { url, method, headers } = request;
    const body = (await text(request)) || undefined;
    if (!url.startsWith("/moved/"))
      return response.writeHead(method === "GET" ? 301 : 307, { location: `/moved${url}` }).end();
    const answer = await fetch(github.url + url.slice("/moved".length), { method, headers, body });
    response.writeHead(answer.status, { "content-type": "application/json", "content-encoding": "gzip" });
    response.end(gzipSync(await answer.text()));
  });
  expect((await run({ GITHUB_API_URL: front.url })).outputs.verdict).toBe("done");
  expect(pr.result().state).toBe("success");
});

test("a redirect never takes the token to another server", async () => {
  const { github, run } = await passingPull();
  const front = await serverWith(({ url }, response) => response.writeHead(307, { location: github.url + url }).end());
  expect(await run({ GITHUB_API_URL: front.url })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("was not followed"),
  });
  expect(github.requests).toEqual([]);
});

test("the Action goes through a runner's proxy", async () => {
  const { github, pr, run } = await passingPull();
  const proxy = await serverWith();
  const { port } = new URL(github.url);
  let tunnels = 0;
  proxy.on("connect", (_, socket) => {
    tunnels++;
    const onward = connect(port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const end of [socket, onward]) end.on("error", () => {});
    socket.pipe(onward).pipe(socket);
  });
  // The toolkit skips the proxy for loopback by its usual names. This is loopback too.
  const GITHUB_API_URL = `http://[::ffff:127.0.0.1]:${port}`;
  expect((await run({ http_proxy: proxy.url, GITHUB_API_URL })).outputs.verdict).toBe("done");
  expect([pr.result().state, tunnels > 0]).toEqual(["success", true]);
});
