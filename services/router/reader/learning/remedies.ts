import { singular } from "../../../../shared/commerce/naming.ts";
import { Remedy } from "../../../../shared/contracts/reply.ts";
import { once } from "../../../../shared/support/once.ts";
import { wordsIn } from "../text/tokens.ts";
import { readerLines } from "./data.ts";

/** A remedy that a phrase calls by name. Its words run from `from` up to `to`. */
export interface NamedRemedy {
  remedy: Remedy;
  from: number;
  to: number;
}

const names = once(() =>
  readerLines("remedies", "names.txt")
    .map((line) => line.split(", "))
    .flatMap((group) => group.map((name) => ({ remedy: Remedy.parse(group[0]), words: wordsIn(name).map(singular) })))
    .sort((a, b) => b.words.length - a.words.length),
);

/** In the order written. Where two overlap, the longer holds: "credit card" is no credit. */
export function remediesNamedIn(phrase: string): NamedRemedy[] {
  const said = wordsIn(phrase).map(singular);
  const found: NamedRemedy[] = [];
  for (const { remedy, words } of names()) {
    for (let from = 0; from < said.length; from++) {
      if (said[from] !== words[0] || words.some((word, at) => said[from + at] !== word)) continue;
      const to = from + words.length;
      if (found.every((other) => other.to <= from || to <= other.from)) found.push({ remedy, from, to });
    }
  }
  return found.sort((a, b) => a.from - b.from);
}
