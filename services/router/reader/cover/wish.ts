import type { Order } from "../../../../shared/commerce/commerce.ts";
import { numbered } from "../../../../shared/commerce/naming.ts";
import { addDays, dayOf } from "../../../../shared/support/time.ts";
import { type Clause, isRejection, onlyNames } from "../clause.ts";
import { CONFIDENCE } from "../confidence.ts";
import { type Goods, ORDER_NOUNS } from "../goods/goods.ts";
import { bestLines } from "../goods/resolve.ts";
import { changesOrder, isCorrection, isKeeping } from "../requests.ts";
import type { Scene } from "../scene.ts";
import { asks, CONDITIONS, holdsAny, NEGATIONS, refersBack, saysAll, WHOLE } from "../text/grammar.ts";
import { ORDER_MASK } from "../text/order-numbers.ts";
import { setOf, wordsIn } from "../text/tokens.ts";

/** Goods, and the orders that their own clause puts them in. */
export interface Placed extends Goods {
  within?: Order[];
}

/** All that a message says about which orders and goods one request covers. */
export interface Wish {
  goods: Placed[];
  /** Those of them that stand in the request's own clauses. */
  own: Placed[];
  /** Every mention in its own clauses and in those that ask for nothing, in the message's order. */
  heard: Placed[];
  /** Its clauses are requests with no "not", "but" or "except" in them. */
  isUnqualified: boolean;
  orders: Order[];
  /** Order numbers that are none of the customer's recent ones. */
  unknown: string[];
  excluded: Order[];
  /** The orders that it names without any goods. */
  bare: Order[];
  /** It says "everything" or "the rest", or makes the order itself the object. */
  isWhole: boolean;
  /** It says "everything" or "the rest" in so many words. */
  saysAll: boolean;
  /** It says only "both" or "all of them", which may be no more than is on offer. */
  saysThemAll: boolean;
  /** It says all of an order, and not "the rest", which may be the rest of one line. */
  saysEverything: boolean;
  /** It adds to what was asked before. */
  adds: boolean;
  leans: boolean;
  /** Which of several orders it describes. */
  which?: "newest" | "oldest" | "other" | "each";
  /** It speaks of orders, in the plural. */
  isOfSeveral: boolean;
  /** The orders that were placed, or came, on the day that it names. */
  dated: Order[];
  /** The place in the last reply's list that it points at. */
  ordinal?: number;
}

const ADDING = setOf("also too add plus another more");
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const WHICH: Record<string, Wish["which"]> = {
  ...{ latest: "newest", last: "newest", newest: "newest", newer: "newest", recent: "newest" },
  ...{ oldest: "oldest", older: "oldest", earlier: "oldest", first: "oldest", previous: "oldest" },
  ...{ other: "other", different: "other", both: "each", all: "each", two: "each" },
};

const ordersNumbered = (typed: string[], { orders }: Scene): Order[] => [
  ...new Set(
    typed.flatMap((number) =>
      numbered(number, orders, ({ id }) => id).length === 1 ? numbered(number, orders, ({ id }) => id) : [],
    ),
  ),
];

/** In "return my order" the order is the object. In "return something from my order" it is only the place. */
const makesOrderTheObject = (words: string[]): boolean =>
  words.some((word, place) => {
    const before = words.slice(Math.max(0, place - 4), place);
    return (
      (word === ORDER_MASK || ORDER_NOUNS.has(word)) &&
      !before.some((each) => ["from", "in", "of", "off"].includes(each))
    );
  }) &&
  !words.some((word) =>
    ["something", "item", "items", "part", "some", "one", "thing", "things", "product"].includes(word),
  );

function whichIn(words: string[]): Wish["which"] {
  const found = words.map((word, place) => {
    const following = words.slice(place + 1, place + 4);
    const noun = following.findIndex((each) => !["of", "my", "the"].includes(each));
    const isOfOrder = ORDER_NOUNS.has(following[noun] ?? "") || (following[0] === "one" && words[place - 1] !== "one");
    return isOfOrder && Object.hasOwn(WHICH, word) && (WHICH[word] !== "each" || following[noun] === "orders")
      ? WHICH[word]
      : undefined;
  });
  return found.find(Boolean);
}

function datedIn(words: string[], { orders, today, timeZone }: Scene): Order[] {
  const daysAgo = words.findLast((word) => word.startsWith("yesterday") || word.startsWith("today"))?.startsWith("y");
  const day = daysAgo === undefined ? undefined : addDays(today, daysAgo ? -1 : 0);
  return orders.filter(({ orderedAt, deliveredAt }) => dayOf(deliveredAt ?? orderedAt, timeZone) === day);
}

