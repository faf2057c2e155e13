import { readFileSync } from "node:fs";

const read = (file) => JSON.parse(readFileSync(new URL(`../openapi/${file}`, import.meta.url), "utf8"));

/** GitHub's OpenAPI description, as scripts/extract-openapi.js wrote it. A `$ref` is a key of `schemas`. */
export const rest = read("rest.json");
export const webhooks = read("webhooks.json");

export function webhookSchema(name, action) {
  const key = (action ? `${name}-${action}` : name).replaceAll("_", "-");
  if (!webhooks.events[key]) throw new Error(`No schema for the webhook ${key}. Add it to scripts/extract-openapi.js.`);
  return webhooks.events[key];
}
