import type { Intent } from "../contracts/reply.ts";
import type { Turn } from "../contracts/turn.ts";
import type { Recollection } from "../memory/memory.ts";
import type { Shop } from "../shop/shop.ts";
import type { WorkReport } from "../telemetry/work-report.ts";

/** One finding, already put into words by a template. */
export interface Paragraph {
  text: string;
  /** It states a decision, an action, a handoff or a question, and must go out word for word. */
  fixed: boolean;
  /** The part that comes from a page or a description, in whatever language that has. */
  quote?: string;
  /** The customer's language has no template for it, so it is in English. */
  lacksTemplate?: boolean;
}

/** A sentence of the shop's that may answer a question. */
export interface Sentence {
  text: string;
  /** The heading that it stands under, or the product that it describes. */
  under: string;
}

/** A customer's question, in English, and the sentences that were retrieved for it. */
export interface Query {
  /** Its place among the plan's tasks. */
  request: number;
  text: string;
  /** The same with its product as "it". */
  detail?: string;
  sentences: Sentence[];
}

/** A reply from templates, and what a writer needs in order to complete it. */
export interface Brief {
  greeting: string;
  paragraphs: Paragraph[];
  /** What the paragraphs leave for the writer to answer. */
  queries?: Query[];
  signOff: string;
  intents: Intent[];
  /** The customer's language, as ISO 639-1. The templates are in it where they exist, and otherwise in English. */
  language: string;
  message: string;
  turns: Turn[];
  recollection?: Recollection;
  /** Awaited before a language model is asked. If it rejects, so does the writing. */
  beforeModel?(): Promise<void>;
}

export interface Answer {
  request: number;
  /** The places, among the query's sentences, of those that answer it. With none, nothing does. */
  chosen: number[];
  /** What they say, as a direct reply that has passed the checks. */
  text?: string;
}

export interface Worded extends WorkReport {
  /** A query that has no answer here is answered as it would be with no model. */
  answers?: Answer[];
  /** By the text of the paragraph that each replaces. */
  translations?: Map<string, string>;
}

/** Answers and translates. Whatever goes wrong with a model, it gives less, and the templates stand. */
export interface Wording {
  write(brief: Brief): Promise<Worded>;
}

export const textOf = ({ greeting, paragraphs, signOff }: Brief, { translations }: Worded = {}): string =>
  [greeting, ...paragraphs.map(({ text, fixed }) => (!fixed && translations?.get(text)) || text), signOff]
    .filter(Boolean)
    .join("\n\n");

export const templateWording: Wording = { write: async () => ({}) };

export const isTemplateOnly = ({ models: { templateOnly } }: Shop, intents: Intent[]): boolean =>
  Array.isArray(templateOnly) ? intents.some((intent) => templateOnly.includes(intent)) : templateOnly;
