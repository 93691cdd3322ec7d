import { setTimeout as sleep } from "node:timers/promises";
import { type Embedder, similarity } from "../embeddings/embedder.ts";
import { meanOf, unit } from "../embeddings/unit.ts";
import { withVectorCache } from "../embeddings/vector-cache.ts";
import type { Asking } from "./asking.ts";
import { calibrate } from "./calibrate.ts";
import { type Entry, headingOf } from "./entries.ts";
import { facetsOf, wordingsOf } from "./facets.ts";
import { withLead } from "./pages/sections.ts";
import { learnSubjects, SUBJECT_VECTORS, type SubjectSpace } from "./subject-vectors.ts";
import { type Leaning, leaningOf } from "./subjects.ts";
import { isWeak, termsOf } from "./terms.ts";
import type { Signals } from "./weigh.ts";
import { wordingOf } from "./wording.ts";

/** How long after the start a search still waits for the whole index. */
const PATIENCE_MS = 8000;
const BATCH = 8;
/** How many of a question's words are embedded one by one. */
const MOST_WORDS = 8;

export interface MeaningMatch {
  /** The question's. */
  leaning: Leaning;
  /** `unreached` says of each term how much nearer it is to the question than to the entry. */
  entries: Map<Entry, { signals: Signals; leanings: Leaning[]; unreached: Map<string, number> }>;
}

interface Reading {
  sentence: Float32Array;
  heading: Float32Array;
  facets: Float32Array[];
  leanings?: Leaning[];
}

/** The subjects are the same for every shop. */
const spaces = new WeakMap<Embedder, SubjectSpace>();

/** Indexes that share an entry read it once. */
const readings = new WeakMap<Embedder, WeakMap<Entry, Reading>>();

function inContext({ section, line, pageName }: Entry): string {
  const trail = section.headings.slice(-2).join(": ");
  const isUnnamed = line.isRow && !trail.toLowerCase().includes(pageName);
  return `${isUnnamed ? `${pageName}: ` : ""}${trail}. ${withLead(line)}`;
}

function leaningsOf(entry: Entry, { sentence, facets }: Reading, space: SubjectSpace): Leaning[] {
  const wordings = wordingsOf(entry);
  return [sentence, ...facets].map((vector, at) => leaningOf(wordings[at] ?? new Set(), space.nearnessOf(vector)));
}

/** The last words that say what a question is about, each with its term. */
const tellingWords = (focus: string): [word: string, term: string][] =>
  [...new Set(focus.split(" "))]
    .flatMap((word) => termsOf(word).map((term): [string, string] => [word, term]))
    .filter(([, term]) => !isWeak(term))
    .slice(-MOST_WORDS);

/** In a shop that sells pens, all is about pens. It is the rest of their meaning that tells its sentences apart. */
const without = (common: Float32Array) => (vector: Float32Array) => {
  const share = 0.8 * similarity(vector, common);
  return unit(vector.map((value, at) => value - share * (common[at] ?? 0)));
};

/** Embeds a shop's sentences in the background, so that a large shop starts at once and its first searches still work. */
export class MeaningIndex {
  private readonly embedder: Embedder;
  private readonly cached: Embedder;
  private readonly vectors = new Map<Entry, Reading>();
  private readonly ready: Promise<void>;
  private isLearning = false;

  constructor(entries: Entry[], embedder: Embedder, patienceMs = PATIENCE_MS) {
    this.embedder = embedder;
    this.cached = withVectorCache(embedder, "policies", { seed: SUBJECT_VECTORS });
    this.ready = new Promise((resolve) => {
      const patience = setTimeout(resolve, patienceMs);
      void this.addAll(entries).then(() => resolve(clearTimeout(patience)));
    });
  }

  private async addAll(entries: Entry[]): Promise<void> {
    await this.learn();
    for (let at = 0; at < entries.length; at += BATCH) {
      // What a failure leaves out is embedded when a search needs it.
      await this.add(entries.slice(at, at + BATCH)).catch(() => {});
      // A process with nothing else to do may end here.
      await sleep(0, undefined, { ref: false });
    }
  }

  /** After a failure, the next search sets it going again. */
  private async learn(): Promise<void> {
    if (this.isLearning || spaces.has(this.embedder)) return;
    this.isLearning = true;
    const space = await learnSubjects(async (texts) => {
      await sleep(0, undefined, { ref: false });
      return this.cached.embed(texts);
    }).catch(() => undefined);
    if (space) spaces.set(this.embedder, space);
    this.isLearning = false;
  }

  private async add(entries: Entry[]): Promise<void> {
    for (const entry of entries) {
      const known = readings.get(this.embedder)?.get(entry) ?? (await this.read(entry));
      if (known) this.vectors.set(entry, known);
    }
  }

  private async read(entry: Entry): Promise<Reading | undefined> {
    const [sentence, heading, ...facets] = await this.cached.embed([
      inContext(entry),
      headingOf(entry),
      ...facetsOf(entry),
    ]);
    if (!sentence || !heading) return undefined;
    const reading = { sentence, heading, facets };
    readings.set(this.embedder, (readings.get(this.embedder) ?? new WeakMap<Entry, Reading>()).set(entry, reading));
    return reading;
  }

  /** Compares the question with the given entries and with the `count` nearest, once the subjects are learnt. */
  async match({ whole, focus }: Asking, given: Entry[], count: number): Promise<MeaningMatch | undefined> {
    await this.ready;
    const space = spaces.get(this.embedder);
    if (!space) return void this.learn();
    await this.add(given.filter((entry) => !this.vectors.has(entry)));
    // A customer's words bypass the cache, which is on disk.
    const asked = unit(meanOf(await this.embedder.embed([...new Set([`${whole}?`, `${focus}?`])])));
    const telling = tellingWords(focus);
    const words = telling.length > 0 ? await this.embedder.embed(telling.map(([word]) => word)) : [];
    const scale = await calibrate(this.cached);
    const leaning = leaningOf(wordingOf(whole), space.nearnessOf(asked));
    const answer = space.likelyAnswer(leaning.chances);

    const all = Array.from(this.vectors, ([entry, vectors]) => ({
      entry,
      vectors,
      meaning: scale(similarity(asked, vectors.sentence)),
      likeAnswers: scale(similarity(answer, vectors.sentence)),
    })).sort((a, b) => b.meaning + b.likeAnswers - a.meaning - a.likeAnswers);

    const apart = without(unit(meanOf(all.slice(0, count).map(({ vectors }) => vectors.sentence))));
    const askedApart = apart(asked);

    const entries: MeaningMatch["entries"] = new Map();
    for (const { entry, vectors, ...near } of all.filter(({ entry }, at) => at < count || given.includes(entry))) {
      vectors.leanings ??= leaningsOf(entry, vectors, space);
      const nearest = (vector: Float32Array): number =>
        Math.max(...[vectors.sentence, ...vectors.facets].map((facet) => scale(similarity(vector, facet))));
      const unreached = new Map(
        words.map((word, at) => [telling[at]?.[1] ?? "", Math.max(0, scale(similarity(word, asked)) - nearest(word))]),
      );
      const signals = {
        ...near,
        facetMeaning: nearest(asked),
        distinctMeaning: similarity(askedApart, apart(vectors.sentence)),
        headingMeaning: scale(similarity(asked, vectors.heading)),
      };
      entries.set(entry, { signals, leanings: vectors.leanings, unreached });
    }
    return { leaning, entries };
  }
}
