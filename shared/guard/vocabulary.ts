import { readFileSync } from "node:fs";
import { z } from "zod";
import type { ADJUSTABLE_KINDS } from "../shop/sections/guard.ts";
import type { Shop } from "../shop/shop.ts";
import { once } from "../support/once.ts";
import { packagePath } from "../support/paths.ts";
import { parseYaml } from "../support/yaml.ts";
import { anyOf, choice, compile, type Finder, finderOf, literal } from "./phrases.ts";

export type PhraseKind = (typeof ADJUSTABLE_KINDS)[number];

const Phrases = z.array(z.string()).default([]);
const Lists = z.record(z.string(), z.string());
const KindFile = z.strictObject({
  lists: Lists.default({}),
  phrases: Phrases,
  together: z.array(Phrases).default([]),
  except: Phrases,
  unless: Phrases,
  obscenities: z.union([z.literal("all"), Phrases]),
});

export interface Rule {
  /** Any one of them counts. */
  phrases: Finder[];
  /** Sets of phrases that count when a message holds them all, in any order. */
  together: Finder[][];
  /** Puts a mark in the place of innocent wordings, before the phrases are looked for. */
  strike(words: string, mark: string): string;
  /** Found anywhere in a message, these clear it. */
  unless: Finder[];
  /** The entries of the obscenity package that count, however they are disguised. */
  obscenities: "all" | string[];
}

const readAsset = (name: string): unknown =>
  parseYaml(readFileSync(packagePath("assets", "guard", `${name}.yaml`), "utf8"));

export const literals = (phrases: string[], flags?: string): RegExp =>
  anyOf(
    phrases.map((phrase) => ` ${literal(phrase)}`),
    flags,
  );

const commonLists = once(() => Lists.parse(readAsset("common")));

/** The built-in vocabulary of one kind, with the shop's competitors and phrases worked in. */
export function loadRule(kind: PhraseKind, { guard }: Shop): Rule {
  const file = KindFile.parse(readAsset(kind));
  const lists = { ...commonLists(), ...file.lists };
  const sources = new Map([["competitor", `(?:${guard.competitors.map(literal).join("|") || "(?!)"})`]]);
  const list = (name: string): string => {
    const known = sources.get(name);
    if (known) return known;
    const words = lists[name];
    if (!words) throw new Error(`assets/guard/${kind}.yaml uses the unknown list @${name}`);
    const source = choice(words.trim().split(/\s+/), list);
    sources.set(name, source);
    return source;
  };
  const finders = (phrases: string[]): Finder[] => phrases.map((phrase) => finderOf(phrase, list));
  const innocent = finders(file.except);
  const except = once(() =>
    anyOf(
      file.except.map((phrase) => compile(phrase, list)),
      "g",
    ),
  );
  return {
    phrases: [...finders(file.phrases), ...(guard.phrases[kind] ?? []).map((own) => literals([own]))],
    together: file.together.map(finders),
    strike: (words, mark) => (innocent.some((finder) => finder.test(words)) ? words.replace(except(), mark) : words),
    unless: finders(file.unless),
    obscenities: file.obscenities,
  };
}
