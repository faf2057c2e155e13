import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

/** Each layer, and the layers that it may import. */
const LAYERS = {
  formats: [],
  trees: ["formats"],
  judge: ["formats", "trees"],
  report: ["formats", "judge"],
  workspace: ["formats", "trees", "judge"],
  github: ["formats", "trees", "judge", "report"],
  gate: ["formats", "judge", "report", "github"],
  action: ["formats", "judge", "report", "github", "gate"],
  app: ["formats", "judge", "report", "github", "gate"],
  cli: ["formats", "trees", "judge", "report", "workspace", "github", "gate", "app"],
};
const PURE = ["formats", "trees", "judge", "report"];

function layerRules(layer, allowed) {
  const forbidden = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join("|")})/`,
      message: `src/${layer} may import: ${allowed.join(", ") || "no other layer"}.`,
    },
  ];
  if (!PURE.includes(layer)) return { "no-restricted-imports": ["error", { patterns }] };
  patterns.push({
    regex: "^(node:(?!crypto$|path$|util$|zlib$)|@octokit/|@actions/|probot)",
    message: `src/${layer} does no I/O.`,
  });
  return {
    "no-restricted-imports": ["error", { patterns }],
    "no-restricted-globals": ["error", "process", "fetch", "console", "setTimeout"],
    "no-restricted-syntax": [
      "error",
      {
        selector:
          "NewExpression[callee.name='Date'][arguments.length=0], MemberExpression[object.name='Date'][property.name='now']",
        message: "The time is a fact: take it as an argument.",
      },
    ],
  };
}

export default ts.config(
  { ignores: ["dist", "coverage", "src/formats/generated"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { "no-unused-vars": ["error", { ignoreRestSiblings: true }] } },
  {
    files: ["src/**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "no-unused-vars": "off",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  ...Object.entries(LAYERS).map(([layer, allowed]) => ({
    files: [`src/${layer}/**/*.ts`],
    rules: layerRules(layer, allowed),
  })),
);
