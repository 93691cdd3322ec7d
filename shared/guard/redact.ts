import { findCards } from "./cards.ts";
import { digitsOnly } from "./check-digits.ts";
import { around, before, isReference } from "./context.ts";
import { plainText, replaceSpans, type Span, spansOf } from "./plain.ts";

export type Secret = "card" | "ssn";

const SSN_SHAPE =
  /(?<!\w|\w-|\d\.)\d{3}(?: ?- ?\d\d ?- ?|\.\d\d\.)\d{4}(?!\w|[.-]\d)|(?<![\w+]|\d )\d{3}\s\d\d\s\d{4}(?! ?\d)/g;
const NINE_DIGITS =
  /(?<!\d[.-]?)(?:\d{3}[\s./-]{0,3}\d\d[\s./-]{0,3}\d{4}|\d{3}([ -])\d{3}\1\d{3}|\d(?: \d){8})(?![.-]?\d)/g;
const SSN_WORD =
  /(?<![a-z])(?:ssn|s\.s\.n|ss ?(?:#|no|number)|social(?! media)|soc\.? sec|itin|tax ?(?:payer )?id)(?![a-z])|socialsec/i;

const findSsns = (text: string): Span[] =>
  [
    ...spansOf(text, SSN_SHAPE),
    ...spansOf(text, NINE_DIGITS).filter((span) => SSN_WORD.test(around(text, span))),
  ].filter((span) => /ssn-?$/i.test(before(text, span)) || !isReference(text, span));

const EMAIL = /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]+(?:'[\p{L}\p{N}._%+-]+)?@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;

export const emailsIn = (text: string): string[] => text.match(EMAIL) ?? [];

const PHONE_SHAPE =
  /(?<![\w#$€£+-]|\d[ .,:])(?:\+ ?\d(?:[ .()-]{0,2}\d){7,14}|\(\d{2,5}\)(?:[ .-]?\d){6,9}|(?:1[ .-])?\d{3}[ .-]\d{3}[ .-]\d{4}|0[1-9]\d{8,9}|0\d{1,4}[ ./-]\d(?:[ .-]?\d){5,9})(?![\w:]|[.-]\d)/g;
const LONG_NUMBER = /(?<![\w#$€£-]|\d[.,])\d(?:[ .()-]{0,2}\d){6,14}(?!\w)/g;
const PHONE_WORD =
  /\b(?:(?:tele|cell)?phone|tel|ph|mob|mobile|cell|fax|whatsapp|(?:call|text|ring|reach|contact)(?: me| us| back)?|my (?:new )?(?:number|no))(?:\W{1,3}(?:number|no|is|at|on|to|back)){0,3}\W{0,4}(?:\d[\d -]{6,16}(?:or|\/|,) ?)?$/i;
const DATE_OR_AMOUNT = /^(?:\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-](?:19|20)\d\d)\b|^\+?\d+\.\d\d$/;

const findPhones = (text: string): Span[] =>
  [
    ...spansOf(text, PHONE_SHAPE).filter((span) => !isReference(text, span)),
    ...spansOf(text, LONG_NUMBER).filter((span) => PHONE_WORD.test(before(text, span))),
  ].filter(({ start, end }) => !DATE_OR_AMOUNT.test(text.slice(start, end)));

const FINDERS = {
  card: { find: findCards, label: "[card number removed]" },
  ssn: { find: findSsns, label: "[SSN removed]" },
  email: { find: (text: string): Span[] => spansOf(text, EMAIL), label: "[email]" },
  phone: { find: findPhones, label: "[phone]" },
};

function hide<Kind extends keyof typeof FINDERS>(
  original: string,
  kinds: Kind[],
  keep: string[] = [],
): { text: string; removed: Kind[] } {
  if (!/[\p{N}@＠]/u.test(original)) return { text: original, removed: [] };
  const { text, toOriginal } = plainText(original);
  const essence = (typed: string): string => typed.toLowerCase().replace(/^[\d\s.()+-]+$/, digitsOnly);
  const kept = new Set(keep.map(essence));
  const found = kinds.flatMap((kind) =>
    FINDERS[kind]
      .find(text)
      .filter(({ start, end }) => !kept.has(essence(text.slice(start, end))))
      .map((span) => ({ ...toOriginal(span), kind, label: FINDERS[kind].label })),
  );
  return { text: replaceSpans(original, found), removed: [...new Set(found.map(({ kind }) => kind))] };
}

/** Removes card numbers and social security numbers, from a message or from raw JSON. Nothing else changes. */
export const redact = (text: string): { text: string; removed: Secret[] } => hide(text, ["card", "ssn"]);

/** Also hides e-mail addresses and phone numbers, but for those in `keep`. For logs, spans and prompts. */
export const mask = (text: string, keep: string[] = []): string =>
  hide(redact(text).text, ["email", "phone"], keep).text;
