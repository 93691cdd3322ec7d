import type { Embedder } from "../../../shared/embeddings/embedder.ts";
import { CONFIDENCE } from "./confidence.ts";
import { goodsIn, type WithGoods } from "./goods/goods.ts";
import { type Named, productsIn } from "./goods/products.ts";
import { better, knowingReturns } from "./guess.ts";
import type { Classify, Guess } from "./learning/classifier.ts";
import { type Labelled, type MannerLabel, mannerOf } from "./learning/phrases.ts";
import { type Phrase, phrasesOf } from "./phrase.ts";
import type { Scene } from "./scene.ts";
import {
  asksDespiteNegation,
  FUNCTION_WORDS,
  holdsAny,
  isElliptical,
  NEGATIONS,
  reportsFailure,
  VERBAL,
  withoutFillers,
  withoutGreeting,
} from "./text/grammar.ts";
import { findOrders, ORDER_MASK, type OrderNumbers } from "./text/order-numbers.ts";
import { wordsIn } from "./text/tokens.ts";

/** One part of a message, and all that the classifiers make of it. */
export interface Clause extends OrderNumbers, WithGoods {
  text: string;
  inSubject: boolean;
  guess: Guess;
  manner: Labelled<MannerLabel>;
  phrases: Phrase[];
  products: Named[];
}

export const LONGEST_TEXT = 1000;

const REDACTED = /\[(?:card number|SSN) removed\]/g;

/** "The shirt then" and "what about 1002?" name something, and leave it to the conversation to say what is wanted. */
export function onlyNames({ plain, goods, orders }: Clause): boolean {
  const words = wordsIn(withoutFillers(plain)).filter((word) => !["item", "items", "order", ORDER_MASK].includes(word));
  const isLead = (word: string, place: number): boolean =>
    word === "fine" || word === "sorry" || (isElliptical(plain) && words[place + 1] === "about");
  return (
    orders.length + goods.filter(({ matches }) => matches.length > 0).length > 0 &&
    words.every((word, place) => isLead(word, place) || (FUNCTION_WORDS.has(word) && !VERBAL.has(word)))
  );
}

/** The clause says that its deed is not wanted. "I can't cancel" and "I don't want it" do not. */
export function isRejection({ manner, plain, orders, excluded, goods, phrases }: Clause): boolean {
  // In "return this, not that", the "not" has found its object.
  const contrasts =
    (orders.length > 0 && excluded.length > 0) ||
    (goods.some(({ role }) => role === "wanted") && goods.some(({ role }) => role === "kept"));
  // In "return them, they won't stay in", it belongs to the reason.
  const [first, second] = phrases;
  const givesReason =
    first &&
    second &&
    first.chances.requests + first.chances.edits >= CONFIDENCE.act &&
    !holdsAny(first.text, NEGATIONS) &&
    second.label !== "declines" &&
    mannerOf(first.text).label === "demands";
  if (contrasts || givesReason) return false;
  if (manner.isExample) return manner.label === "rejects";
  // With no "not" to go by, it takes a sure classifier and a clause that is put as a refusal.
  if (!holdsAny(plain, NEGATIONS))
    return (
      manner.chances.rejects >= CONFIDENCE.sure && phrases.some(({ chances }) => chances.requests < CONFIDENCE.sure)
    );
  return manner.chances.rejects >= 0.5 && !asksDespiteNegation(plain) && !reportsFailure(plain);
}

export interface Senses {
  classify: Classify;
  embedder?: Embedder;
}

/** Reads each part of a message. The first `inSubject` of them are from its subject line. */
export async function clausesOf(
  texts: string[],
  inSubject: number,
  scene: Scene,
  { classify, embedder }: Senses,
): Promise<Clause[]> {
  const ids = scene.orders.map(({ id }) => id);
  const isAwaited = scene.waiting.some(({ awaiting }) => awaiting === "order");
  const isOnAddress =
    !isAwaited && scene.waiting.some(({ awaiting, slots }) => awaiting === "address" || slots.address);
  const numbers = texts.map((text) => {
    const words = withoutGreeting(text).replace(REDACTED, "").trim();
    const rest = words.endsWith(",") ? words.slice(0, -1) : words;
    return findOrders(rest || (withoutGreeting(text) ? text : "hello"), ids, isAwaited, isOnAddress);
  });
  const masked = numbers.map((each) => each.masked);
  const goods = await goodsIn(masked, scene.owned, scene.isReply, embedder);
  const plain = goods.flatMap((each) =>
    each.goods.some(({ head, matches }) => head && matches.length > 0) ? [each] : [],
  );
  const guesses = await classify([...masked, ...plain.map((each) => each.plain)]);

  return texts.flatMap((text, place) => {
    const [number, own, named] = [numbers[place], goods[place], guesses[place]];
    if (!number || !own || !named) return [];
    const guess = better(named, plain.includes(own) ? guesses[texts.length + plain.indexOf(own)] : undefined);
    return [
      {
        text,
        inSubject: place < inSubject,
        ...number,
        ...own,
        guess: knowingReturns(guess, own, scene),
        manner: mannerOf(own.plain),
        phrases: phrasesOf(own.plain, scene),
        products: productsIn(number.masked, scene.owned, own.goods),
      },
    ];
  });
}
