import type { Shop } from "../shop/shop.ts";
import { memo } from "../support/memo.ts";
import { fold } from "../support/text.ts";
import type { Question } from "./knowledge.ts";
import type { Line } from "./pages/sections.ts";
import { coverage, topicsOf } from "./query.ts";
import { termsOf, wordsOf } from "./terms.ts";

/** The tiers that the shop's rules tell apart. */
export function tiersOf({ returns }: Shop): string[] {
  const windows = [returns.windowDays, ...Object.values(returns.categoryWindowDays)];
  return [...new Set(windows.flatMap((window) => (typeof window === "object" ? Object.keys(window) : [])))];
}

/** Tiers and loyalty levels alike: what a page says of one is no answer about another. */
export const groupsOf = (shop: Shop): string[] => [...tiersOf(shop), ...Object.keys(shop.loyalty?.levels ?? {})];

const patternOf = memo(
  100,
  (tier: string) => new RegExp(`(?<! non) ${wordsOf(tier).join(" ")}s? (?!shipping|delivery|post|order)`),
);

/** "Standard shipping" names no tier, and "non-members" not the tier Member. */
export function tiersIn(text: string, tiers: string[]): string[] {
  const words = ` ${wordsOf(text).join(" ")} `;
  return tiers.filter((tier) => patternOf(tier).test(words));
}

/** The tiers that a question is about: those that it names, or else the asker's. */
export function tiersAsked({ text, tier }: Question, tiers: string[]): string[] {
  const named = tiersIn(text, tiers);
  return named.length > 0 ? named : tiers.filter((name) => fold(name) === fold(tier ?? ""));
}

/** Tells whether a text speaks of the asker's tier, only of other tiers, or of none. */
export function tierFit(wanted: string[], tiers: string[]): (passage: string) => "own" | "other" | "any" {
  return (passage) => {
    const found = wanted.length > 0 ? tiersIn(passage, tiers) : [];
    if (found.length === 0) return "any";
    return found.some((name) => wanted.includes(name)) ? "own" : "other";
  };
}

/** Where the asker's tier has a line, the same rule for other tiers goes. A tier mentioned in passing stays. */
export function fitted(lines: Line[], fit: ReturnType<typeof tierFit>): Line[] {
  const own = new Set(lines.flatMap(({ text }) => (fit(text) === "own" ? termsOf(text) : [])));
  const isRival = (text: string): boolean =>
    fit(text) === "other" && (fit(text.split(" ", 4).join(" ")) === "other" || coverage(topicsOf(text), own) > 0.7);
  return own.size > 0 ? lines.filter(({ text }) => !isRival(text)) : lines;
}
