import { numbered } from "../../../../shared/commerce/naming.ts";
import { digitsForWords } from "../../../../shared/support/numbers.ts";
import { fold } from "../../../../shared/support/text.ts";
import { FUNCTION_WORDS } from "./grammar.ts";
import { digitsOf, hasLetter, isMark, isNumber, setOf, type Token, tokenize, wordAt } from "./tokens.ts";

/** How every order number looks to the classifiers, and in the examples. */
export const ORDER_MASK = "#12345";

/** A price, a phone number, a time, an e-mail address, a date or a measure. */
const NOT_AN_ID =
  /^[\p{Sc}+]|[.,:@%]|^\d{1,4}([-/])\d\d?\1\d{2,4}$|^\d+(?:st|nd|rd|th|am|pm|[kmc]?[gm]|ml|gb|x|rs|usd)$/iu;
const ORDER_PREFIX = /^order[-_]?(?=#?\d)/i;
const ALL_CAPITALS = /^[A-Z]{6,}$/;

const ORDER_WORDS = setOf("order orders oder ordr odrer ord purchase invoice booking confirmation");
const FILLERS = setOf("number numbers num no nr id ref reference is was are on at in me");
/** What else has a number. */
const OTHER_THINGS = setOf(`tracking awb phone mobile tel call whatsapp account customer card ending sku model item
  product size code zip pin pincode postcode flat apt apartment unit suite box room ticket case rs inr usd eur gbp`);
const UNITS = setOf(`loyalty reward point points pts item items unit units piece pieces pcs of day days week weeks month
  months year years hour hours times percent dollar dollars pound pounds euro euros rupees bucks yen kr rs usd eur gbp inr`);
const POINTERS = setOf("cancel return refund track check number meant status");
const ARITHMETIC = new Set([
  ...setOf("percent plus minus times divide divided multiply multiplied calculate discount sum"),
  "*",
  "×",
  "=",
]);
const EXCLUDING = setOf("not keep keeping except instead rather");

const lettersOf = (id: string): string => [...fold(id)].filter((letter) => !digitsOf(letter)).join("");

/** The noun that a number belongs to, as in "order no. is 1002". */
const nounBefore = (tokens: Token[], place: number): string =>
  tokens
    .slice(Math.max(0, place - 5), place)
    .findLast((token) => !FILLERS.has(token.word) && (token.text === "," || !isMark(token)))?.word ?? "";

function isOrderNumber(typed: string, tokens: Token[], place: number, ids: string[], expected: boolean): boolean {
  const [digits, letters] = [digitsOf(typed), lettersOf(typed)];
  const noun = nounBefore(tokens, place);
  const isOwn = numbered(typed, ids, (id) => id).length > 0;
  // Some shops' order numbers are all capital letters.
  if (!digits)
    return (
      isOwn ||
      (ALL_CAPITALS.test(typed) &&
        ORDER_WORDS.has(noun) &&
        ids.some((id) => id.length === typed.length && !digitsOf(id)))
    );
  if (NOT_AN_ID.test(typed)) return false;
  const sameLength = ids.some((id) => digitsOf(id).length === digits.length);
  if (letters === "ord" || letters === "order") return true;
  if (letters && ids.some((id) => lettersOf(id) === letters)) return sameLength || digits.length >= 3;
  if (OTHER_THINGS.has(noun)) return isOwn && digits.length > 3 && wordAt(tokens, place - 1) === "on";
  if (typed.startsWith("#")) return digits.length >= 3 || ORDER_WORDS.has(noun);
  const next = tokens[place + 1];
  if (next && (UNITS.has(next.word) || (isNumber(next) && next.text.length >= 3))) return false;
  if (ORDER_WORDS.has(noun)) return digits.length >= 3 || letters !== "" || !next || !hasLetter(next);
  if (expected || isOwn) return digits.length >= 3;

  const fits = ids.length > 0 ? sameLength : digits.length >= 4 && digits.length <= 8;
  const before = tokens[place - 1];
  const isPointedAt = !before || isMark(before) || FUNCTION_WORDS.has(before.word) || POINTERS.has(before.word);
  const isYear = Number(typed) >= 2020 && Number(typed) < 2040 && before !== undefined && !POINTERS.has(before.word);
  const isSum = tokens.some(({ word }) => ARITHMETIC.has(word) || word.endsWith("%"));
  return fits && digits.length >= 3 && !letters && !isYear && !isSum && isPointedAt;
}

/** Whether its form or the word before it says that this number is an order's, and so no postcode. */
export function isCalledOrder(number: string, text: string): boolean {
  const tokens = tokenize(text);
  const isNamed = tokens.some((token, place) => token.text === number && ORDER_WORDS.has(nounBefore(tokens, place)));
  return isNamed || !digitsOf(number.slice(0, 1));
}

export interface OrderNumbers {
  /** As typed, except that words become digits. */
  orders: string[];
  /** Those that the customer rules out: "not 1002". */
  excluded: string[];
  masked: string;
}

/**
 * Finds order numbers by the form of the customer's own `ids`, and by the words around them.
 * `isOnAddress` says that an address is being talked over, so that other digits are its house number or postcode.
 */
export function findOrders(clause: string, ids: string[], awaited: boolean, isOnAddress = false): OrderNumbers {
  const prefixes = new Set(["ord", ...ids.map(lettersOf).filter(({ length }) => length > 1)]);
  const text = digitsForWords(clause);
  const tokens = tokenize(text);
  const found: OrderNumbers = { orders: [], excluded: [], masked: "" };
  let last: number | undefined;
  for (const [place, token] of tokens.entries()) {
    const prefixAt = place - (wordAt(tokens, place - 1) === "-" ? 2 : 1);
    const hasPrefix = isNumber(token) && (prefixes.has(wordAt(tokens, prefixAt)) || wordAt(tokens, prefixAt) === "#");
    const first = hasPrefix ? prefixAt : place;
    const start = tokens[first]?.start ?? token.start;
    const typed = text.slice(start, token.end);
    const continuesList =
      last !== undefined && tokens.slice(last + 1, first).every(({ word }) => [",", "and", "&", "or"].includes(word));
    if (!isOrderNumber(typed, tokens, place, ids, awaited || tokens.length === 1 || continuesList)) continue;
    if (isOnAddress && numbered(typed, ids, String).length === 0 && !isCalledOrder(typed, text)) continue;

    const isExcluded = tokens
      .slice(Math.max(0, first - 3), first)
      .some(
        ({ word }, at, before) =>
          EXCLUDING.has(word) &&
          before
            .slice(at + 1)
            .every((between) => ["of", "than", "for", "the"].includes(between.word) || ORDER_WORDS.has(between.word)),
      );
    const list = isExcluded ? found.excluded : found.orders;
    const number = typed.replace(ORDER_PREFIX, "");
    if (!list.some((earlier) => fold(earlier) === fold(number))) list.push(number);
    found.masked += text.slice(tokens[last ?? -1]?.end ?? 0, start) + ORDER_MASK;
    last = place;
  }
  return { ...found, masked: last === undefined ? clause : found.masked + text.slice(tokens[last]?.end) };
}
