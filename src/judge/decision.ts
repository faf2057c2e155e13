import { code, listed } from "../formats/words.js";
import {
  type ClaimResult,
  type Decision,
  type Finding,
  needsWork,
  type State,
  type Verdict,
  type VerdictKind,
} from "./verdict.js";

/** The ids of the required claims, and of the rules, that stand in the way at each verdict. */
export function obstacles(kind: VerdictKind, claims: readonly ClaimResult[], findings: readonly Finding[]): string[] {
  const named = (isState: (state: State) => boolean, severity?: Finding["severity"]): string[] => [
    ...claims.filter((claim) => claim.required && isState(claim.state)).map((claim) => claim.id),
    ...new Set(findings.filter((finding) => finding.severity === severity).map((finding) => finding.rule)),
  ];
  if (kind === "not-done") return named(needsWork, "error");
  if (kind === "blocked") return named((state) => state === "blocked", "blocked");
  return kind === "waiting" ? named((state) => state === "waiting") : [];
}

export function verdictKind(claims: readonly ClaimResult[], findings: readonly Finding[], draft: boolean): VerdictKind {
  const kind = (["not-done", "blocked", "waiting"] as const).find(
    (each) => obstacles(each, claims, findings).length > 0,
  );
  return kind ?? (draft ? "waiting" : "done");
}

/** Advice on what to do now. It is never acted on. */
export function decide({
  verdict,
  horizon,
  claims,
  findings,
}: Pick<Verdict, "verdict" | "horizon" | "claims" | "findings">): Decision {
  const names = listed(obstacles(verdict, claims, findings).map(code));
  if (verdict === "not-done") return { action: "continue", reason: `There is work to do on ${names}.` };
  if (verdict === "blocked")
    return { action: "blocked", reason: `${names} cannot be verified until what is lacking is there.` };
  if (names !== "") return { action: "wait", reason: `Nothing is left to do but wait for ${names}.` };
  if (horizon === "iteration" || horizon === "milestone") {
    return {
      action: "continue",
      reason: `All that is due at ${horizon} holds, but only the merge horizon can end the work.`,
    };
  }
  return { action: "stop", reason: "Every claim that is due is settled." };
}
