import type { Rule } from "../rule.js";
import { collaborationSummaryMissing } from "./collaboration-summary-missing.js";
import { councilOfOne } from "./council-of-one.js";
import { critiqueUnresolved } from "./critique-unresolved.js";
import { environmentUnbounded } from "./environment-unbounded.js";
import { helperBoundaryMissing } from "./helper-boundary-missing.js";
import { helperSummaryMissing } from "./helper-summary-missing.js";
import { helpersMissing } from "./helpers-missing.js";
import { loopOverrun } from "./loop-overrun.js";
import { loopUnbounded } from "./loop-unbounded.js";
import { modeMismatch } from "./mode-mismatch.js";
import { recordStale } from "./record-stale.js";
import { reviewNotIndependent } from "./review-not-independent.js";
import { sharedWorktreeWriters } from "./shared-worktree-writers.js";
import { synthesisMissing } from "./synthesis-missing.js";
import { transcriptCommitted } from "./transcript-committed.js";

export const COLLABORATION_RULES: readonly Rule[] = [
  helpersMissing,
  councilOfOne,
  modeMismatch,
  helperBoundaryMissing,
  helperSummaryMissing,
  sharedWorktreeWriters,
  loopUnbounded,
  loopOverrun,
  environmentUnbounded,
  reviewNotIndependent,
  synthesisMissing,
  critiqueUnresolved,
  transcriptCommitted,
  collaborationSummaryMissing,
  recordStale,
];
