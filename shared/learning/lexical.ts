import { stemmer } from "stemmer";
import { learntOnce } from "./model-cache.ts";
import { type Features, fit, scorerOf } from "./softmax.ts";

const TOKEN = /#\d+|\p{Sc}|\d[\d.,]*|\p{L}+|[%*+=@]/gu;
const LETTERS = /^[a-z]/;
const GRAM_SIZES = [3, 4];

/** How much of a vector's length each kind of term takes. Their squares add up to one. */
const SHARES = { words: 0.6, pairs: 0.35, grams: 0.72 };
type Terms = Record<keyof typeof SHARES, string[]>;

/** Set around examples of every group, these words come to count for none. */
const FRAMES = [
  "I need help to *",
  "how do I get a * for my one",
  "can you tell me *",
  "* please help me",
  "can I have the * on this",
  "I am trying to check *",
  "what should my * be, is there any",
  "I want to know *",
  "I need to do * in our home",
];

const FEW_EXAMPLES = 15;

/** One example in four is also shown in a frame. A specialist's few bare phrases are each shown in four. */
export function withFrames(texts: string[]): string[] {
  const few = texts.length < FEW_EXAMPLES;
  const chosen = texts.flatMap((text, at) => (few ? [text, text, text, text] : at % 4 === 0 ? [text] : []));
  return [...texts, ...chosen.map((text, at) => FRAMES[at % FRAMES.length]?.split("*").join(text) ?? text)];
}

/** Lower-case words. Every order number is one word, and so is every other number, and every currency sign. */
const wordsOf = (text: string): string[] =>
  (text.toLowerCase().replaceAll("'", "").match(TOKEN) ?? []).map((token) =>
    LETTERS.test(token) ? token : token.replace(/\d[\d.,]*/, "0").replace(/\p{Sc}/u, "$"),
  );

/** Runs of letters, most of which survive a misspelling. */
function gramsOf(word: string): string[] {
  const marked = `<${word}>`;
  const grams: string[] = [];
  for (const size of GRAM_SIZES)
    for (let start = 0; start + size <= marked.length; start++) grams.push(marked.slice(start, start + size));
  return grams;
}

interface Word {
  stem: string;
  grams: string[];
}

const analyse = (word: string): Word => ({ stem: ` ${stemmer(word)}`, grams: gramsOf(word) });

/** Each term stands once. A stem starts with a space, and a gram has none, so the kinds never share a term. */
function termsOf(words: Word[]): Terms {
  const stems = words.map(({ stem }) => stem);
  const grams = new Set<string>();
  for (const word of words) for (const gram of word.grams) grams.add(gram);
  const pairs = [...stems, " $end"].map((stem, index) => `^${stems[index - 1] ?? ""}${stem}`);
  return { words: [...new Set(stems)], pairs: [...new Set(pairs)], grams: [...grams] };
}

const KINDS = ["words", "pairs", "grams"] as const;

/** For each of `KINDS`, where a text's terms stand in a vector. One that no example holds has no position. */
type Positions = (number | undefined)[][];

/** `holders` has, for each position, how many of the `texts` hold its term. */
function weigh(positions: Positions, holders: ArrayLike<number>, texts: number): Features {
  const features: Features = { positions: [], values: [] };
  for (const [at, kind] of KINDS.entries()) {
    const terms = positions[at] ?? [];
    const rarities = terms.map((position) => Math.log(texts / (position === undefined ? 1 : (holders[position] ?? 1))));
    // Unknown terms count towards the length, so that a text of mostly unknown words scores low everywhere.
    const scale = SHARES[kind] / Math.sqrt(rarities.reduce((sum, rarity) => sum + rarity * rarity, 0));
    terms.forEach((position, index) => {
      if (position === undefined) return;
      features.positions.push(position);
      features.values.push((rarities[index] ?? 0) * scale);
    });
  }
  return features;
}

interface Model {
  /** Each term's position. */
  known: Map<string, number>;
  holders: Uint32Array;
  texts: number;
  weights: Float32Array;
}

function modelOf(groups: string[][]): Model {
  const known = new Map<string, number>();
  const holders: number[] = [];
  function count(term: string): number {
    const position = known.get(term) ?? known.set(term, known.size).size - 1;
    holders[position] = (holders[position] ?? 0) + 1;
    return position;
  }

  // The examples use the same few thousand words again and again.
  const analysed = new Map<string, Word>();
  const analyseOnce = (word: string): Word =>
    analysed.get(word) ?? (analysed.set(word, analyse(word)).get(word) as Word);
  const documents = groups.flatMap((texts, label) =>
    texts.map((text) => {
      const terms = termsOf(wordsOf(text).map(analyseOnce));
      return { label, positions: KINDS.map((kind) => terms[kind].map(count)) };
    }),
  );

  const texts = documents.length;
  const samples = documents.map(({ positions, label }) => ({ features: weigh(positions, holders, texts), label }));
  return { known, holders: Uint32Array.from(holders), texts, weights: fit(samples, known.size, groups.length) };
}

/** Scores a text against each group of examples, by TF-IDF over word stems, pairs of them and character n-grams. */
export function learnWords(groups: string[][]): (text: string) => Float64Array {
  const { known, holders, texts, weights } = learntOnce("words", groups, modelOf);
  const score = scorerOf(weights, groups.length);
  return (text) => {
    const terms = termsOf(wordsOf(text).map(analyse));
    const positions = KINDS.map((kind) => terms[kind].map((term) => known.get(term)));
    return score(weigh(positions, holders, texts));
  };
}
