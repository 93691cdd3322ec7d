import { once } from "../../../shared/support/once.ts";
import { clip } from "../../../shared/support/text.ts";
import { LONGEST_TEXT } from "./clause.ts";
import { CONFIDENCE } from "./confidence.ts";
import { readerLines } from "./learning/data.ts";
import { examplesOf, learnLabels } from "./learning/phrases.ts";

const replies = once(() =>
  learnLabels({
    again: readerLines("after-code", "again.txt"),
    no_mailbox: readerLines("after-code", "no_mailbox.txt"),
    asks_else: [...readerLines("after-code", "other.txt"), ...examplesOf(() => true, 6)],
  }),
);

/** What a guest who has been sent a code says about it: that it has not come, or that they cannot get at it. */
export function afterCode(text: string): "again" | "no_mailbox" | undefined {
  const { label, chances } = replies().classify(clip(text, LONGEST_TEXT));
  return label !== "asks_else" && chances[label] >= CONFIDENCE.answer ? label : undefined;
}
