import { build } from "esbuild";
import { ROOT } from "./process.js";

/** GitHub's parser imports JSON in a way that Node refuses, so it is loaded through the bundler. */
async function loadParser() {
  const { outputFiles } = await build({
    stdin: { contents: 'export * from "@actions/workflow-parser";', resolveDir: ROOT },
    bundle: true,
    format: "iife",
    globalName: "parser",
    write: false,
  });
  return new Function(`${outputFiles[0].text}; return parser;`)();
}

let loading;

/** What GitHub's own parser finds wrong with a workflow file. */
export async function workflowErrors(text) {
  const { parseWorkflow, convertWorkflowTemplate, NoOperationTraceWriter } = await (loading ??= loadParser());
  const { context, value } = parseWorkflow({ name: "workflow.yml", content: text }, new NoOperationTraceWriter());
  if (value) await convertWorkflowTemplate(context, value);
  return context.errors.getErrors().map((error) => error.message);
}
