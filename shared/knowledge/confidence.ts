import { readFileSync } from "node:fs";
import { z } from "zod";
import { once } from "../support/once.ts";
import { packagePath } from "../support/paths.ts";
import { type Entry, headingOf } from "./entries.ts";
import { choose, render, withItsOwn } from "./excerpt.ts";
import { gapSignals } from "./gaps.ts";
import { CANDIDATES, type Found } from "./knowledge.ts";
import type { Contender, Shortlist } from "./shortlist.ts";
import { type Signals, softmax, sum, weigh } from "./weigh.ts";

export const WEIGHTS_FILE = packagePath("assets", "knowledge", "weights.json");

/** Log-odds. `rank` picks the likeliest sentence, and `trust` says whether even that one answers. */
const Weights = z.object({ rank: z.record(z.string(), z.number()), trust: z.record(z.string(), z.number()) });
export type Weights = z.output<typeof Weights>;

/** `bench/policy-fit.ts` writes them. */
export const shippedWeights = once(() =>
  z.object({ words: Weights, meaning: Weights }).parse(JSON.parse(readFileSync(WEIGHTS_FILE, "utf8"))),
);

/** Below this, the nearest passage is not an answer. Above it, one in 16 is wrong by meaning, and one in 10 by words. */
export const ANSWERS = { words: 0.55, meaning: 0.55 };

/** Below this, an answer is doubtful. Above it, about one in 65 is wrong by meaning, and one in 19 by words. */
const SURE = { words: 0.75, meaning: 0.85 };

/** A quote without the figure asked for is never sure. Too few questions are of this kind for a weight to be fitted. */
const WITHOUT_FIGURE = 0.65;

/** The share of their terms that two sentences have in common when they say the same. */
const REPEATS = 0.6;

function repeats({ terms: { line: one } }: Entry, { terms: { line: other } }: Entry): boolean {
  return [...one].filter((term) => other.has(term)).length > REPEATS * Math.max(one.size, other.size);
}

/** What would be quoted if a sentence were the answer. */
export interface Quote {
  entry: Entry;
  /** With the other lines of its section that may answer too. */
  text: string;
  /** With only what it cannot be quoted without. */
  alone: string;
  /** None of it gives the figure that was asked for. */
  withholds: boolean;
  signals: Signals;
}

/** The likeliest few sentences, the best first. */
export function quotesOf(contenders: Contender[], rank: Signals, count: number): Quote[] {
  const scores = contenders.map(({ signals, bias }) => weigh(signals, rank) + bias);
  const chances = softmax(scores);
  const ranked = contenders
    .map((contender, at) => ({ score: scores[at] ?? 0, chance: chances[at] ?? 0, ...contender }))
    .sort((a, b) => b.score - a.score);
  const fits = new Map(
    ranked.map(({ entry, chance, signals }) => [entry.line, { chance, met: signals.inSentence ?? 0 }]),
  );

  return ranked.slice(0, count).map(({ entry, lines, signals, score }) => {
    const chosen = choose(lines, entry.line, fits);
    // A page that says the same again is no rival.
    const agreeing = ranked.filter(
      (other) =>
        chosen.includes(other.entry.line) || (other.entry.source !== entry.source && repeats(entry, other.entry)),
    );
    const quoted = ranked.filter((other) => chosen.includes(other.entry.line));
    const left = gapSignals(
      quoted.map(({ gaps }) => gaps),
      "quote",
    );
    const share = Math.min(sum(agreeing.map(({ chance }) => chance)), 0.99);
    return {
      entry,
      text: render(chosen, headingOf(entry)),
      alone: render(withItsOwn(lines, lines.indexOf(entry.line)), headingOf(entry)),
      withholds: quoted.every(({ withholds }) => withholds),
      signals: Object.assign({}, signals, left, { rank: score, unrivalled: Math.log(share / (1 - share)), base: 1 }),
    };
  });
}

/** How likely a quote is to answer the question, from 0 to 1. */
export const confidence = ({ signals, withholds }: Quote, trust: Signals): number =>
  (withholds ? WITHOUT_FIGURE : 1) / (1 + Math.exp(-weigh(signals, trust)));

const firstOfEach = <T>(items: T[], keyOf: (item: T) => unknown): T[] =>
  items.filter((item, at) => items.findIndex((other) => keyOf(other) === keyOf(item)) === at);

export function judge({ by, contenders }: Shortlist, bar = ANSWERS[by], sure = SURE[by]): Found {
  const { rank, trust } = shippedWeights()[by];
  let score = 1;
  const quotes = quotesOf(contenders, rank, 2 * CANDIDATES).map((quote) => {
    // None is trusted more than a likelier one.
    score = Math.min(score * 0.999, confidence(quote, trust));
    return { cited: { source: quote.entry.source, heading: headingOf(quote.entry), score }, ...quote };
  });
  return {
    answers: firstOfEach(quotes, ({ entry }) => entry.section)
      .filter(({ cited }) => cited.score >= bar)
      .map(({ cited, text }) => ({ ...cited, text, ...(cited.score < sure && { isDoubtful: true }) })),
    candidates: firstOfEach(quotes, ({ alone }) => alone).map(({ cited, alone }) => ({ ...cited, text: alone })),
  };
}