function ordinalIn(words: string[], { numbered: listed }: Scene): number | undefined {
  // Among goods, a bare number could as well be a count.
  const number = words.length === 1 && listed.every(({ units }) => !units) ? Number(words[0]) : 0;
  if (listed[number - 1]) return number - 1;
  const places = words.flatMap((word, at) => {
    const standsAlone =
      ["one", "order", "option", "please", undefined].includes(words[at + 1]) &&
      (words.length <= 2 || words[at - 1] === "the");
    const place = word === "last" ? listed.length - 1 : ORDINALS.indexOf(word);
    return standsAlone && place >= 0 ? [place] : [];
  });
  return places.find((place) => place < listed.length);
}

/** The order numbers in the rest of the message that a request with none of its own is about. */
function borrowedOrders(own: Clause[], all: Clause[], background: Clause[]): string[] {
  const start = all.findIndex((clause) => own.includes(clause));
  const leans = own.some(({ masked }) => refersBack(masked));
  const offers = (clause: Clause): boolean =>
    clause.orders.length > 0 && background.includes(clause) && !isRejection(clause);
  const earlier = all.slice(0, start).findLast(({ orders }) => orders.length > 0);
  const source =
    earlier && (leans || offers(earlier)) && !isRejection(earlier) ? earlier : all.slice(start).find(offers);
  const isCertain =
    source?.orders.length === 1 ||
    own.some(({ plain, goods }) => goods.length > 0 || saysAll(wordsIn(plain)) || wordsIn(plain).includes("them"));
  return source && isCertain ? source.orders : [];
}

/**
 * The goods of the rest of the message that bear on a request. In "I love the mug. I want to return the lamp" the mug
 * does not, and in "The mug is too small. I want to return it" it does.
 */
function borrowedGoods(own: Clause[], all: Clause[], background: Clause[], scene: Scene): Goods[] {
  const isOwned = ({ matches, head }: Goods): boolean => matches.length > 0 && head !== undefined;
  const isTarget = ({ role }: Goods): boolean => role === "wanted" || role === "added";
  const around = background.flatMap((clause) => {
    const keeps =
      isKeeping(clause, all, scene) &&
      clause.guess.confidence >= CONFIDENCE.act &&
      clause.goods.every(({ role, chance }) => role !== "kept" && chance < CONFIDENCE.sure);
    return clause.goods
      .filter(({ matches, head, stems, role }) => matches.length > 0 && (head || stems.length > 0 || role === "kept"))
      .map((goods): Goods => (keeps ? { ...goods, role: "kept" } : goods));
  });
  const named = own
    .flatMap(({ goods }) => goods)
    .filter((goods) => isTarget(goods) && (goods.head || (goods.stems.length > 0 && bestLines(goods).length === 1)));
  const leans = own.some(
    ({ plain, goods }) =>
      refersBack(plain.replaceAll("the item", "goods")) &&
      goods.every(({ role, from }) => role !== "wanted" || from > 4),
  );
  const certain = around.filter(
    (goods) =>
      (goods.head || goods.count) &&
      (goods.role === "kept" || (goods.role === "added" && goods.chance >= CONFIDENCE.furtherRequest)),
  );
  const isOfOrder = own.some(
    ({ orders, plain, inSubject }) => !inSubject && orders.length > 0 && makesOrderTheObject(wordsIn(plain)),
  );
  const locates = own.some(({ goods }) => goods.some(({ role }) => role === "locates"));
  if ((named.length > 0 || isOfOrder || locates) && !leans) return certain;

  const start = all.findIndex((clause) => own.includes(clause));
  const isSpare = (goods: Goods): boolean =>
    isOwned(goods) && !(goods.role === "kept" && goods.chance >= CONFIDENCE.act);
  const antecedents =
    all
      .slice(0, start)
      .findLast(({ goods }) => goods.some(isSpare))
      ?.goods.filter(isSpare) ?? [];
  const earlier = all.slice(0, start).flatMap(({ goods }) => goods);
  // "It" looks back, so goods that come up only afterwards are not what it means.
  const isInReach = (goods: Goods): boolean => !leans || antecedents.length === 0 || earlier.includes(goods);
  const wanted = around.filter((goods) => (isTarget(goods) || goods.role === "locates") && isInReach(goods));
  if (wanted.length > 0 || named.length > 0)
    return around.filter((goods) => certain.includes(goods) || wanted.includes(goods));
  return [
    ...certain.filter((goods) => !antecedents.includes(goods)),
    ...antecedents.map((goods): Goods => ({ ...goods, role: "wanted" })),
  ];
}

