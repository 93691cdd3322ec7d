import { flowNamed } from "../../../../flows/index.ts";
import type { Intent } from "../../../../shared/contracts/reply.ts";
import type { Embedder } from "../../../../shared/embeddings/embedder.ts";
import type { Slots } from "../../../../shared/findings/question.ts";
import { learnWords, withFrames } from "../../../../shared/learning/lexical.ts";
import { softmax } from "../../../../shared/learning/softmax.ts";
import { learnSpelling } from "../../../../shared/learning/spelling.ts";
import { digest } from "../../../../shared/support/ids.ts";
import type { Kind, Lesson } from "./examples.ts";
import { inPlainWords, learnMeaning } from "./meaning.ts";

export interface Guess extends Kind {
  intent: Intent;
  /** The chance that the intent is right, whatever the flow and the topic. */
  confidence: number;
  /** The chance of each flow. */
  chances: Record<string, number>;
  /** What it said of a parcel, where it has been recast as a claim. */
  reported?: Slots["reported"];
}

export type Classify = (texts: string[]) => Promise<Guess[]>;

export interface Classifiers {
  byWords: Classify;
  /** By words and meaning together. It fails when the embedder does. */
  byBoth?: Classify;
}

/** What each score is multiplied by, chosen so that confidence matches accuracy. */
const WEIGHTS = { wordsAlone: 1.2, words: 0.5, meaning: 15 };

const intentOf = ({ flow }: Kind): Intent => (flow ? flowNamed(flow).intent : "other");

const intentKey = (kind: Kind): string => `${intentOf(kind)} ${kind.specialist ?? ""}`;

/** The likeliest intent, and the likeliest of its labels. */
function guessFrom(scores: Float64Array, lessons: Lesson[]): Guess {
  const chances = softmax(scores);
  const options = lessons.map(({ kind }, label) => ({ kind, key: intentKey(kind), chance: chances[label] ?? 0 }));
  const byIntent: Record<string, number> = {};
  const byFlow: Record<string, number> = {};
  for (const { kind, key, chance } of options) {
    byIntent[key] = (byIntent[key] ?? 0) + chance;
    if (kind.flow) byFlow[kind.flow] = (byFlow[kind.flow] ?? 0) + chance;
  }
  const { kind, confidence } = options
    .sort((a, b) => b.chance - a.chance)
    .map(({ kind, key }) => ({ kind, confidence: byIntent[key] ?? 0 }))
    .reduce((best, guess) => (guess.confidence > best.confidence ? guess : best));
  return { ...kind, intent: intentOf(kind), chances: byFlow, confidence };
}

let last: { key: string; words: ReturnType<typeof learnWords>; respell: ReturnType<typeof learnSpelling> } | undefined;

/** Shops with the same lessons share one model. */
function learntFrom(groups: string[][]): NonNullable<typeof last> {
  const key = digest(groups);
  if (last?.key !== key)
    last = { key, words: learnWords(groups.map(withFrames)), respell: learnSpelling(groups.flat()) };
  return last;
}

export async function trainClassifiers(lessons: Lesson[], embedder?: Embedder): Promise<Classifiers> {
  const groups = lessons.map(({ texts }) => texts);
  const { words, respell } = learntFrom(groups);
  const wordScores = (text: string, weight: number): Float64Array =>
    words(respell(text)).map((score) => score * weight);
  const byWords: Classify = async (texts) =>
    texts.map((text) => guessFrom(wordScores(text, WEIGHTS.wordsAlone), lessons));
  if (!embedder) return { byWords };

  // An embedding service that is down at the start is tried again with each message.
  let meaning = await learnMeaning(groups, embedder).catch(() => undefined);
  const byBoth: Classify = async (texts) => {
    const vectors = await embedder.embed(texts.map(respell).map(inPlainWords));
    meaning ??= await learnMeaning(groups, embedder);
    return vectors.map(meaning).map((closeness, index) => {
      const lexical = wordScores(texts[index] ?? "", WEIGHTS.words);
      const scores = lexical.map((score, label) => score + (closeness[label] ?? 0) * WEIGHTS.meaning);
      return guessFrom(scores, lessons);
    });
  };
  return { byWords, byBoth };
}
