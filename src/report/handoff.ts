import type { Verdict } from "../judge/verdict.js";
import type { Section } from "./layout.js";

export const adviceSections: (verdict: Verdict) => Section[] = () => [];

export const handoffSections: (verdict: Verdict) => Section[] = () => [];

export const handoffLines: (verdict: Verdict) => string[] = () => [];