/** "Return the shirt. Sorry, I mean the jumper." */
function corrected(own: Clause[], all: Clause[], background: Clause[], scene: Scene): Goods[] | undefined {
  const later = all
    .slice(all.findLastIndex((clause) => own.includes(clause)) + 1)
    .filter((clause) => background.includes(clause));
  const correction = later.findLast(
    (clause) => isCorrection(clause, all, scene) && clause.goods.every(({ role, head }) => role === "wanted" && head),
  );
  return correction && !onlyNames(correction) && own.every((clause) => all.includes(clause))
    ? correction.goods
    : undefined;
}

/** `background` are the clauses that belong to no request. */
export function wishOf(own: Clause[], all: Clause[], background: Clause[], scene: Scene): Wish {
  const numbers = own.flatMap(({ orders }) => orders);
  const typed = numbers.length > 0 ? numbers : borrowedOrders(own, all, background);
  const words = own.flatMap(({ plain }) => wordsIn(plain));
  const asWritten = own.flatMap(({ masked }) => wordsIn(masked));
  const placed = own.flatMap(({ goods, orders }) => {
    const within = ordersNumbered(orders, scene);
    return goods.map((each): Placed => ({ ...each, ...(within.length > 0 && { within }) }));
  });
  // "Has my coffee shipped?" names its own goods, whatever the request before it was about.
  const asksAfterOwn =
    own.every(({ guess }) => guess.flow === "order_status") &&
    placed.some(({ head, matches }) => head && matches.length > 0);
  const borrowed = asksAfterOwn ? [] : borrowedGoods(own, all, background, scene);
  const isAround = (clause: Clause): boolean =>
    !own.some(({ text }) => text === clause.text) &&
    (background.includes(clause) || (clause.guess.flow === "order_status" && !asks(clause.masked)));
  const isBefore = (goods: Goods): boolean =>
    all
      .slice(0, all.indexOf(own[0] as Clause))
      .some((clause) => clause.goods.some(({ stems }) => stems === goods.stems));
  return {
    goods: corrected(own, all, background, scene) ?? [
      ...borrowed.filter(isBefore),
      ...placed,
      ...borrowed.filter((goods) => !isBefore(goods)),
    ],
    own: placed,
    heard: [...placed, ...all.filter(isAround).flatMap(({ goods }) => goods)].sort(
      (a, b) => a.context.place - b.context.place,
    ),
    isUnqualified: own.every(
      ({ guess, plain }) =>
        changesOrder(guess) &&
        guess.confidence >= CONFIDENCE.furtherRequest &&
        !holdsAny(plain, NEGATIONS) &&
        !holdsAny(plain, CONDITIONS),
    ),
    orders: ordersNumbered(typed, scene),
    unknown: typed.filter((number) => ordersNumbered([number], scene).length === 0),
    excluded: ordersNumbered(
      all.flatMap(({ excluded }) => excluded),
      scene,
    ),
    bare: ordersNumbered(
      own.flatMap(({ orders, goods, plain }) =>
        goods.length === 0 && makesOrderTheObject(wordsIn(plain)) ? orders : [],
      ),
      scene,
    ),
    // An order's number in answer to "which order?" says nothing of how much of it.
    isWhole:
      saysAll(words) ||
      own.some(
        (clause) =>
          makesOrderTheObject(wordsIn(clause.plain)) &&
          !(scene.waiting.some(({ awaiting }) => awaiting === "order") && !changesOrder(clause.guess)),
      ),
    saysAll: saysAll(words),
    saysEverything:
      saysAll(words) &&
      words.some((word) => (WHOLE.has(word) && word !== "rest") || word === ORDER_MASK || ORDER_NOUNS.has(word)),
    saysThemAll:
      saysAll(words) &&
      !words.some((word) => WHOLE.has(word) || word === "it" || word === ORDER_MASK || ORDER_NOUNS.has(word)),
    adds:
      words.some(
        (word, place) =>
          ADDING.has(word) &&
          (word !== "too" || place === words.length - 1) &&
          (word !== "more" || place === words.length - 1),
      ) || words.join(" ").includes("as well"),
    leans: own.some(({ masked }) => refersBack(masked)),
    which: whichIn(asWritten),
    isOfSeveral: asWritten.includes("orders") && !asWritten.includes("one"),
    dated: datedIn(
      all.flatMap(({ masked }) => wordsIn(masked)),
      scene,
    ),
    ordinal: ordinalIn(asWritten, scene),
  };
}

/** What one clause says, with no help from the rest of its message. */
export const wishIn = (clause: Clause, scene: Scene): Wish => wishOf([clause], [clause], [], scene);
