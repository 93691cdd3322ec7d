import { digitsForWords } from "../../../../shared/support/numbers.ts";
import { isFamiliar, isOrdinary } from "../learning/familiar.ts";
import { DETERMINERS, FUNCTION_WORDS, QUANTIFIERS } from "../text/grammar.ts";
import { ORDER_MASK } from "../text/order-numbers.ts";
import { hasDigit, hasLetter, isMark, setOf, type Token, wordAt } from "../text/tokens.ts";
import { isColour, isInName, isKindOfGoods, isKinOf, isTraitOf, type Owned, stemOf } from "./vocabulary.ts";

/** A phrase that names goods: "both of the blue mugs", "the cheaper one". */
export interface Mention {
  /** Its tokens in the clause, from `from` up to `to`. */
  from: number;
  to: number;
  /** Its words after any article or count, in the singular. */
  stems: string[];
  /** The noun. "The blue one" has none. */
  head?: string;
  count?: number;
  /** How many, where that depends on how many there are. "Some" leaves it open. */
  share?: "some" | "half" | { allBut: number };
  isPlural: boolean;
  /** They are counted in pairs or sets, which the shop may or may not sell as one. */
  measure?: string;
  /** It opens with "both" or "all". */
  isQuantified?: boolean;
  /** It has an article. "Glasses" with none may be any number of them. */
  isDefinite?: boolean;
}

/** Nouns that stand for any goods. They make a mention only with a word that says which. */
const PLACEHOLDERS = setOf("one ones item items thing things product products pair following");
/** Words that pick among several things by their price, their age or their place in a list. */
export const PICKERS = setOf(`cheaper cheapest cheap expensive pricier priciest dearer dearest other others different
  first second third fourth fifth last latest newest newer recent older oldest earlier former latter
  smaller smallest bigger biggest larger largest`);
const MEASURES = setOf("pair pairs set sets of x unit units");
const VAGUE = setOf("some few several");
const PIECES = setOf("pc pcs piece pieces units");
const MOST_MODIFIERS = 4;

export function countOf({ word }: Token): number | undefined {
  if (word === "couple") return 2;
  const digits =
    word === "one" || word === "single" ? "1" : digitsForWords(word.endsWith("x") ? word.slice(0, -1) : word);
  const count = Number(digits.startsWith("x") ? digits.slice(1) : digits);
  return Number.isInteger(count) && count > 0 && count < 100 && word.trim() !== "" ? count : undefined;
}

const opensPhrase = (token: Token | undefined): boolean =>
  token !== undefined &&
  (DETERMINERS.has(token.word) ||
    QUANTIFIERS.has(token.word) ||
    VAGUE.has(token.word) ||
    token.word === "half" ||
    countOf(token) !== undefined);

const isContent = (token: Token | undefined): boolean =>
  token !== undefined && !isMark(token) && !FUNCTION_WORDS.has(token.word) && token.text !== ORDER_MASK;

/** In "one bag of coffee", the bag is only what the goods are counted in, unless the customer has bought a bag. */
const isPackaging = (tokens: Token[], place: number, owned: Owned[]): boolean => {
  const [count, token] = [tokens[place - 1], tokens[place]];
  return (
    wordAt(tokens, place + 1) === "of" &&
    isContent(token) &&
    count !== undefined &&
    (countOf(count) !== undefined || count.word === "a") &&
    !owned.some(({ head }) => head === stemOf(token?.word ?? "")) &&
    tokens.slice(place + 2, place + 5).some(({ word }) => owned.some((each) => isInName(stemOf(word), each)))
  );
};

