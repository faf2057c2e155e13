import { type Document, isObject, type Parsed, parseJson, parseYaml, type Path } from "./document.js";
import { published } from "./generated/published.js";
import type { Formats } from "./generated/types.js";
import { LIMITS } from "./limits.js";
import { fencedBlocks } from "./markdown.js";
import type { Place, Problem } from "./problem.js";
import { conform } from "./schema.js";
import { code, either, suggest } from "./words.js";

export type RecordKind = Exclude<keyof Formats, "contract">;

export interface RecordOf<Kind extends RecordKind> {
  kind: Kind;
  data: Formats[Kind];
  /** Where the record, or a value inside it, stands. */
  place(path?: Path): Place;
}

export type TaskRecord = { [Kind in RecordKind]: RecordOf<Kind> }[RecordKind];

export interface Reading {
  records: TaskRecord[];
  problems: Problem[];
}

export const RECORDS_FOLDER = ".doneness";

const KINDS = Object.keys(published).filter((kind) => kind !== "contract") as RecordKind[];

export const isRecordFile = (path: string): boolean => /\.(jsonl?|ya?ml)$/i.test(path);

export const ofKind = <Kind extends RecordKind>(records: readonly TaskRecord[], kind: Kind): RecordOf<Kind>[] =>
  records.filter((record) => record.kind === kind) as RecordOf<Kind>[];

export const mergeReadings = (readings: readonly Reading[]): Reading => ({
  records: readings.flatMap((reading) => reading.records),
  problems: readings.flatMap((reading) => reading.problems),
});

function kindOf(document: Document): RecordKind | Problem {
  const kinds = either(KINDS.map(code));
  if (!isObject(document.data)) {
    const message = document.data === null ? "The record is empty." : "A record must be a mapping of keys to values.";
    return { message, fix: `Start it with \`kind\` (${kinds}) and \`version: 1\`, or remove it.`, line: 1 };
  }
  const written = Object.entries(document.data).find(([key]) => key.trim().toLowerCase() === "kind")?.[1];
  if (typeof written !== "string") {
    const fix = `Add \`kind\` (${kinds}) and \`version: 1\`. If this is no record, move it out of the records folder.`;
    return { message: "The record does not say what kind it is.", fix, line: document.lineOf([]) };
  }
  return (
    KINDS.find((kind) => kind === written.trim().toLowerCase()) ?? {
      message: `${code(written)} is not a kind of record.`,
      fix: suggest(written, KINDS),
      line: document.lineOf(["kind"]),
    }
  );
}

/** Reads one record that starts after `linesBefore` lines of its file, description or comment. */
function readRecord(parsed: Parsed, where: Place, linesBefore = 0): Reading {
  const at = (line = 1): Place => ({ ...where, line: line + linesBefore });
  const placed = (problems: Problem[]): Problem[] => problems.map((problem) => ({ ...problem, ...at(problem.line) }));
  if ("problem" in parsed) return { records: [], problems: placed([parsed.problem]) };
  const { document } = parsed;
  const kind = kindOf(document);
  if (typeof kind !== "string") return { records: [], problems: placed([kind]) };
  const { value, problems } = conform(kind, document);
  const record = { kind, data: value, place: (path: Path = []) => at(document.lineOf(path)) } as TaskRecord;
  return { records: value ? [record] : [], problems: placed(problems) };
}

function readLines(text: string, where: Place, { linesBefore = 0, inherited = "" }): Reading {
  const notOurs = new Set(inherited.split("\n").map((line) => line.trim()));
  const readings: Reading[] = [];
  let problems = 0;
  for (const [index, line] of text.split("\n").entries()) {
    if (line.trim() === "" || notOurs.has(line.trim())) continue;
    const parsed = parseJson(line);
    const reading = readRecord(
      "problem" in parsed ? { problem: brokenLine(line) } : parsed,
      where,
      linesBefore + index,
    );
    readings.push(reading);
    problems += reading.problems.filter((problem) => !problem.minor).length;
    if (problems >= LIMITS.problemsPerFile) break;
  }
  return mergeReadings(readings);
}

function brokenLine(line: string): Problem {
  if (/^([<=>|])\1{6}/.test(line)) {
    return {
      message: "This line is a merge conflict marker.",
      fix: "Delete the markers, and keep the lines of both sides.",
    };
  }
  return {
    message: "This line is not one whole JSON record: it may have been cut short by a crash.",
    fix: "Delete this line and keep the others. If it recorded a run, do that run again.",
  };
}

/** `inherited` is the same ledger as it stands on the base branch: those lines are not the task's. */
export function readRecordFile(file: string, text: string, inherited = ""): Reading {
  if (/\.jsonl$/i.test(file)) return readLines(text, { file }, { inherited });
  return readRecord(/\.json$/i.test(file) ? parseJson(text) : parseYaml(text), { file });
}

/** Reads the fenced `doneness` blocks of a description or a comment. */
export function readMarkdownRecords(markdown: string, where: Place): Reading {
  const blocks = /doneness/i.test(markdown) ? fencedBlocks(markdown) : [];
  return mergeReadings(
    blocks
      .filter((block) => block.words.includes("doneness"))
      .map(({ text, line }) => {
        const isLedger = /^\{".*\}[ \t]*\n\s*\{"/.test(text);
        return isLedger ? readLines(text, where, { linesBefore: line }) : readRecord(parseYaml(text), where, line);
      }),
  );
}
