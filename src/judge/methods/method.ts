import type { Claim, Flaw } from "../../formats/claim.js";
import type { ClaimSpec } from "../../formats/generated/types.js";
import type { Asker } from "../ask.js";
import type { Comment } from "../facts.js";
import type { Scene } from "../scene.js";
import type { Pull } from "../task.js";
import type { Outcome, Trust } from "../verdict.js";

/** What a method needs to judge a claim after the merge. */
export interface Aftermath {
  ask: Asker;
  now: number;
  pull: Pull;
  /** The branch whose CI speaks for the change, and its newest commits, with the merge itself if it is there. */
  branch: string;
  commits(): string[];
  landedAt: number;
  /** From when to look at what has happened: the landing, or the time that a person failed the claim. */
  since: number;
  /** Evidence from before this time does not count. */
  notBefore: number;
  /** The tracking issue and its comments. */
  issue?: number;
  comments: readonly Comment[];
  containsMerge(commit: string): boolean;
}

/** One way to verify a claim. It owns its queries, its trust and its words. */
export interface Method<Key extends keyof ClaimSpec, Options> {
  key: Key;
  trust: Trust;
  /** Only GitHub can show it, so in a checkout it reads `waiting`. */
  onGitHub: boolean;
  /** Beside one of these methods, this one is only the author's rehearsal of it. */
  rehearsalOf?: readonly (keyof ClaimSpec)[];
  /** The long form of what the contract says. */
  options(spec: NonNullable<ClaimSpec[Key]>): Options;
  flaws?(options: Options, claim: Claim): Flaw[];
  /** What would meet it, as a noun phrase. */
  wants(options: Options): string;
  judge(options: Options, claim: Claim, scene: Scene): Outcome;
  afterMerge?(options: Options, claim: Claim, aftermath: Aftermath): Outcome;
  isLoosened(before: Options, after: Options): boolean;
}

/** A method, with what one claim says of it. */
export interface ClaimMethod {
  key: keyof ClaimSpec;
  trust: Trust;
  onGitHub: boolean;
  rehearses: boolean;
  wants: string;
  flaws(): Flaw[];
  judge(scene: Scene): Outcome;
  afterMerge?: (aftermath: Aftermath) => Outcome;
  isLoosenedBy(other: Claim): boolean;
}

export function register<Key extends keyof ClaimSpec, Options>(
  method: Method<Key, Options>,
): { key: Key; on(claim: Claim): ClaimMethod | undefined } {
  const { key, trust, onGitHub } = method;
  const optionsIn = (claim: ClaimSpec): Options | undefined => {
    const spec = claim[key];
    return spec ? method.options(spec) : undefined;
  };
  return {
    key,
    on(claim) {
      const options = optionsIn(claim);
      if (options === undefined) return undefined;
      return {
        key,
        trust,
        onGitHub,
        rehearses: method.rehearsalOf?.some((other) => claim[other] !== undefined) ?? false,
        wants: method.wants(options),
        flaws: () => method.flaws?.(options, claim) ?? [],
        judge: (scene) => method.judge(options, claim, scene),
        afterMerge: method.afterMerge?.bind(method, options, claim),
        isLoosenedBy(other) {
          const after = optionsIn(other);
          return after === undefined || method.isLoosened(options, after);
        },
      };
    },
  };
}

/** The flaw of an option that only has a meaning after the merge. */
export const postMergeOnly = (key: string, value: unknown, claim: Claim): Flaw[] =>
  value === undefined || claim.horizon === "post-merge"
    ? []
    : [
        {
          path: [key],
          message: `\`${key}\` means nothing before the merge.`,
          fix: "Add `horizon: post-merge`, or remove it.",
        },
      ];