/** Whether the token is a noun for goods, here. "Watch", "set" and "light" are so only after an article or a name. */
function isNoun(tokens: Token[], place: number, owned: Owned[]): boolean {
  const [before, token] = [tokens[place - 1], tokens[place]];
  if (!token || !isContent(token) || !hasLetter(token) || PLACEHOLDERS.has(token.word)) return false;
  if (isPackaging(tokens, place, owned)) return false;
  const stem = stemOf(token.word);
  const named = owned.filter((each) => isInName(stem, each));
  const continuesName =
    before !== undefined && isContent(before) && named.some((each) => isTraitOf(stemOf(before.word), each));
  const isHead = named.some(({ head }) => head === stem);
  if (isOrdinary(token.word) || isOrdinary(stem))
    return (
      continuesName ||
      (isKindOfGoods(stem) && owned.some(({ head }) => head === stemOf(before?.word ?? ""))) ||
      ((isHead || isKindOfGoods(stem)) && opensPhrase(before) && before?.word !== "that")
    );
  if (isHead || isKindOfGoods(stem)) return true;
  if (named.length > 0)
    return (
      !isColour(stem) &&
      !hasDigit(token) &&
      !PLACEHOLDERS.has(wordAt(tokens, place + 1)) &&
      (continuesName || opensPhrase(before) || !isFamiliar(stem))
    );
  // "Wool" is in a name of the customer's, and "wool leggings" are something else.
  const isModified =
    before !== undefined &&
    !isOrdinary(before.word) &&
    owned.some((each) => each.name.includes(stemOf(before.word)) && each.head !== stemOf(before.word));
  if (isModified && !isFamiliar(token.word) && !hasDigit(token)) return true;
  // A word that no example holds, alone after an article, may be goods that the thesaurus lacks.
  const next = tokens[place + 1];
  const endsPhrase = !isContent(next) || isOrdinary(next?.word ?? "");
  return (
    ["the", "my", "our"].includes(before?.word ?? "") &&
    endsPhrase &&
    !isFamiliar(token.word) &&
    !isFamiliar(stem) &&
    !hasDigit(token) &&
    !isColour(stem) &&
    !PICKERS.has(stem) &&
    !PLACEHOLDERS.has(next?.word ?? "")
  );
}

/** In a list with no commas, each noun is a thing of its own: "boots kettle toothbrush". */
function areSeparate(first: string, second: string, owned: Owned[]): boolean {
  const isHeadOfOwn = (stem: string): boolean => owned.some((each) => each.head === stem);
  const together = owned.some((each) => isTraitOf(first, each) && (isInName(second, each) || isKinOf(second, each)));
  return !together && isHeadOfOwn(first) && isHeadOfOwn(second);
}

/** Where the phrase that ends with the noun at `place` starts: before its adjectives, its article and its count. */
function startOf(tokens: Token[], place: number, floor: number, owned: Owned[]): { from: number; words: number } {
  const describes = (token: Token | undefined): boolean => {
    const stem = token && isContent(token) && countOf(token) === undefined ? stemOf(token.word) : undefined;
    return (
      stem !== undefined &&
      (isColour(stem) || PICKERS.has(stem) || (!isOrdinary(stem) && owned.some((each) => isTraitOf(stem, each))))
    );
  };
  // In "the size 8 shoes" the number is no count.
  const isSize = (at: number): boolean => wordAt(tokens, at - 1) === "size";
  if (place - 2 >= floor && isSize(place - 1)) return startOf(tokens, place - 2, floor, owned);
  let words = place;
  while (
    words > floor &&
    isContent(tokens[words - 1]) &&
    !opensPhrase(tokens[words - 1]) &&
    place - words < MOST_MODIFIERS
  )
    words--;
  if (words === floor || !opensPhrase(tokens[words - 1])) {
    // With no article to close it off, the phrase could swallow the verb.
    words = place;
    while (words > floor && describes(tokens[words - 1])) words--;
  }
  let from = words;
  const leads = (at: number): boolean =>
    opensPhrase(tokens[at]) ||
    isPackaging(tokens, at, owned) ||
    (at > floor && isPackaging(tokens, at - 1, owned)) ||
    (MEASURES.has(wordAt(tokens, at)) &&
      at > floor &&
      (opensPhrase(tokens[at - 1]) || MEASURES.has(wordAt(tokens, at - 1)) || PICKERS.has(wordAt(tokens, at - 1))));
  while (from > floor && words - from < 5 && leads(from - 1) && !(wordAt(tokens, from - 1) === "that" && from < words))
    from--;
  return { from, words };
}

