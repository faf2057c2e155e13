import type { Rule } from "../rule.js";

export const HANDOFF_RULES: readonly Rule[] = [];
