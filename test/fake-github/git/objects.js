import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";

const MANY_BLOBS = 500;

/** Runs git without the user's configuration or a surrounding repository's variables. */
export function runGit(gitDir, args, input) {
  const env = { PATH: process.env.PATH, GIT_DIR: gitDir, GIT_CONFIG_NOSYSTEM: "1" };
  return execFileSync("git", args, { cwd: gitDir, env, input, maxBuffer: Infinity, stdio: "pipe" });
}

const headerOf = (type, data) => Buffer.from(`${type} ${data.length}\0`);

/** The objects of a bare repository. Starting git costs more than a whole request, so it runs only for packs. */
export class ObjectStore {
  #objects = new Map();
  #unwritten = [];
  #knownPacks = "";
  #memos = new Map();

  constructor(gitDir) {
    this.gitDir = gitDir;
  }

  /** Returns `{type, data}`, or undefined. */
  get(sha) {
    if (!this.#objects.has(sha) && !this.#loadLoose(sha)) this.#loadNewPacks();
    return this.#objects.get(sha);
  }

  /** The full ids that an abbreviation may stand for. */
  expand(prefix) {
    return prefix.length === 40 ? [prefix] : [...this.#objects.keys()].filter((sha) => sha.startsWith(prefix));
  }

  /** Returns the object's id. Other programs see it after `flush`. */
  put(type, data) {
    const sha = createHash("sha1").update(headerOf(type, data)).update(data).digest("hex");
    if (!this.#objects.has(sha)) {
      this.#objects.set(sha, { type, data });
      this.#unwritten.push({ sha, type, data });
    }
    return sha;
  }

  flush() {
    const objects = this.#unwritten.splice(0);
    const blobs = objects.filter(({ type }) => type === "blob");
    if (blobs.length > MANY_BLOBS) this.#writePack(blobs);
    else blobs.forEach((blob) => this.#writeLoose(blob));
    for (const object of objects) if (object.type !== "blob") this.#writeLoose(object);
  }

  /** Objects never change, so neither does anything that is computed from their ids. */
  memo(key, compute) {
    if (!this.#memos.has(key)) this.#memos.set(key, compute());
    return this.#memos.get(key);
  }

  #loosePath(sha) {
    return join(this.gitDir, "objects", sha.slice(0, 2), sha.slice(2));
  }

  #listPacks() {
    return readdirSync(join(this.gitDir, "objects/pack")).join();
  }

  #writeLoose({ sha, type, data }) {
    const path = this.#loosePath(sha);
    if (existsSync(path)) return;
    mkdirSync(join(path, ".."), { recursive: true });
    writeFileSync(path, deflateSync(Buffer.concat([headerOf(type, data), data]), { level: 1 }));
  }

  #writePack(blobs) {
    this.#loadNewPacks();
    const commands = blobs.flatMap(({ data }) => [Buffer.from(`blob\ndata ${data.length}\n`), data]);
    runGit(this.gitDir, ["-c", "pack.compression=0", "fast-import", "--quiet", "--depth=0"], Buffer.concat(commands));
    this.#knownPacks = this.#listPacks();
  }

  #loadLoose(sha) {
    if (!/^[0-9a-f]{40}$/.test(sha) || !existsSync(this.#loosePath(sha))) return false;
    const raw = inflateSync(readFileSync(this.#loosePath(sha)));
    this.#objects.set(sha, {
      type: raw.toString("latin1", 0, raw.indexOf(" ")),
      data: raw.subarray(raw.indexOf(0) + 1),
    });
    return true;
  }

  #loadNewPacks() {
    const packs = this.#listPacks();
    if (packs === this.#knownPacks) return;
    this.#knownPacks = packs;
    const output = runGit(this.gitDir, ["cat-file", "--batch", "--batch-all-objects", "--unordered"]);
    for (let offset = 0; offset < output.length;) {
      const start = output.indexOf(10, offset) + 1;
      const [sha, type, size] = output.toString("latin1", offset, start - 1).split(" ");
      this.#objects.set(sha, { type, data: output.subarray(start, start + Number(size)) });
      offset = start + Number(size) + 1;
    }
  }
}