/** "The boots in black", "the boots size 8" and "the shirt (M, white)" go on after the noun. */
function traitsAfter(tokens: Token[], noun: number, owned: Owned[]): { traits: Token[]; end: number } {
  const following = tokens.slice(noun + 1, noun + 10);
  const isTrait = (token: Token): boolean =>
    !isMark(token) && owned.some(({ traits }) => traits.includes(stemOf(token.word)));
  const close = wordAt(following, 0) === "(" ? following.findIndex(({ word }) => word === ")") : -1;
  if (close > 0) return { traits: following.slice(1, close).filter(isTrait), end: noun + close + 2 };
  const at = following.findIndex(({ word }) => !["in", "a", "size"].includes(word));
  const trait = following[at];
  const isLinked =
    at > 0 && trait && isTrait(trait) && (wordAt(following, at - 1) === "size" || !isOrdinary(trait.word));
  return isLinked ? { traits: [trait], end: noun + at + 2 } : { traits: [], end: noun + 1 };
}

/** "x2", "x 2" and ", 3 pcs". */
function countAfter(tokens: Token[], place: number): { count: number; end: number } | undefined {
  const at = ["x", "×", ","].includes(wordAt(tokens, place)) ? place + 1 : place;
  const count = tokens[at] && countOf(tokens[at]);
  if (count && PIECES.has(wordAt(tokens, at + 1))) return { count, end: at + 2 };
  const isTimes = wordAt(tokens, at).startsWith("x") || (at > place && wordAt(tokens, place) !== ",");
  return count && isTimes ? { count, end: at + 1 } : undefined;
}

function mentionAt(tokens: Token[], first: number, last: number, floor: number, owned: Owned[]): Mention {
  const { from, words } = startOf(tokens, first, floor, owned);
  const noun = wordAt(tokens, last);
  const opening = tokens.slice(from, words);
  const { traits, end } = traitsAfter(tokens, last, owned);
  const times = countAfter(tokens, end);
  const count = times?.count ?? opening.map(countOf).find(Boolean) ?? (wordAt(opening, 0) === "both" ? 2 : undefined);
  const isExcepted =
    count !== undefined &&
    wordAt(tokens, from - 2) === "all" &&
    ["but", "except", "bar"].includes(wordAt(tokens, from - 1));
  const isVague = opening.some(({ word }) => VAGUE.has(word));
  const share = isExcepted
    ? { allBut: count }
    : isVague
      ? "some"
      : opening.some(({ word }) => word === "half") || wordAt(tokens, from - 1) === "halve"
        ? "half"
        : undefined;
  const stems = [...tokens.slice(words, last + 1), ...traits]
    .flatMap(({ word }) => (word.includes("-") && word !== noun ? word.split("-") : [word]))
    .filter((word) => word !== "size")
    .map(stemOf);
  return {
    from: isExcepted ? from - 2 : from,
    to: times?.end ?? end,
    share,
    measure: opening.map(({ word }) => stemOf(word)).find((stem) => stem === "pair" || stem === "set"),

    stems: stems.filter((stem) => !PLACEHOLDERS.has(stem)),
    head: PLACEHOLDERS.has(noun) ? undefined : stemOf(noun),
    count: share ? undefined : (count ?? (["a", "an", "another"].includes(wordAt(opening, 0)) ? 1 : undefined)),
    isDefinite: opening.some(({ word }) => word !== "some" && DETERMINERS.has(word)),
    isQuantified: opening.some(({ word }) => QUANTIFIERS.has(word)),
    isPlural: (noun.endsWith("s") && stemOf(noun) !== noun) || opening.some(({ word }) => QUANTIFIERS.has(word)),
  };
}

