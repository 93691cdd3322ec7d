import { flowNamed } from "../../../flows/index.ts";
import type { Command, Start } from "../../../shared/dialogue/commands.ts";
import { type Flow, isAboutOrder } from "../../../shared/dialogue/flow.ts";
import { areApart } from "../../../shared/dialogue/slots.ts";
import type { Slots } from "../../../shared/findings/question.ts";
import { addressText } from "../../../shared/findings/question.ts";
import { clip } from "../../../shared/support/text.ts";
import { type Clause, LONGEST_TEXT, onlyNames } from "./clause.ts";
import { CONFIDENCE } from "./confidence.ts";
import { coverOf } from "./cover/cover.ts";
import { type Placed, type Wish, wishOf } from "./cover/wish.ts";
import { accountAddress, addressFor, addressOnFile, givenIn } from "./destination.ts";
import type { Prepared } from "./message.ts";
import { isOutright } from "./outright.ts";
import { parcelSlots } from "./parcel.ts";
import { namesVariant } from "./recast.ts";
import type { Request } from "./requests.ts";
import type { Scene } from "./scene.ts";
import { mixesRemedies, remedyIn, saysUsed, takesBlame } from "./terms.ts";
import { ADDRESS_MASK } from "./text/address.ts";
import { asksFavour, isQuestion, refersBack } from "./text/grammar.ts";
import { swapsGoods } from "./variants/families.ts";
import { flowFor, swapCover } from "./variants/swaps.ts";

/** A message, as far as it has been read. */
export interface Parsed {
  prepared: Prepared;
  clauses: Clause[];
  requests: Request[];
  /** The clauses that belong to no request. */
  background: Clause[];
  scene: Scene;
  /** An offer has just ended, so a yes may ask for it after all. */
  mayRevive: boolean;
}

/** The words to search for: a request's own, with what its "it" stands for. */
function queryOf({ clauses: own, guess }: Request, { clauses, background, prepared }: Parsed): string {
  const isUsable = (clause: Clause): boolean => background.includes(clause) && clause.guess.intent !== "smalltalk";
  const start = clauses.findIndex((clause) => own.includes(clause));
  const antecedent =
    own[0] && refersBack(own[0].masked)
      ? clauses.slice(0, start).findLast(({ guess }) => guess.intent !== "smalltalk")
      : undefined;
  const takesAll = guess.intent === "calculation" || guess.intent === "specialist";
  const kept =
    start < 0
      ? own
      : clauses.filter((clause) => own.includes(clause) || clause === antecedent || (takesAll && isUsable(clause)));
  const [first] = prepared.addresses;
  return clip(
    kept
      .map(({ text }) => text)
      .join(" ")
      .replace(ADDRESS_MASK, () => (first ? addressText(first.address) : ADDRESS_MASK)),
    LONGEST_TEXT,
  );
}

/**
 * Just after a return was opened, another count of the same goods mends the first: "make that two". So it stands for
 * the difference, which is a further return or a withdrawal.
 */
function recounted(start: Start, wish: Wish, { focus }: Scene): Start {
  const [before, after] = [focus.units, start.slots.units].map((units) =>
    Array.isArray(units) && units.length === 1 ? units[0] : undefined,
  );
  const isCounted = wish.goods.some(({ count, role }) => count !== undefined && role === "wanted") && !wish.adds;
  const isSameLine = focus.orderId === start.slots.orderId && before?.lineId === after?.lineId;
  if (
    !focus.acted ||
    focus.flow !== "return" ||
    start.flow !== "return" ||
    !before ||
    !after ||
    !isSameLine ||
    !isCounted
  )
    return start;
  const more = after.quantity - before.quantity;
  const slots = { ...start.slots, units: [{ ...after, quantity: Math.abs(more) }] };
  return more === 0 ? start : { type: "start", flow: more > 0 ? "return" : "return_withdrawal", slots };
}

/** A claim is settled for the shop's own faults, with the same goods, sent to the same place. */
function isUnusual({ guess, clauses: own }: Request, heard: Clause[], { clauses, prepared, scene }: Parsed): boolean {
  const topic = scene.waiting.find(({ flow }) => flow === "claim")?.slots.topic ?? guess.topic;
  // In a complaint of a wrong item, another variant is the one that came.
  const wantsOther = (clause: Clause): boolean =>
    topic !== "wrong_item" && remedyIn([clause]) === "replacement" && namesVariant(clause, clauses, scene);
  const isRedirected = prepared.addresses.length > 0 && remedyIn(heard) === "replacement";
  // What "the others" are, which are to go back, depends on how the claim ends.
  const returnsRest = own.some(
    ({ guess: { flow }, goods }) =>
      flow === "return" && goods.some(({ role, stems }) => role === "wanted" && stems.includes("other")),
  );
  return takesBlame(heard) || isRedirected || returnsRest || heard.some(wantsOther);
}

