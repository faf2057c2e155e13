import { routes } from "../routes/index.js";
import { rest } from "../spec/description.js";

const MAY_HOLD_SLASHES = ["basehead", "branch", "ref", "tree_sha"];

function patternOf({ path, parameters }) {
  // The root folder's contents have an empty path.
  const source = path.replace("/{path}", "(?:/|$)(?<path>.*)").replace(/\{([\w-]+)\}/g, (_, name) => {
    const isInteger = parameters.find((parameter) => parameter.name === name).schema.type === "integer";
    return `(?<${name}>${isInteger ? "\\d+" : MAY_HOLD_SLASHES.includes(name) ? ".+" : "[^/]+"})`;
  });
  return new RegExp(`^${source}$`);
}

const table = Object.keys(routes).map((id) => ({
  id,
  method: rest.operations[id].method,
  pattern: patternOf(rest.operations[id]),
}));

/** Finds the operation for a path that is still percent-encoded, and decodes its parameters. */
export function matchRoute(method, path) {
  for (const route of table) {
    const match = route.method === method && route.pattern.exec(path);
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
    return { operation: route.id, params: Object.fromEntries(params) };
  }
  return undefined;
}
