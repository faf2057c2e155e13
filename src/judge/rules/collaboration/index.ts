import type { Rule } from "../rule.js";
import { helpersMissing } from "./helpers-missing.js";

export const COLLABORATION_RULES: readonly Rule[] = [helpersMissing];
