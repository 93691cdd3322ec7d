import { flowNamed } from "../../../../flows/index.ts";
import { once } from "../../../../shared/support/once.ts";
import { DETERMINERS, FUNCTION_WORDS } from "../text/grammar.ts";
import { wordsIn } from "../text/tokens.ts";
import { examplesOf } from "./phrases.ts";

const LEAST_EXAMPLES = 3;

/** The words that open examples of a swap as "swap" does in "swap the shirt". Customers have many for it. */
export const swapVerbs = once((): Set<string> => {
  const opening = examplesOf((flow) => flowNamed(flow).slots.includes("variants"), 1)
    .map(wordsIn)
    .flatMap(([first = "", second = ""]) => (DETERMINERS.has(second) && !FUNCTION_WORDS.has(first) ? first : []));
  return new Set(opening.filter((verb) => opening.filter((each) => each === verb).length >= LEAST_EXAMPLES));
});
