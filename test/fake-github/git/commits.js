const LEFT = 1;
const RIGHT = 2;
const BOTH = LEFT | RIGHT;

export const isCommit = (git, sha) => git.get(sha)?.type === "commit";
export const treeOf = (git, sha) => (sha ? readCommit(git, sha).tree : undefined);

export function readCommit(git, sha) {
  return git.memo(`commit ${sha}`, () => {
    if (!isCommit(git, sha)) throw new Error(`The repository has no commit ${sha}.`);
    const text = git.get(sha).data.toString();
    const end = text.indexOf("\n\n");
    const headers = text.slice(0, end).split("\n");
    const values = (key) =>
      headers.filter((line) => line.startsWith(`${key} `)).map((line) => line.slice(key.length + 1));
    return {
      sha,
      tree: values("tree")[0],
      parents: values("parent"),
      author: parseSignature(values("author")[0]),
      committer: parseSignature(values("committer")[0]),
      message: text.slice(end + 2).trimEnd(),
    };
  });
}

function parseSignature(line) {
  const [, name, email, seconds] = /^(.*?) ?<(.*)> (\d+)/.exec(line);
  return { name, email, time: Number(seconds) * 1000 };
}

export function writeCommit(git, { tree, parents, author, committer = author, message }) {
  const signature = ({ name, email, time }) => `${name} <${email}> ${Math.floor(time / 1000)} +0000`;
  const headers = [
    `tree ${tree}`,
    ...parents.map((parent) => `parent ${parent}`),
    `author ${signature(author)}`,
    `committer ${signature(committer)}`,
  ];
  return git.put("commit", Buffer.from(`${headers.join("\n")}\n\n${message}\n`));
}

/** The length of the longest path to a root. Unlike a date, it always puts a child after its parents. */
function depthOf(git, sha) {
  const depths = git.memo("depths", () => new Map());
  for (const stack = [sha]; !depths.has(sha);) {
    const { parents } = readCommit(git, stack.at(-1));
    const unknown = parents.filter((parent) => !depths.has(parent));
    if (unknown.length > 0) stack.push(...unknown);
    else depths.set(stack.pop(), 1 + Math.max(0, ...parents.map((parent) => depths.get(parent))));
  }
  return depths.get(sha);
}

/** The merge base, if any, and the commits that only `head` (ahead) or only `base` (behind) has, oldest first. */
export function divergence(git, base, head) {
  return git.memo(`divergence ${base} ${head}`, () => {
    const sides = new Map(base ? [[base, LEFT]] : []);
    sides.set(head, (sides.get(head) ?? 0) | RIGHT);
    const queue = [...sides.keys()];
    const result = { mergeBase: undefined, ahead: [], behind: [] };

    while (queue.some((sha) => sides.get(sha) !== BOTH || !result.mergeBase)) {
      const sha = queue.sort((a, b) => depthOf(git, a) - depthOf(git, b)).pop();
      const side = sides.get(sha);
      if (side === BOTH) result.mergeBase ??= sha;
      else result[side === RIGHT ? "ahead" : "behind"].unshift(sha);
      for (const parent of readCommit(git, sha).parents) {
        if (!sides.has(parent)) queue.push(parent);
        sides.set(parent, (sides.get(parent) ?? 0) | side);
      }
    }
    return result;
  });
}

export const contains = (git, tip, sha) => divergence(git, sha, tip).mergeBase === sha;

/** Every commit that `tip` contains, newest first. */
export const historyOf = (git, tip) => divergence(git, undefined, tip).ahead.toReversed();