/** What a request says besides its goods. A return of goods that were just complained of is the shop's fault. */
function termsOf({ name, slots }: Flow, request: Request, heard: Clause[], { focus, waiting }: Scene): Slots {
  const remedy = slots.includes("remedy") ? (remedyIn(request.clauses) ?? remedyIn(heard)) : undefined;
  const open = waiting.find(({ flow }) => flow === name)?.slots.topic;
  const isFaulty =
    name === "return" &&
    (focus.flow === "claim" ||
      request.clauses.some(
        (clause) => clause.guess.flow === "claim" && clause.guess.confidence >= CONFIDENCE.sure && !onlyNames(clause),
      ));
  const topic = isFaulty ? "faulty" : name === "claim" && request.guess.topic === "damaged" ? open : undefined;
  return {
    ...(remedy && (remedy !== "replacement" || name === "claim") && { remedy }),
    ...(slots.includes("used") && saysUsed(heard) && { used: true }),
    ...(topic && { topic }),
  };
}

/** One start for each order that a request is about. None means that nothing is left of what was on offer. */
function startsOf(request: Request, parsed: Parsed): Start[] {
  const { clauses, background, scene } = parsed;
  const { flow: name = "off_topic", topic, specialist } = request.guess;
  const flow = flowNamed(name);
  const { masked } = request.head;
  const asking = isQuestion(masked) && !asksFavour(masked);
  const query =
    flow.slots.includes("query") || (asking && scene.orders.length === 0) ? queryOf(request, parsed) : undefined;
  const start: Start = { type: "start", flow: name, slots: { topic, specialist, query }, ...(asking && { asking }) };
  if (flow.kind === "change" && !flow.slots.includes("order"))
    return [{ ...start, slots: { address: accountAddress(request.clauses, parsed) } }];
  if (!isAboutOrder(flow)) return [start];

  const wish = wishOf(request.clauses, clauses, background, scene);
  const heard = clauses.filter((clause) =>
    [...request.clauses, ...background].some(({ text }) => text === clause.text),
  );
  const terms = termsOf(flow, request, heard, scene);
  if (
    flow.slots.includes("remedy") &&
    (mixesRemedies(request.clauses) || (name === "claim" && isUnusual(request, heard, parsed)))
  )
    terms.unusual = true;
  const parcel = parcelSlots(flow, request, heard, scene.today);
  if (flow.kind === "change" && swapsGoods(name)) {
    const isFresh = request.clauses.some((clause) => clauses.includes(clause));
    const own = heard.filter((clause) => request.clauses.some(({ text }) => text === clause.text));
    const picked = scene.numbered[wish.ordinal ?? -1];
    const swaps =
      picked && scene.listed.length > 0 ? [picked] : swapCover({ flow, clauses: heard, own, isFresh, wish, scene });
    const isOnVariant = ({ head }: Placed): boolean => !head;
    const covered =
      swaps ??
      coverOf(
        flow,
        topic,
        { ...wish, goods: wish.goods.filter((each) => !isOnVariant(each) || each.stems.length === 0 || !isFresh) },
        scene,
      ).slots;
    // Another variant in place of goods that are being claimed for is no exchange of all that were bought.
    const claim = scene.waiting.find(
      (frame) => frame.flow === "claim" && covered.some((slots) => !areApart({ flow: name, slots }, frame, flowNamed)),
    );
    if (claim?.slots.units) return [{ type: "start", flow: "claim", slots: { ...claim.slots, unusual: true } }];
    return covered.map((slots) => ({
      type: "start",
      flow: flowFor(flow, slots, scene),
      slots: { ...slots, ...terms, ...(parcel.reported && { reported: parcel.reported }) },
      ...(asking && { asking }),
    }));
  }
  const cover = coverOf(flow, topic, wish, scene);
  const outright = flow.kind === "change" && cover.isExact && isOutright(flow, request, parsed);
  const own = givenIn(request.clauses, parsed);
  const given = own.length > 0 ? own : givenIn(background, parsed);
  const referred =
    flow.slots.includes("address") && given.length === 0 ? addressOnFile(heard, cover.slots, scene) : undefined;
  return (referred?.slots ?? cover.slots).map((slots, place) => {
    // As many addresses as orders go one to each.
    const address = flow.slots.includes("address")
      ? (referred?.address ?? addressFor(slots, parsed, given.at(given.length === cover.slots.length ? place : -1)))
      : undefined;
    const filled = Object.entries({ ...start.slots, ...terms, ...parcel, ...slots, address }).filter(
      ([, value]) => value !== undefined,
    );
    return recounted({ ...start, slots: Object.fromEntries(filled), ...(outright && { outright }) }, wish, scene);
  });
}

export const withRequests = (parsed: Parsed, requests: Request[]): Parsed => ({
  ...parsed,
  requests,
  background: parsed.background.filter(
    (clause) => !requests.some(({ clauses }) => clauses.some(({ text }) => text === clause.text)),
  ),
});

export const commandsFor = (parsed: Parsed): Command[] =>
  parsed.requests.flatMap((request): Command[] => {
    const starts = startsOf(request, parsed);
    const { flow = "" } = request.guess;
    const isWaiting = parsed.scene.waiting.some((frame) => frame.flow === flow);
    return starts.length > 0
      ? starts
      : [isWaiting ? { type: "drop", flow } : { type: "start", flow, slots: { unresolved: "" } }];
  });
