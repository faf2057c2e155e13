export const MODE = { file: "100644", executable: "100755", symlink: "120000", submodule: "160000", tree: "40000" };

export const isTree = (entry) => entry?.mode === MODE.tree;
export const isBlob = (entry) => entry !== undefined && !isTree(entry) && entry.mode !== MODE.submodule;
export const sameEntry = (a, b) => a?.sha === b?.sha && a?.mode === b?.mode;

/** A tree as a map from name to `{mode, sha}`. No id means an empty tree. */
export function readTree(git, sha) {
  if (!sha) return new Map();
  return git.memo(`tree ${sha}`, () => {
    const { data } = git.get(sha);
    const entries = new Map();
    for (let offset = 0; offset < data.length;) {
      const space = data.indexOf(32, offset);
      const end = data.indexOf(0, space);
      const entry = { mode: data.toString("latin1", offset, space), sha: data.toString("hex", end + 1, end + 21) };
      entries.set(data.toString("utf8", space + 1, end), entry);
      offset = end + 21;
    }
    return entries;
  });
}

export function writeTree(git, entries) {
  // Git orders by bytes, and a folder as if its name ended in a slash.
  const rows = [...entries].map(([name, entry]) => ({
    order: Buffer.from(isTree(entry) ? `${name}/` : name),
    bytes: [Buffer.from(`${entry.mode} ${name}\0`), Buffer.from(entry.sha, "hex")],
  }));
  rows.sort((a, b) => Buffer.compare(a.order, b.order));
  return git.put("tree", Buffer.concat(rows.flatMap(({ bytes }) => bytes)));
}

/** Every `{path, mode, sha}` below a tree, each folder before what it holds. */
export function walkTree(git, sha, prefix = "", found = []) {
  for (const [name, entry] of readTree(git, sha)) {
    found.push({ path: prefix + name, ...entry });
    if (isTree(entry)) walkTree(git, entry.sha, `${prefix}${name}/`, found);
  }
  return found;
}

export function entryAt(git, treeSha, path) {
  let entry = { mode: MODE.tree, sha: treeSha };
  for (const name of path.split("/").filter(Boolean)) {
    entry = isTree(entry) ? readTree(git, entry.sha).get(name) : undefined;
  }
  return entry;
}

/** Applies a story's `{path: content}` to a tree. */
export function withFiles(git, treeSha, files) {
  const changes = Object.entries(files).map(([path, content]) => [path, entryFor(git, content)]);
  return withEntries(git, treeSha, changes);
}

/** Applies `[path, entry]` pairs to a tree, where no entry means a deletion. */
export function withEntries(git, treeSha, changes) {
  return writeTree(git, changedEntries(git, treeSha, changes));
}

function changedEntries(git, treeSha, changes) {
  const entries = new Map(readTree(git, treeSha));
  const below = new Map();
  for (const [path, entry] of changes) {
    const slash = path.indexOf("/");
    if (slash >= 0) {
      const folder = path.slice(0, slash);
      if (!below.has(folder)) below.set(folder, []);
      below.get(folder).push([path.slice(slash + 1), entry]);
    } else if (entry) entries.set(path, entry);
    else entries.delete(path);
  }
  for (const [folder, inner] of below) {
    const existing = isTree(entries.get(folder)) ? entries.get(folder).sha : undefined;
    const children = changedEntries(git, existing, inner);
    if (children.size > 0) entries.set(folder, { mode: MODE.tree, sha: writeTree(git, children) });
    else if (existing) entries.delete(folder);
  }
  return entries;
}

function entryFor(git, content) {
  const blob = (mode, data) => ({ mode, sha: git.put("blob", Buffer.from(data)) });
  if (content === null) return undefined;
  if (typeof content === "string" || Buffer.isBuffer(content)) return blob(MODE.file, content);
  if (content?.symlink !== undefined) return blob(MODE.symlink, content.symlink);
  if (content?.executable !== undefined) return blob(MODE.executable, content.executable);
  if (content?.submodule !== undefined) return { mode: MODE.submodule, sha: content.submodule };
  throw new Error(`A file is text, a Buffer, null, {symlink}, {executable} or {submodule}: ${JSON.stringify(content)}`);
}
