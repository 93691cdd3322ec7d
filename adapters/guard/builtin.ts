import { setImmediate as nextTurn } from "node:timers/promises";
import { DataSet, englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import type { Guard, GuardKind } from "../../shared/guard/guard.ts";
import { type Finder, toWords } from "../../shared/guard/phrases.ts";
import { redact } from "../../shared/guard/redact.ts";
import { literals, loadRule, type PhraseKind, type Rule } from "../../shared/guard/vocabulary.ts";
import { ADJUSTABLE_KINDS } from "../../shared/shop/sections/guard.ts";
import type { Shop } from "../../shared/shop/shop.ts";

type Detector = (words: string) => boolean;

/** A reply may speak of chargebacks or prices, and a tool's result is data that only must not give orders. */
const LOOKED_FOR: Record<Parameters<Guard["check"]>[1], readonly GuardKind[]> = {
  input: [...ADJUSTABLE_KINDS, "sensitive_data"],
  trimmed: ["injury"],
  output: ["sexual", "violence", "hate", "profanity", "competitor", "sensitive_data"],
  tool: ["injection"],
};

/** Stands for words that were struck out, so that their neighbours do not join into a phrase. */
const STRUCK = " _";

/** Past this length, other requests get a turn between one kind and the next. */
const LONG_TEXT = 10_000;

function obscenityDetector(entries: Rule["obscenities"]): Detector {
  const dataset = new DataSet<{ originalWord: string }>()
    .addAll(englishDataset)
    .removePhrasesIf(({ metadata }) => entries !== "all" && !entries.includes(metadata?.originalWord ?? ""));
  const matcher = new RegExpMatcher({ ...dataset.build(), ...englishRecommendedTransformers });
  // Order numbers and codes would be read as letters in disguise.
  return (words) =>
    matcher.hasMatch([...new Set(words.split(" "))].filter((word) => !/\d{3}|^(?=.{8}).*\d/.test(word)).join(" "));
}

function detectorFor(kind: PhraseKind, shop: Shop): Detector {
  const { phrases, together, strike, unless, obscenities } = loadRule(kind, shop);
  const isObscene = obscenities.length > 0 ? obscenityDetector(obscenities) : undefined;
  return (words) => {
    const rest = strike(words, STRUCK);
    const found = (finder: Finder): boolean => finder.test(rest);
    const holds = phrases.some(found) || together.some((set) => set.every(found)) || isObscene?.(rest) === true;
    return holds && !unless.some((finder) => finder.test(words));
  };
}

/** A guard that needs no model: it matches the phrases of assets/guard and of the shop. */
export function createBuiltinGuard(shop: Shop): Guard {
  const { allow, competitors, off } = shop.guard;
  const allowed = literals(allow, "g");
  const competitorNames = literals(competitors);
  const detectors = new Map<GuardKind, Detector>(
    ADJUSTABLE_KINDS.filter((kind) => !off.includes(kind)).map((kind) => [kind, detectorFor(kind, shop)]),
  );

  return {
    async check(text, source) {
      const words = toWords(text).replace(allowed, STRUCK);
      const holds = (kind: GuardKind): boolean => {
        if (kind === "sensitive_data") return redact(text).removed.length > 0;
        // A customer may mention a competitor in passing. A reply may not.
        if (kind === "competitor" && source === "output") return detectors.has(kind) && competitorNames.test(words);
        return detectors.get(kind)?.(words) ?? false;
      };
      const kinds: GuardKind[] = [];
      for (const kind of LOOKED_FOR[source]) {
        if (holds(kind)) kinds.push(kind);
        if (text.length > LONG_TEXT) await nextTurn();
      }
      return { kinds };
    },
  };
}
