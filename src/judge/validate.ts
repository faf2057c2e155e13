import { posix } from "node:path";
import type { FileText } from "../formats/file.js";
import { LIMITS } from "../formats/limits.js";
import { isRecordFile, mergeReadings, readMarkdownRecords, readRecordFile, type Reading } from "../formats/records.js";
import { readContract, type Settings } from "./contract.js";
import { inOrder } from "./judge.js";
import { contractInvalid } from "./rules/contract-invalid.js";
import { findingsInRecords, findingsOf } from "./rules/index.js";
import type { Finding } from "./verdict.js";

export interface NamedFile {
  /** With forward slashes. */
  file: string;
  content: FileText;
}

export const isContractFile = (file: string): boolean => /^doneness\.ya?ml$/i.test(posix.basename(file));

export const sizeLimitOf = (file: string): number => (isContractFile(file) ? LIMITS.contractBytes : LIMITS.recordBytes);

function readingOf({ file, content }: NamedFile): Reading {
  if ("refused" in content) return { records: [], problems: [{ ...content.refused, file }] };
  if (isRecordFile(file)) return readRecordFile(file, content.text);
  if (/\.(md|markdown)$/i.test(file)) return readMarkdownRecords(content.text, { file });
  const fix = "Name a contract `doneness.yml`, end a record in .json, .jsonl, .yml or .yaml, and a description in .md.";
  return { records: [], problems: [{ file, message: "The name does not say what kind of file this is.", fix }] };
}

/** Applies the schemas, and the rules that need no repository. The records are taken to be those of one task. */
export function validate(files: readonly NamedFile[]): Finding[] {
  const contracts = files
    .filter(({ file }) => isContractFile(file))
    .map(({ file, content }) => readContract(file, content));
  const settings: Settings | undefined = contracts.find(({ contract }) => contract)?.contract?.settings;
  const reading = mergeReadings(files.filter(({ file }) => !isContractFile(file)).map(readingOf));
  return inOrder([
    ...findingsOf(
      contractInvalid,
      contracts.flatMap(({ problems }) => problems),
    ),
    ...findingsInRecords(reading, settings),
  ]);
}
