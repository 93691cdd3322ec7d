import type { Order } from "../../../shared/commerce/commerce.ts";
import { emailsIn } from "../../../shared/guard/redact.ts";
import type { Typed } from "../../../shared/workflow/guests.ts";
import { isOrdinary } from "../reader/learning/familiar.ts";
import { findAddresses, POSTCODE } from "../reader/text/address.ts";
import { findOrders, isCalledOrder } from "../reader/text/order-numbers.ts";
import { digitsOf, hasDigit, isMark, tokenize } from "../reader/text/tokens.ts";

/** Order numbers, e-mail addresses and postcodes have a syntax, so they are found by it, and not by a reader. */

/** Of each kind, in one message and in memory. */
export const MOST_TYPED = 2;
const LONGEST_TEXT = 4000;
const LONGEST_NUMBER = 40;

const POSTCODES = new RegExp(POSTCODE, "g");

export const isEmail = (key: string): boolean => key.includes("@");

export const without = (text: string, parts: string[]): string =>
  parts.reduce((rest, part) => rest.replaceAll(part, " "), text);

/** A ZIP+4 is its ZIP, and a Dutch code its digits, since people leave the rest out. */
function essenceOf(postcode: string): string {
  const [main = ""] = postcode.split("-");
  return digitsOf(main.slice(0, 1)) ? digitsOf(main) : main.replaceAll(" ", "").toUpperCase();
}

/** The last in the address. One that begins it is a house number. */
export function hasPostcode({ shippingAddress = "" }: Order, typed: string): boolean {
  const own = [...shippingAddress.matchAll(POSTCODES)].findLast(({ index }) => index > 0);
  return own !== undefined && essenceOf(own[0]) === essenceOf(typed);
}

/**
 * Bare digits may be either an order's number or a postcode, and are then both. `expects` is what the sender has
 * yet to give: with a number expected, the first is no postcode.
 */
export function typedIn(whole: string, expects: "number" | "key" | "code" | "nothing"): Typed {
  const start = whole.slice(0, LONGEST_TEXT);
  const emails = emailsIn(start);
  const isAwaited = expects === "number" || expects === "key";
  // In "1007, not 1070", the second is neither.
  const text = without(start, [...emails, ...findOrders(start, [], isAwaited).excluded]);
  const numbersIf = (expected: boolean): string[] =>
    findOrders(text, [], expected).orders.filter(({ length }) => length <= LONGEST_NUMBER);
  const possible = numbersIf(isAwaited);
  const called = possible.filter((number) => isCalledOrder(number, text));
  const sure = called.length === 0 && expects === "number" ? possible.slice(0, 1) : called;
  const bare = expects === "code" ? [] : possible;
  const postcodes = without(text, sure).match(POSTCODES) ?? [];
  const keys = [...emails.map((email) => email.toLowerCase()), ...postcodes.toReversed()];
  return {
    numbers: [...new Set([...sure, ...(called.length > 0 ? numbersIf(false) : bare)])].slice(0, MOST_TYPED),
    keys: [...new Set(keys)].slice(0, MOST_TYPED),
  };
}

/** As many words as "and my postcode is". */
const LABEL_WORDS = 4;

/**
 * The text without a postcode that is given as a key, and the few words that lead up to it. A reader would take
 * "zip 43215" for a new address. One that ends a street address stays.
 */
function withoutPostcode(whole: string): string {
  const text = whole.slice(0, LONGEST_TEXT);
  const { numbers, keys } = typedIn(text, "number");
  const postcode = keys.find((key) => !isEmail(key)) ?? "";
  const at = postcode ? text.lastIndexOf(postcode) : -1;
  const isOrder = (typed: string): boolean => numbers[0]?.includes(typed) === true && text.includes(`${typed},`);
  if (at < 0 || findAddresses(text, isOrdinary, isOrder).some(({ start, end }) => start <= at && at < end))
    return whole;
  const lead = tokenize(text.slice(0, at).replaceAll(":", " ")).slice(-LABEL_WORDS - 1);
  const boundary = lead.findLast((token) => isMark(token) || hasDigit(token));
  return boundary ? whole.slice(0, boundary.end) + whole.slice(at + postcode.length) : whole;
}

/** A key says nothing of what is wanted, and may outweigh the few words that do. "My email is" needs its end, though. */
export function withoutKeys(text: string, expectsPostcode: boolean): string {
  const standsAlone = (email: string): boolean => {
    const before = tokenize(text.slice(0, text.indexOf(email))).at(-1);
    return before !== undefined && (before.text === "," || hasDigit(before));
  };
  const rest = without(text, emailsIn(text.slice(0, LONGEST_TEXT)).filter(standsAlone));
  return expectsPostcode ? withoutPostcode(rest) : rest;
}

export interface Pair {
  number: string;
  key: string;
}

/** Those that have not been tried: a guest who is told that nothing fits may correct either half. */
export function pairsOf(held: Typed, fresh: Typed): Pair[] {
  const cross = (numbers: string[], keys: string[]): Pair[] =>
    numbers.flatMap((number) => keys.flatMap((key) => (key === number ? [] : [{ number, key }])));
  const own = cross(fresh.numbers, fresh.keys);
  return own.length > 0 ? own : [...cross(held.numbers, fresh.keys), ...cross(fresh.numbers, held.keys)];
}

/** Bare digits may be meant as the other half, so they never push out what was first given as this one. */
export function remembering(held: Typed, fresh: Typed): Typed {
  const newest = (kind: keyof Typed, other: keyof Typed): string[] => {
    if (fresh[kind].length === 0) return held[kind];
    const isAmbiguous = fresh[kind].every((each) => fresh[other].includes(each));
    return [...new Set([...(isAmbiguous ? held[kind].slice(0, 1) : []), ...fresh[kind]])].slice(0, MOST_TYPED);
  };
  return { numbers: newest("numbers", "keys"), keys: newest("keys", "numbers") };
}
