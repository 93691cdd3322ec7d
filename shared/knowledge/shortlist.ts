import { memo } from "../support/memo.ts";
import { once } from "../support/once.ts";
import { askingOf } from "./asking.ts";
import type { Entry } from "./entries.ts";
import { wordingsOf } from "./facets.ts";
import { withholds } from "./figures.ts";
import { type Gaps, gapFinder, gapSignals } from "./gaps.ts";
import { matchWords } from "./keywords.ts";
import type { Question } from "./knowledge.ts";
import type { MeaningIndex } from "./meaning.ts";
import { type Line, type Section, withLead } from "./pages/sections.ts";
import { QUESTION_CHARS } from "./query.ts";
import { speller } from "./spelling.ts";
import { type Leaning, leaningOf, subjectSignals, subjects } from "./subjects.ts";
import { wordsOf } from "./terms.ts";
import { fitted, tierFit, tiersAsked } from "./tiers.ts";
import type { Signals } from "./weigh.ts";
import { wordingOf } from "./wording.ts";

/** How many entries words and meaning each put forward for a closer look. */
const SIZE = 24;
/** In log-odds, for an entry under a heading that names a tier. */
const TIER_BIAS = { own: 1, any: 0, other: -1 };

const exampleWords = once(() =>
  [...new Set(subjects().flatMap(({ asks, says }) => [...asks, ...says].flatMap(wordsOf)))].join(" "),
);

const byWords = new WeakMap<Entry, Leaning[]>();

function leaningsByWords(entry: Entry): Leaning[] {
  const leanings = byWords.get(entry) ?? wordingsOf(entry).map((wording) => leaningOf(wording));
  byWords.set(entry, leanings);
  return leanings;
}

export interface Contender {
  entry: Entry;
  signals: Signals;
  gaps: Gaps;
  /** It does not give the amount or the limit that was asked for outright. */
  withholds: boolean;
  bias: number;
  /** The lines of its section that may be quoted to this customer. */
  lines: Line[];
}

export interface Shortlist {
  /** What it was measured by. Each way has its own weights. */
  by: "words" | "meaning";
  contenders: Contender[];
}

/** The pages as they are for someone of some tiers. */
function viewOf(sections: Section[], fit: ReturnType<typeof tierFit>) {
  const quotable = new Map(sections.map((section) => [section, fitted(section.lines, fit)]));
  const biases = new Map(sections.map((section) => [section, TIER_BIAS[fit(section.headings.join(" "))]]));
  return { quotable, biases, kept: new Set([...quotable.values()].flat()) };
}

/** Measures the entries that might answer a question. All of a shop's pages are searched as one, so scores compare. */
export function shortlister(
  entries: Entry[],
  tiers: string[],
  meanings?: MeaningIndex,
): (question: Question) => Promise<Shortlist> {
  const sections = [...new Set(entries.map(({ section }) => section))];
  const written = sections.flatMap(({ headings, lines }) => [...headings, ...lines.map(withLead)]);
  const respell = speller(`${written.join(" ")} ${exampleWords()}`);
  const viewFor = memo(16, (asked: string) => viewOf(sections, tierFit(JSON.parse(asked), tiers)));

  return async ({ text, tier }) => {
    const asking = askingOf(respell(wordsOf(text.slice(0, QUESTION_CHARS)).join(" ")));
    if (asking.terms.size === 0) return { by: "words", contenders: [] };
    const { quotable, biases, kept } = viewFor(JSON.stringify(tiersAsked({ text: asking.whole, tier }, tiers)));
    const { ranked, measure } = matchWords(
      entries.filter(({ line }) => kept.has(line)),
      asking,
    );
    // When the embedding model fails, the words still answer.
    const near = await meanings?.match(asking, ranked.slice(0, SIZE), SIZE).catch(() => undefined);
    const asked = near?.leaning ?? leaningOf(wordingOf(asking.whole));
    const gapsOf = gapFinder(asking, asked);

    const contenders = (near ? [...near.entries.keys()] : ranked.slice(0, 2 * SIZE))
      .filter(({ line }) => kept.has(line))
      .map((entry) => {
        const { signals, unreached, leanings = leaningsByWords(entry) } = near?.entries.get(entry) ?? {};
        const gaps = gapsOf(entry, leanings, unreached);
        return {
          entry,
          gaps,
          withholds: withholds(asking, entry),
          lines: quotable.get(entry.section) ?? [],
          bias: biases.get(entry.section) ?? 0,
          signals: Object.assign(measure(entry), subjectSignals(asked, leanings), gapSignals([gaps], "line"), signals),
        };
      });
    return { by: near ? "meaning" : "words", contenders };
  };
}
