import { isFiller, type Turn } from "../formats/attribution.js";
import type { BoundedLoop, CritiqueDisposition, DelegatedSubagent, Stamp } from "../formats/generated/types.js";
import { list, unique } from "../formats/lists.js";
import { clip } from "../formats/words.js";
import { type Citation, citation, citedPartsOf, fileCited, isPathLike } from "./collaboration/cited.js";
import { type Lack, lackOf } from "./collaboration/critiques.js";
import { admitsSelfReview } from "./collaboration/independence.js";
import type { Helper } from "./collaboration/parts.js";
import { type Account, teamOf } from "./collaboration/team.js";
import { readsAsTranscript } from "./collaboration/transcripts.js";
import { whyTaskStampIsStale } from "./freshness.js";
import { linkTo } from "./links.js";
import { passes } from "./methods/agent-review.js";
import type { Scene } from "./scene.js";

export interface FileLink {
  path: string;
  exists: boolean;
  url?: string;
}

export interface StampSummary extends Pick<Stamp, "sha" | "at"> {
  fresh: boolean;
  /** The stamp that it had before it was renewed. */
  first?: Pick<Stamp, "sha" | "at">;
}

type Shown = "role" | "agent" | "delegatedBy" | "permissions" | "verdict" | "summary" | "worktree";

export interface HelperSummary extends Pick<DelegatedSubagent, Shown> {
  /** Its transport, delegation boundary and context boundary, as far as they are known. */
  boundaries: string[];
  selfReview: boolean;
  /** It gave a verdict, and that was not a pass. */
  objects: boolean;
  artifact?: FileLink;
  stamp?: StampSummary;
}

export interface CritiqueSummary extends Omit<CritiqueDisposition, "kind" | "version"> {
  lacks?: Lack;
}

export interface LoopSummary extends Pick<BoundedLoop, "loopType" | "iterationsRun" | "maxIterations" | "exitReason"> {
  remainingFindings: string[];
}

/** What a reviewer is shown of who helped. All of it is self-reported. */
export interface CollaborationSummary {
  mode: string;
  reason?: string;
  implementers: string[];
  /** Unresolved first. */
  critiques: CritiqueSummary[];
  dissent: string[];
  syntheses: (string | FileLink)[];
  helpers: HelperSummary[];
  /** The rows of a description's role matrix, and its role passes. */
  turns: Pick<Turn, "role" | "agent" | "contextBoundary" | "independence" | "status">[];
  disclosures: string[];
  loops: LoopSummary[];
  /** One for each collaboration record with helpers; null where it has none. */
  stamps: (StampSummary | null)[];
}

/** The report must not spread a transcript that a record should not have held. */
const quoted = (text: string): string => (readsAsTranscript(text) ? "(a transcript, left out)" : clip(text, 600));

const said = (text: string | undefined): string | undefined =>
  text === undefined || isFiller(text) ? undefined : quoted(text);

const allSaid = (texts: readonly (string | undefined)[]): string[] => unique(texts.flatMap((text) => said(text) ?? []));

function fileLink(scene: Scene, cited: Citation): FileLink {
  const file = fileCited(scene, cited);
  return { path: file?.path ?? cited.written, exists: !!file, url: file && linkTo(scene.task, { file: file.path }) };
}

const stampSummary = (scene: Scene, stamp: Stamp, first?: Stamp): StampSummary => ({
  sha: stamp.sha,
  at: stamp.at,
  fresh: whyTaskStampIsStale(scene, stamp) === undefined,
  first: first && { sha: first.sha, at: first.at },
});

function helperSummary(scene: Scene, row: Helper): HelperSummary {
  const { data } = row;
  const { role, agent = data.executor, delegatedBy, permissions, verdict, worktree, artifact = "", stamp } = data;
  return {
    role,
    agent,
    delegatedBy,
    permissions,
    verdict,
    worktree,
    boundaries: allSaid([data.transport, data.delegationBoundary, data.contextBoundary]),
    selfReview: admitsSelfReview(data),
    objects: verdict !== undefined && !passes(data),
    summary: said(data.summary),
    stamp: stamp && stampSummary(scene, stamp),
    artifact: isFiller(artifact) ? undefined : fileLink(scene, citation(row, "artifact", artifact)),
  };
}

