const PLACEHOLDER_URL = "https://github.invalid/unused";
const PLACEHOLDER_STRINGS = {
  uri: PLACEHOLDER_URL,
  "uri-template": PLACEHOLDER_URL,
  "date-time": "2020-01-01T00:00:00Z",
};

const typeOf = (value) => (Array.isArray(value) ? "array" : typeof value);
const typesOf = (schema) => [schema.type ?? []].flat();
const alternativesOf = (schema) => schema.oneOf ?? schema.anyOf;

/**
 * Returns a copy of `value` with a placeholder for each required field that it lacks.
 * GitHub requires dozens of fields that no gate reads, so the shapes spell out only those that carry meaning.
 */
export function fill(schemas, reference, value) {
  if (value === null || typeof value !== "object") return value;
  const schema = resolve(schemas, reference);
  let filled = value;

  if (Array.isArray(value)) {
    if (schema.items) filled = value.map((item) => fill(schemas, schema.items, item));
  } else if (schema.properties) {
    filled = {};
    for (const key in value) {
      filled[key] = schema.properties[key] ? fill(schemas, schema.properties[key], value[key]) : value[key];
    }
    for (const key of schema.required ?? []) {
      if (filled[key] === undefined) filled[key] = placeholder(schemas, schema.properties[key] ?? {});
    }
  }

  for (const part of schema.allOf ?? []) filled = fill(schemas, part, filled);
  const alternative = alternativesOf(schema) && closest(schemas, alternativesOf(schema), filled);
  return alternative ? fill(schemas, alternative, filled) : filled;
}

function resolve(schemas, schema) {
  return schema.$ref ? resolve(schemas, schemas[schema.$ref]) : schema;
}

/** The alternative that the value satisfies as it is, or else the first that it does not contradict. */
function closest(schemas, alternatives, value) {
  const possible = alternatives.map((each) => resolve(schemas, each)).filter((each) => admits(schemas, each, value));
  return possible.find(({ required }) => required?.every((key) => value[key] !== undefined)) ?? possible[0];
}

function admits(schemas, schema, value) {
  if (schema.allOf) return schema.allOf.every((part) => admits(schemas, resolve(schemas, part), value));
  if (schema.type && !typesOf(schema).includes(typeOf(value))) return false;
  return schema.properties?.type?.enum?.includes(value.type) ?? true;
}

function placeholder(schemas, reference) {
  const schema = resolve(schemas, reference);
  const types = typesOf(schema);
  if (schema.enum) return schema.enum.includes(null) && types.includes("null") ? null : schema.enum[0];
  if (types.includes("null")) return null;
  if (alternativesOf(schema)) return placeholder(schemas, alternativesOf(schema)[0]);
  if (types.includes("string")) return PLACEHOLDER_STRINGS[schema.format] ?? "";
  if (types.includes("integer") || types.includes("number")) return 0;
  if (types.includes("boolean")) return false;
  if (types.includes("array")) return [];
  return fill(schemas, schema, {});
}
