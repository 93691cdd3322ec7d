import { distance } from "fastest-levenshtein";
import { fold } from "../support/text.ts";

/** Words that every request holds, and that so name no item. */
const COMMON = new Set(
  `a about actually again all alright also am an and any are as at back be been both bought but by can cancel could d did do does
  dear for from get got had has have hello hey hi how i id if in is it item just like ll m me mean meant my need new no not
  number of oh ok okay on one only or order ordered our package parcel pls please plz product purchase re refund return s
  send so sorry stuff t thank that the them these they thing this those to u ve want was we were what when which will
  with would yeah yes you your`.split(/\s+/),
);

export const singular = (word: string): string =>
  word.length < 4
    ? word
    : word
        .replace(/ies$/, "y")
        .replace(/(?<=kni)ves$/, "fe")
        .replace(/(?<=ar|al|el|oa)ves$/, "f")
        .replace(/(?<=ch|sh|ss|x)es$|(?<!s)s$/, "");

export const wordsOf = (text: string): string[] =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The words of a text that could be part of an item's name, in the singular. */
export const namingWords = (text: string): string[] =>
  wordsOf(text).flatMap((word) => (COMMON.has(word) || COMMON.has(singular(word)) ? [] : [singular(word)]));

/** The same, and each two neighbours as one word: "T-shirt" is also "tshirt". */
export function spellingsOf(text: string): string[] {
  const words = wordsOf(text);
  const joined = words.slice(1).map((word, at) => singular(`${words[at]}${word}`));
  return [...namingWords(text), ...joined];
}

/** Long words may be a slip of the finger apart. Their first letter holds, or "jacket" would be "packet". */
export const sameWord = (a: string, b: string): boolean =>
  a === b || (a[0] === b[0] && Math.min(a.length, b.length) >= 6 && distance(a, b) <= (a.length >= 9 ? 2 : 1));

/**
 * The things that a text names. One whose matched words are all shared with a better match is left out:
 * "blue mug" names the blue mug alone, and "mug" names every mug.
 */
export function named<T>(text: string, things: T[], nameOf: (thing: T) => string): T[] {
  const said = [...new Set(namingWords(text))];
  const matches = things
    .map((thing) => {
      const name = spellingsOf(nameOf(thing));
      return { thing, words: said.filter((word) => name.some((part) => sameWord(word, part))) };
    })
    .filter(({ words }) => words.some((word) => /\p{L}{2}/u.test(word)));
  const outdone = (words: string[]): boolean =>
    matches.some((other) => other.words.length > words.length && words.every((word) => other.words.includes(word)));
  return matches.filter(({ words }) => !outdone(words)).map(({ thing }) => thing);
}

const digitsOf = (text: string): string => text.replace(/\D/g, "").replace(/^0+(?=.)/, "");
const lettersOf = (text: string): string => text.toLowerCase().replace(/\b(?:order|number|no|id)\b|[^\p{L}]/gu, "");

/** The same for all spellings of one order's number. */
export const essenceOfNumber = (typed: string): string => digitsOf(typed) || fold(typed);

/**
 * The orders that a loosely typed number can mean: `ord 27176`, `#27176` and `27176` all find `ORD-27176`.
 * Only separators, leading zeros and a missing prefix are forgiven. A wrong digit is another order.
 */
export function numbered<T>(typed: string, orders: T[], idOf: (order: T) => string): T[] {
  const exact = orders.filter((order) => fold(idOf(order)) === fold(typed));
  if (exact.length > 0 || !digitsOf(typed)) return exact;
  const letters = lettersOf(typed);
  return orders.filter((order) => {
    const prefix = lettersOf(idOf(order));
    const samePrefix = letters === prefix || /^(?:ord(?:er)?)?$/.test(letters);
    return samePrefix && digitsOf(idOf(order)) === digitsOf(typed);
  });
}

const MOST_SPELLINGS = 8;

/** The ids that a loosely typed number would be, were it written like one of `ids`: `ord 27` like `ORD-104` is `ORD-027` or `ORD-27`. */
export function spelledLike(typed: string, ids: string[]): string[] {
  const digits = digitsOf(typed);
  const spellings = ids.flatMap((id) => {
    const padded = [...digits.padStart(id.replace(/\D/g, "").length, "0")];
    const fitted = id.replace(/\d/g, () => padded.shift() ?? "");
    return [fitted, id.replace(/\d+/, digits)];
  });
  const meant = [...new Set([...spellings, typed.toUpperCase()])].flatMap((id) => numbered(typed, [id], String));
  return meant.slice(0, MOST_SPELLINGS);
}
