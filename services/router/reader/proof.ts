import { once } from "../../../shared/support/once.ts";
import { clip } from "../../../shared/support/text.ts";
import { LONGEST_TEXT } from "./clause.ts";
import { CONFIDENCE } from "./confidence.ts";
import { readerLines } from "./learning/data.ts";
import { examplesOf, learnLabels } from "./learning/phrases.ts";

/** What a guest says of the proof that they were asked for. The same words mean other things after each question. */

const lines = (name: string): string[] => readerLines("proof", `${name}.txt`);
const others = (): string[] => [...lines("other"), ...examplesOf(() => true, 6)];

const onCode = once(() =>
  learnLabels({ again: lines("again"), no_mailbox: lines("no_mailbox"), about: lines("about_code"), other: others() }),
);
const onNumber = once(() => learnLabels({ no_number: lines("no_number"), other: others() }));

/** That the code has not come, that they cannot get at it, or anything else about it. */
export function afterCode(text: string): "again" | "no_mailbox" | "about" | undefined {
  const { label, chances } = onCode().classify(clip(text, LONGEST_TEXT));
  return label !== "other" && chances[label] >= CONFIDENCE.answer ? label : undefined;
}

export const lacksNumber = (text: string): boolean =>
  onNumber().classify(clip(text, LONGEST_TEXT)).chances.no_number >= CONFIDENCE.furtherRequest;
