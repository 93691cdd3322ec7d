import { swapVerbs } from "../learning/verbs.ts";
import {
  DETERMINERS,
  hasVerb,
  LINKS,
  opensClause,
  opensStatement,
  startsWithCondition,
  trailsQuestion,
} from "./grammar.ts";
import { hasDigit, hasLetter, isMark, setOf, type Token, textOf, tokenize, wordAt } from "./tokens.ts";

/** Of a longer message, half of these are taken from each end. */
const MOST_CLAUSES = 40;
const LONGEST_CLAUSE = 400;
/** How far ahead the start of a clause is looked for. */
const OPENING = 9;

const ABBREVIATIONS = setOf("mr mrs ms dr st rd ave apt approx rs vs e g i ord blvd ln ct ste");
const DASHES = ["-", "–", "—"];

/** A line that a mail program wrapped: long, unfinished, and continued in lower case or by a number. */
const WRAPPED_LINE = /\n(?<=[^\n]{55}[^\n.?!:]\n)(?=[\p{Ll}#$]|\d\d)/gu;
const BULLET = /^(?:[-*•>]+|\d{1,2}[.)]) |(?<=[.:?!] )\d\) /gm;

export function endsSentence(tokens: Token[], place: number): boolean {
  const [before, token, next] = [tokens[place - 1], tokens[place], tokens[place + 1]];
  if (!token || !next || token.text === "\n") return true;
  if (["?", "!", ";"].includes(token.text)) return next.text !== "?" && next.text !== "!";
  if (token.text !== "." || !before) return false;
  if (ABBREVIATIONS.has(before.word) || (before.word === "no" && hasDigit(next))) return false;
  const couldEnd = before.text === "." || before.text.length >= 3;
  return next.start > token.end || (couldEnd && opensClause(tokens.slice(place + 1, place + OPENING)));
}

function sentencesOf(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [[]];
  for (const [place, token] of tokens.entries()) {
    if (token.text !== "\n") sentences.at(-1)?.push(token);
    if (endsSentence(tokens, place)) sentences.push([]);
  }
  return sentences;
}

const opensSwap = (tokens: Token[]): boolean =>
  wordAt(tokens, 0) === "and" && DETERMINERS.has(wordAt(tokens, 2)) && swapVerbs().has(wordAt(tokens, 1));

function clausesOf(text: string, tokens: Token[]): string[] {
  const clauses: Token[][] = [[]];
  for (const [place, token] of tokens.entries()) {
    const clause = clauses.at(-1) ?? [];
    const before = wordAt(tokens, place - 1);
    const rest = tokens.slice(place, place + OPENING);
    const isBoundary = before === "," || DASHES.includes(before) || LINKS.has(token.word);
    const starts =
      isBoundary &&
      (opensClause(rest) || opensSwap(rest) || (hasVerb(clause) && opensStatement(rest))) &&
      clause.some((each) => !isMark(each) && !LINKS.has(each.word)) &&
      // In "I'll just return it", the subject belongs to the verb.
      !(token.word === "just" && !isMark(tokens[place - 1] ?? token)) &&
      // "If it does not fit, can I return it?" means something else in halves.
      !startsWithCondition(textOf(text, clause.slice(0, OPENING))) &&
      !trailsQuestion(textOf(text, clause.slice(0, OPENING)), rest);
    if (starts) clauses.push([token]);
    else clause.push(token);
  }
  return clauses
    .filter((clause) => clause.some((token) => hasLetter(token) || hasDigit(token)))
    .map((clause) => textOf(text, DASHES.includes(wordAt(clause, clause.length - 1)) ? clause.slice(0, -1) : clause));
}

/** Of a clause that runs on and on, the two ends are read, each by itself. */
const withinLength = (clause: string): string[] =>
  clause.length <= LONGEST_CLAUSE ? [clause] : [clause.slice(0, LONGEST_CLAUSE / 3), clause.slice(-LONGEST_CLAUSE / 3)];

/** The distinct parts of a tidy text that could each be a request. `isWhole` says that none of it was left out. */
export function split(tidy: string): { clauses: string[]; isWhole: boolean } {
  const text = tidy.replace(BULLET, "").replace(WRAPPED_LINE, " ");
  const found = sentencesOf(tokenize(text)).flatMap((sentence) => clausesOf(text, sentence));
  const clauses = [...new Set(found.flatMap(withinLength))];
  return {
    clauses: clauses.toSpliced(MOST_CLAUSES / 2, Math.max(0, clauses.length - MOST_CLAUSES)),
    isWhole: clauses.length <= MOST_CLAUSES && found.every(({ length }) => length <= LONGEST_CLAUSE),
  };
}
