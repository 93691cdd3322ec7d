import { memo } from "../support/memo.ts";
import type { Asking } from "./asking.ts";
import type { Entry } from "./entries.ts";
import { credit } from "./query.ts";
import { type Leaning, usageOf } from "./subjects.ts";
import { type Signals, sum } from "./weigh.ts";

/** What a sentence leaves open, in several ways. Each list has a number for each thing asked, which is 0 if it is met. */
export type Gaps = Record<string, number[]>;

/** A near miss shares a question's subject but not its particular: the place, the buyer, the figure. */
export function gapFinder({ topics, wants }: Asking, asked: Leaning) {
  const sought = topics.map((topic) => {
    const { shares, rarity } = usageOf(topic.term);
    const typical = sum(Array.from(shares, ([subject, share]) => share * (asked.chances[subject] ?? 0)));
    return { ...topic, shares, usedBy: [...shares.keys()], rarity, cue: topic.weight * rarity * typical };
  });
  const cues = sum(sought.map(({ cue }) => cue)) || 1;

  return ({ terms }: Entry, leanings: Leaning[], unreached?: Map<string, number>): Gaps => {
    const open = sought.map((topic) => {
      const unmet = credit(topic.term, terms.context) ? 0 : 1;
      // A word that customers use for the sentence's own subject is only another wording.
      const usual = leanings.map(({ chances }) => topic.usedBy.reduce((total, at) => total + (chances[at] ?? 0), 0));
      const { term, cue, shares, rarity } = topic;
      return { term, cue, shares, rarity, unmet, foreign: unmet * topic.weight * (1 - Math.max(...usual)) };
    });
    return {
      cueUnmet: open.map(({ cue, unmet }) => (unmet * cue) / cues),
      strongCueUnmet: open.map(({ cue, unmet }) => unmet * cue),
      otherSubjectsWord: open.map(({ foreign, shares, rarity }) => (shares.size ? foreign * rarity : 0)),
      unknownWord: open.map(({ foreign, shares }) => (shares.size ? 0 : foreign)),
      priceUnmet: [Number(wants.includes("#price") && !terms.line.has("#price"))],
      figureUnmet: wants.map((kind) => Number(!terms.line.has(kind))),
      ...(unreached && { meaningUnmet: open.map(({ term, unmet }) => unmet * (unreached.get(term) ?? 0)) }),
    };
  };
}

/** A key that is put together anew takes longer to look up than its signal takes to work out. */
const namesOf = memo(4, (prefix: string) =>
  memo(16, (name: string) => ({ inAll: `${prefix}.${name}`, atWorst: `${prefix}.${name}.worst` })),
);

/** What none of some sentences meets: in all, and at worst. */
export function gapSignals(all: Gaps[], prefix: string): Signals {
  const signals: Signals = {};
  for (const [name, first] of Object.entries(all[0] ?? {})) {
    const left = first.map((gap, at) => Math.min(...all.map((gaps) => gaps[name]?.[at] ?? gap)));
    const { inAll, atWorst } = namesOf(prefix)(name);
    signals[inAll] = Math.log1p(sum(left));
    signals[atWorst] = Math.max(0, ...left);
  }
  return signals;
}
