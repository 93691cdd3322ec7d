import { type Finding, say } from "../findings/findings.ts";
import { digest } from "../support/ids.ts";
import type { Dialogue } from "./dialogue.ts";

const isPadding = ({ kind }: Finding): boolean => kind === "memory.again" || kind.startsWith("again.");

/** The same for any two replies that say the same. */
export const gistOf = (findings: Finding[]): string =>
  digest(
    findings
      .filter((finding) => !isPadding(finding))
      .map(({ kind, values }) => JSON.stringify([kind, values]))
      .sort(),
  ).slice(0, 12);

const isChat = ({ kind }: Finding): boolean => kind.startsWith("smalltalk.") || kind === "message.nothing_more";

/** Rule 8: what to add to a reply that would otherwise be the last one again. The third time, a person is asked. */
export function againstRepeating(findings: Finding[], said: Dialogue["said"], handoffWaits: boolean): Finding[] {
  if (!said || said.digest !== gistOf(findings)) return [];
  const needsNoPerson = handoffWaits || findings.every((finding) => isChat(finding) || finding.declined);
  if (said.repeats === 1 && !needsNoPerson) return [say("again.stuck", {}, { handoff: "repeated" })];
  // Every other one goes out as it is, so no two in a row are alike.
  if (said.repeats % 2 === 1) return [];
  if (findings.every((finding) => isChat(finding) || finding.declined)) return [say("again.chat", {})];
  if (findings.some(({ question }) => question?.offer)) return [say("again.offer", {})];
  if (findings.some(({ question, asks }) => question ?? asks)) return [say("again.question", {})];
  return [say(handoffWaits ? "again.waiting" : "again.answer", {})];
}