function synthesisOf(scene: Scene, account: Account): (string | FileLink)[] {
  const { synthesis } = account.data;
  if (typeof synthesis !== "string") return [];
  return isPathLike(synthesis) ? [fileLink(scene, citation(account, "synthesis", synthesis))] : allSaid([synthesis]);
}

const OPEN_FIRST: CritiqueDisposition["status"][] = ["blocker", "rejected", "deferred-follow-up", "accepted"];

function critiqueSummaries(critiques: readonly CritiqueDisposition[]): CritiqueSummary[] {
  const summaries = critiques.map((critique) => {
    const { finding, status, reason, raisedBy, followUp } = critique;
    return { finding: quoted(finding), status, reason: said(reason), raisedBy, followUp, lacks: lackOf(critique) };
  });
  return [...new Map(summaries.map((each) => [JSON.stringify(each), each])).values()].sort(
    (a, b) => Number(!a.lacks) - Number(!b.lacks) || OPEN_FIRST.indexOf(a.status) - OPEN_FIRST.indexOf(b.status),
  );
}

/** Nothing for a single agent that has nothing to tell: a summary makes the gate post its comment. */
export function collaborationSummaryOf(scene: Scene): CollaborationSummary | undefined {
  const { ask } = scene;
  const team = teamOf(scene);
  const { accounts, attributions, implementers } = team;
  const turns = attributions.flatMap((each) =>
    each.agentMode?.value === "multi-agent" || each.turns.some(({ independence }) => independence === "independent")
      ? each.turns
      : [],
  );
  const dissent = allSaid(accounts.flatMap(({ data }) => list(data.dissent)));
  const leftOpen = team.loops.flatMap(({ data }) => allSaid(list(data.remainingFindings)));
  if ([team.helpers, team.critiques, turns, dissent, leftOpen].every(({ length }) => length === 0)) return undefined;

  const [helpers, syntheses, stamps, cited] = ask.all(
    () => ask.each(team.helpers, (row) => helperSummary(scene, row)),
    () => accounts.flatMap((account) => synthesisOf(scene, account)),
    () =>
      ask.each(
        accounts.filter((account) => account.helpers.length > 0),
        ({ data: { stamp, firstStamp } }) => (stamp ? stampSummary(scene, stamp, firstStamp) : null),
      ),
    () => citedPartsOf(scene),
  );
  const modes = unique([
    ...accounts.map(({ data }) => data.collaborationMode),
    ...(accounts.length > 0 ? [] : team.claimedModes.map(({ value }) => value)),
  ]);
  const decisions = [...team.syntheses, ...cited.syntheses].map(
    ({ data }) => `${data.decision.replace(/\.$/, "")}. ${data.rationale}`,
  );
  const isShared = turns.length > 0 && modes.every((mode) => mode === "single-agent");
  return {
    mode: isShared ? "multi-agent" : modes.join(" and ") || (helpers.length > 0 ? "not stated" : "single-agent"),
    reason: allSaid(accounts.map(({ data }) => data.reason)).join("; ") || undefined,
    implementers,
    critiques: critiqueSummaries([...team.critiques, ...cited.critiques].map(({ data }) => data)),
    dissent,
    syntheses: [...allSaid(decisions), ...syntheses],
    helpers,
    turns: turns.map(({ role, agent, contextBoundary, independence, status }) => ({
      role,
      agent,
      contextBoundary,
      independence,
      status,
    })),
    disclosures: allSaid([...attributions, ...turns].map(({ disclosure }) => disclosure)),
    loops: team.loops.map(({ data: { loopType, iterationsRun, maxIterations, exitReason, remainingFindings } }) => ({
      loopType,
      iterationsRun,
      maxIterations,
      exitReason: said(exitReason),
      remainingFindings: allSaid(list(remainingFindings)),
    })),
    stamps,
  };
}