/** "The blue one", "the other item", or just "the cheaper". */
function isPlaceholder(tokens: Token[], place: number, owned: Owned[]): boolean {
  const before = tokens[place - 1];
  if (
    !PLACEHOLDERS.has(wordAt(tokens, place)) ||
    !before ||
    !isContent(before) ||
    ["of", "size"].includes(wordAt(tokens, place + 1))
  )
    return false;
  const stem = stemOf(before.word);
  return (
    PICKERS.has(stem) ||
    isColour(stem) ||
    owned.some((each) => each.traits.includes(stem) || (each.name.includes(stem) && !isOrdinary(stem)))
  );
}

/** "The silver" and "the other", with the noun left out. */
function standsAlone(tokens: Token[], place: number, owned: Owned[]): boolean {
  const [token, next] = [tokens[place], tokens[place + 1]];
  const isOpened =
    wordAt(tokens, place - 1) === "the" ||
    (wordAt(tokens, place - 2) === "the" && ["more", "most", "less", "least"].includes(wordAt(tokens, place - 1)));
  const isOwnColour =
    token && isColour(stemOf(token.word)) && owned.some(({ traits }) => traits.includes(stemOf(token.word)));
  // A word that is the whole message answers "which one?", whatever the shop calls its colours.
  const isAlone =
    token && hasLetter(token) && !isOrdinary(token.word) && tokens.every((each) => each === token || isMark(each));
  if (isAlone && owned.some(({ name }) => name.includes(stemOf(token.word)))) return true;
  const isPredicate = ["in", "for", "to", "is", "are", "was", "were", "a", "it", "them"].includes(
    wordAt(tokens, place - 1),
  );
  if (
    isOwnColour &&
    !isPredicate &&
    (!isContent(next) || isOrdinary(next?.word ?? "")) &&
    !PLACEHOLDERS.has(next?.word ?? "") &&
    !isNoun(tokens, place + 1, owned)
  )
    return true;
  if (!token || !isContent(token) || !isOpened || isContent(next) || next?.text === ORDER_MASK) return false;
  const stem = stemOf(token.word);
  return (
    (PICKERS.has(stem) && next?.word !== "of") ||
    isColour(stem) ||
    (!isOrdinary(stem) && owned.some(({ traits }) => traits.includes(stem)))
  );
}

/** The phrases of a clause that name goods, whether or not the customer has bought any such. */
export function findMentions(tokens: Token[], owned: Owned[]): Mention[] {
  const mentions: Mention[] = [];
  for (let place = 0; place < tokens.length; place++) {
    const floor = mentions.at(-1)?.to ?? 0;
    if (place < floor) continue;
    // In "one sock pair", the noun has already named the goods.
    const isTail = mentions.length > 0 && place === floor && MEASURES.has(wordAt(tokens, place));
    if (isPlaceholder(tokens, place, owned) && !isTail) mentions.push(mentionAt(tokens, place, place, floor, owned));
    if (!isNoun(tokens, place, owned)) {
      if (standsAlone(tokens, place, owned))
        mentions.push({ ...mentionAt(tokens, place, place, floor, owned), head: undefined });
      continue;
    }
    const first = place;
    const goesOn = (next: number): boolean =>
      isNoun(tokens, next, owned) &&
      !areSeparate(stemOf(wordAt(tokens, next - 1)), stemOf(wordAt(tokens, next)), owned);
    // An adjective may stand between two words of a name: "wool winter jumper".
    const resumes = (next: number): boolean =>
      isContent(tokens[next]) &&
      !isOrdinary(wordAt(tokens, next)) &&
      !owned.some(({ head }) => head === stemOf(wordAt(tokens, next - 1))) &&
      isNoun(tokens, next + 1, owned);
    while (goesOn(place + 1) || resumes(place + 1)) place++;
    if (["one", "ones"].includes(wordAt(tokens, place + 1)) && isPlaceholder(tokens, place + 1, owned)) place++;
    mentions.push(mentionAt(tokens, first, place, floor, owned));
  }
  return mentions;
}
