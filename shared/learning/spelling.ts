import { learntOnce } from "./model-cache.ts";

/** Only the words that the examples use most are worth guessing at. */
const COMMON = 10;
const WORD = /[a-z]{4,20}/gi;

/** A word with two letters swapped, one doubled or one dropped. A changed letter too often makes another word. */
function slipsOf(word: string): string[] {
  return Array.from(word).flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    const slips = [before + after.slice(0, 1) + letter + after.slice(1), before + letter + letter + after];
    return at === 0 ? [] : word.length > 5 ? [...slips, before + after] : slips;
  });
}

function wordsBySlip(texts: string[]): Map<string, string> {
  const counts = new Map<string, number>();
  for (const word of texts.join(" ").toLowerCase().match(WORD) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  const common = [...counts].filter(([, count]) => count >= COMMON).sort(([, a], [, b]) => a - b);
  const meant = new Map(common.flatMap(([word]) => slipsOf(word).map((slip) => [slip, word] as const)));
  for (const [word, count] of counts) if (count > 2) meant.delete(word);
  return meant;
}

/** Mends slips of the finger, which would leave an embedding model with a word that it has never seen. */
export function learnSpelling(texts: string[]): (text: string) => string {
  const meant = learntOnce("spelling", texts, wordsBySlip);
  return (text) => text.replace(WORD, (word) => meant.get(word.toLowerCase()) ?? word);
}
