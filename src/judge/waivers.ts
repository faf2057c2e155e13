import type { Claim } from "../formats/claim.js";
import type { Waivers } from "../formats/generated/types.js";
import { groupBy, unique } from "../formats/lists.js";
import { sameName, suggest } from "../formats/words.js";
import { pathScope } from "./applicability.js";
import type { Asker } from "./ask.js";
import { REPAIR_CLAIM } from "./governing-contract.js";
import { isAmong, isMaintainer, peopleNamed } from "./people.js";
import type { Scene } from "./scene.js";
import { commandsOf, ignored, type Policy, type Said, type Signoff, signoffFor } from "./signoffs.js";
import type { Person } from "./task.js";
import type { Finding, Outcome } from "./verdict.js";

export function whyMayNotWaive(ask: Asker, waivers: Waivers | undefined, person: Person): string | undefined {
  if (waivers?.from === undefined)
    return isMaintainer(ask, person) ? undefined : "only a maintainer or an admin may waive";
  return isAmong(ask, waivers.from, person) ? undefined : `only ${peopleNamed(waivers.from)} may waive`;
}

function policyFor({ ask, contract }: Scene, target: string, claim?: Claim): Policy {
  const { waivers } = contract.settings;
  // A repair brings its own `waivers`, which therefore cannot say who may let it through.
  const refuses = (person: Person): string | undefined => {
    if (claim !== REPAIR_CLAIM) return whyMayNotWaive(ask, waivers, person);
    return ask.get("role", { login: person.login }) === "admin"
      ? undefined
      : "only an admin may waive the approval of a repair";
  };
  return { verb: "waive", target, scope: claim ? pathScope(claim) : {}, self: waivers?.self === true, refuses };
}

const waivedBy = ({ by, own, note }: Signoff): string => `Waived by ${by}${own ? ", on their own work" : ""}: ${note}`;

export function withWaiver(scene: Scene, claim: Claim, outcome: Outcome): Outcome {
  const { signoff, findings } = signoffFor(scene, policyFor(scene, claim.id, claim));
  if (!signoff) return { ...outcome, findings: [...(outcome.findings ?? []), ...findings] };
  return { state: "waived", why: waivedBy(signoff), link: signoff.link, by: signoff.by };
}

/** Turns the errors of each waived rule into notices that name the waiver. */
export function withRuleWaivers(scene: Scene, findings: readonly Finding[]): Finding[] {
  const rules = unique(findings.filter((finding) => finding.severity === "error").map((finding) => finding.rule));
  const waivers = new Map(scene.ask.each(rules, (rule) => [rule, signoffFor(scene, policyFor(scene, rule))] as const));
  const waive = (finding: Finding): Finding => {
    const signoff = finding.severity === "error" ? waivers.get(finding.rule)?.signoff : undefined;
    return signoff ? { ...finding, severity: "notice", waived: { by: signoff.by, reason: signoff.note } } : finding;
  };
  return [...findings.map(waive), ...[...waivers.values()].flatMap((waiver) => waiver.findings)];
}

/** Commands that name no verb or target that exists. A person's later command takes the place of their slip. */
export function strayCommands(scene: Scene, claims: readonly Claim[], rules: readonly string[]): Finding[] {
  const targets: Record<string, string[]> = {
    confirm: claims.filter((claim) => claim.confirm && claim.horizon !== "post-merge").map((claim) => claim.id),
    waive: [...claims.map((claim) => claim.id), ...rules],
  };
  const stray = (said: Said): Finding[] => {
    const { verb, target } = said;
    if (verb === "recheck") return [];
    const valid = Object.hasOwn(targets, verb) ? targets[verb] : undefined;
    if (!valid)
      return [
        ignored(
          said,
          "there is no such command on a pull request",
          suggest(verb, [...Object.keys(targets), "recheck"]),
        ),
      ];
    if (valid.some((name) => sameName(name, target))) return [];
    if (claims.some((claim) => sameName(claim.id, target) && claim.confirm)) {
      return [ignored(said, "that claim falls due after the merge", "Confirm it on the tracking issue then.")];
    }
    return [ignored(said, `there is nothing of that name to ${verb}`, suggest(target, valid))];
  };
  return [...groupBy(commandsOf(scene), (said) => said.comment.author.login).values()]
    .flatMap((own) => own.filter((said) => said.comment === own.at(-1)?.comment))
    .slice(-20)
    .flatMap(stray)
    .slice(-5);
}
