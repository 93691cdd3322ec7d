import { z } from "zod";
import { plainText } from "../guard/plain.ts";
import { packagePath } from "../support/paths.ts";
import { readText } from "../support/text.ts";
import { parseYaml } from "../support/yaml.ts";

const Phrases = z
  .array(z.string())
  .transform((lines) => new RegExp(`\\b(?:${lines.join("|").replace(/(?<!\\w)\*/g, "[a-z]*")})\\b`, "g"));
const Group = z.record(z.string(), Phrases);
export type Group = z.output<typeof Group>;

const Lexicon = z.strictObject({
  remedies: Group,
  states: Group,
  moods: Group,
  claims: Group,
  condition: Phrases,
  negation: Phrases,
  numberWords: Phrases,
  verdicts: z.strictObject({ yes: Phrases, no: Phrases }),
  joiner: Phrases,
  common: z.record(
    z.string(),
    z.string().transform((words) => new Set(words.split(" "))),
  ),
});

export const LEXICON = Lexicon.parse(parseYaml(await readText(packagePath("assets", "wording", "lexicon.yaml"))));

/** The languages in which code can read what a text claims. */
export const CHECKED_LANGUAGES = Object.keys(LEXICON.common);

/** A text as the lexicon spells it. */
export const spelled = (text: string): string =>
  plainText(text)
    .text.toLowerCase()
    .replaceAll("ß", "ss")
    .replace(/[^\S\n]+/g, " ");

export const phrasesIn = (text: string, phrases: RegExp): string[] => spelled(text).match(phrases) ?? [];

/** The names of the group's entries that the text uses. */
export function entriesIn(text: string, group: Group): string[] {
  const plain = spelled(text);
  return Object.entries(group).flatMap(([name, phrases]) => (plain.search(phrases) < 0 ? [] : name));
}

export const wordsOf = (text: string): string[] => spelled(text).match(/\p{L}+/gu) ?? [];

/** A full stop after a small number may be a German date's. */
export const sentencesOf = (text: string): string[] =>
  text.split(/(?<=[.!?])(?<!\b\d\d?\.)\s+(?=[\p{Lu}¿¡])|\n/u).filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));

/** The checked languages whose small words the text uses most: none if it uses none, several if they tie. */
export function languagesOf(text: string): string[] {
  const words = wordsOf(text);
  const counts = Object.values(LEXICON.common).map((common) => words.filter((word) => common.has(word)).length);
  const most = Math.max(1, ...counts);
  return CHECKED_LANGUAGES.filter((_, index) => counts[index] === most);
}
