import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createServer } from "node:https";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "@jest/globals";
import { runAction } from "../support/action.js";
import { afterTest, emptyFolder, story } from "../support/story.js";

test("the Action talks HTTPS, reads gzip and follows a move, and trusts no unknown certificate", async () => {
  const { github, repo, open } = await story("none", { claims: { code: { changed: "src/**" } } });
  const keys = emptyFolder();
  const args =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", args.split(" "), { cwd: keys.root, stdio: "ignore" });
  const front = createServer({ key: keys.read("key"), cert: keys.read("cert") }, (incoming, outgoing) => {
    const { url, method, headers } = incoming;
    if (url.startsWith("/old/")) return void outgoing.writeHead(307, { location: url.slice(4) }).end();
    const forwarded = request(github.url + url, { method, headers }, async (answer) => {
      const { "content-length": _length, ...kept } = answer.headers;
      outgoing
        .writeHead(answer.statusCode, { ...kept, "content-encoding": "gzip" })
        .end(gzipSync(await buffer(answer)));
    });
    incoming.pipe(forwarded);
  }).listen(0, "127.0.0.1");
  await once(front, "listening");
  afterTest(() => front.close());

  const pr = open();
  const event = github.takeEvents().find(({ name }) => name === "pull_request");
  const env = { GITHUB_API_URL: `https://127.0.0.1:${front.address().port}/old` };
  expect((await runAction(github, repo, event, { env })).stdout).toMatch(
    /::error::.*could not be reached.*certificate/,
  );
  expect(
    (await runAction(github, repo, event, { env: { ...env, NODE_EXTRA_CA_CERTS: `${keys.root}/cert` } })).code,
  ).toBe(0);
  expect(pr.result().state).toBe("success");
});
