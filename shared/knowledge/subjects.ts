import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { once } from "../support/once.ts";
import { packagePath } from "../support/paths.ts";
import { parseYaml } from "../support/yaml.ts";
import { wordsOf } from "./terms.ts";
import { cosinesTo, rarityIn } from "./tf-idf.ts";
import { type Signals, softmax } from "./weigh.ts";
import { isPair, wordingOf, worthOf } from "./wording.ts";

const SubjectFile = z.record(z.string(), z.object({ asks: z.array(z.string()), says: z.array(z.string()) }));
const FOLDER = packagePath("assets", "knowledge", "subjects");

/**
 * What customers ask shops about, with examples of the questions and of the answers. A question and a sentence that
 * share words may still be of different subjects, and two that share none may be of the same.
 */
export const subjects = once(() =>
  readdirSync(FOLDER)
    .sort()
    .flatMap((file) => Object.values(SubjectFile.parse(parseYaml(readFileSync(join(FOLDER, file), "utf8")))))
    .map(({ asks, says }) => ({ asks: asks.map((text) => `${wordsOf(text).join(" ")}?`), says })),
);

/** A subject has many sides, so its nearest example counts beside all of them together. */
export const blend = (together: number, nearest: number): number => 0.7 * together + 0.3 * nearest;

const lexicon = once(() => {
  const examples = subjects().map(({ asks, says }) => [...asks, ...says].map((text) => [...wordingOf(text)]));
  const documents = examples.map((each) => each.flat());
  const rareness = rarityIn(documents);
  const rarity = (feature: string): number => worthOf(feature) * rareness(feature);
  const owners = examples.flatMap((each, subject) => each.map(() => subject));
  const shares = new Map<string, Map<number, number>>();
  for (const [subject, terms] of documents.entries())
    for (const term of terms) {
      const uses = shares.get(term) ?? new Map<number, number>();
      shares.set(term, uses.set(subject, (uses.get(subject) ?? 0) + 1 / (examples[subject]?.length ?? 1)));
    }
  return {
    owners,
    shares,
    rarity,
    toSubjects: cosinesTo(documents, rarity),
    toExamples: cosinesTo(examples.flat(), rarity),
  };
});

/** The subjects whose examples use a term, each with the share that do, and how rare it is among them, up to 1. */
export function usageOf(term: string): { shares: Map<number, number>; rarity: number } {
  const { shares, rarity } = lexicon();
  return { shares: shares.get(term) ?? new Map(), rarity: rarity(term) / rarity("") };
}

function nearnessByWords(wording: Set<string>): number[] {
  const { owners, shares, toSubjects, toExamples } = lexicon();
  // Most pairs of words are new, and that says nothing.
  const terms = new Set([...wording].filter((feature) => !isPair(feature) || shares.has(feature)));
  const nearest = subjects().map(() => 0);
  for (const [example, cosine] of toExamples(terms)) {
    const subject = owners[example] ?? 0;
    nearest[subject] = Math.max(nearest[subject] ?? 0, cosine);
  }
  const together = toSubjects(terms);
  return nearest.map((cosine, subject) => blend(together.get(subject) ?? 0, cosine));
}

/** Cosines of words are smaller than those of meanings, so they count for more where they are all there is. */
const WORDS_SHARE = { alone: 1.8, besideMeaning: 0.5 };

/** How sharply a lead in nearness makes a subject the likelier. */
const SHARPNESS = 12;

/** How near a text is to each subject, and the chance that it is of each, in the order of `subjects`. */
export type Leaning = Record<"nearness" | "chances", number[]>;

export function leaningOf(wording: Set<string>, byMeaning?: number[]): Leaning {
  const share = WORDS_SHARE[byMeaning ? "besideMeaning" : "alone"];
  const nearness = nearnessByWords(wording).map((near, at) => share * near + (byMeaning?.[at] ?? 0));
  return { nearness, chances: softmax(nearness.map((near) => SHARPNESS * near)) };
}

function agreement(question: Leaning, sentence: Leaning) {
  let [same, near, nearest] = [0, 0, Number.NEGATIVE_INFINITY];
  for (let at = 0; at < question.chances.length; at++) {
    const chance = question.chances[at] ?? 0;
    const nearness = sentence.nearness[at] ?? 0;
    same += Math.sqrt(chance * (sentence.chances[at] ?? 0));
    near += chance * nearness;
    nearest = Math.max(nearest, nearness);
  }
  return { sameSubject: same, nearSubject: near, nearerOtherSubject: nearest - near };
}

/** `leanings` are those of a sentence under its heading, and then of its facets. */
export function subjectSignals(question: Leaning, leanings: Leaning[]): Signals {
  const each = leanings.map((leaning) => agreement(question, leaning));
  return Object.assign({}, each[0], {
    facetSameSubject: Math.max(...each.map(({ sameSubject }) => sameSubject)),
    facetNearSubject: Math.max(...each.map(({ nearSubject }) => nearSubject)),
    facetNearerOther: Math.min(...each.map(({ nearerOtherSubject }) => nearerOtherSubject)),
    familiarQuestion: Math.max(...question.nearness),
    plainQuestion: Math.max(...question.chances),
  });
}
