import { once } from "../support/once.ts";
import { plainText } from "./plain.ts";

const TOKEN = /\d+(?:[.,]\d+)*(?![\p{L}\d])|[\p{L}\d]+(?:[*@$!]{1,3}\p{L}+)*|[%\p{Sc}]|[.!?;](?=\s|$)|\n[ \r]{0,4}\n/gu;

function tokenFor(piece: string): string {
  if (/\p{L}/u.test(piece)) return piece;
  if (/\d/.test(piece)) return "0";
  if (piece === "%") return "percent";
  return /\p{Sc}/u.test(piece) ? "money" : ".";
}

/** A text as lower-case words, each after one space. Every number reads `0` and every sentence ends in `.`. */
export function toWords(text: string): string {
  const pieces = plainText(text).text.toLowerCase().replaceAll("'", "").match(TOKEN) ?? [];
  return pieces.map((piece) => ` ${tokenFor(piece)}`).join("");
}

/** Matches what a shop typed, with or without its spaces, and in the plural or the possessive. */
export const literal = (phrase: string): string =>
  `${[...toWords(phrase).replace(/[ .]/g, "")].map((letter) => letter.replace(/[*$]/, "\\$&")).join("[ .]{0,3}")}s?`;

const MARKS: Record<string, string> = {
  "..": "(?: [^ .]+){0,3}",
  "...": "(?: [^ .]+){0,8}",
  "^": "(?<=^|\\.)",
  $: "(?= \\.|$)",
};

/**
 * Turns a phrase in the notation of assets/guard/README.md into a regular expression over `toWords`.
 * Every gap is bounded, so matching takes linear time.
 */
export function compile(phrase: string, list: (name: string) => string): string {
  const step = (token: string): string => {
    if (token.startsWith("!")) return `(?!${step(token.slice(1))}(?![^ ]))`;
    if (token.endsWith("?")) return `(?:${step(token.slice(0, -1))})?`;
    return MARKS[token] ?? ` ${choice(token.split("|"), list)}`;
  };
  return phrase.split(" ").map(step).join("");
}

export function choice(words: string[], list: (name: string) => string): string {
  const sources = words.map((word) =>
    word
      .replaceAll("_", " ")
      .replaceAll("*", "[^ ]*")
      .replace(/@([a-z]+)/g, (_, name: string) => list(name)),
  );
  return `(?:${sources.join("|")})`;
}

/** Finds any of the compiled phrases, as whole words. */
export const anyOf = (sources: string[], flags = ""): RegExp =>
  new RegExp(sources.length > 0 ? `(?:${sources.join("|")})(?![^ ])` : "(?!)", flags);

export interface Finder {
  test(words: string): boolean;
}

/**
 * Finds one phrase. Compiling them all would hold up the first message for a third of a second, so each waits for a
 * text that holds, somewhere, every word that it cannot do without.
 */
export function finderOf(phrase: string, list: (name: string) => string): Finder {
  const needed = phrase
    .split(" ")
    .filter((token) => !token.startsWith("!") && !token.endsWith("?") && !(token in MARKS))
    .map((token) => compile(token, list))
    .sort((a, b) => a.length - b.length);
  const patterns = [...needed, compile(phrase, list)].map((source) => once(() => anyOf([source])));
  return { test: (words) => patterns.every((pattern) => pattern().test(words)) };
}
