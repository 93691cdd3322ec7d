import { flowNamed } from "../../../flows/index.ts";
import type { Command } from "../../../shared/dialogue/commands.ts";
import type { Frame } from "../../../shared/dialogue/dialogue.ts";
import { askingIn } from "../../../shared/dialogue/fate.ts";
import { isAboutOrder } from "../../../shared/dialogue/flow.ts";
import { clip } from "../../../shared/support/text.ts";
import { type Clause, isRejection, LONGEST_TEXT, onlyNames } from "./clause.ts";
import { CONFIDENCE } from "./confidence.ts";
import { wishIn } from "./cover/wish.ts";
import { addressFor, addressOnFile, givenIn } from "./destination.ts";
import { picksOf } from "./goods/resolve.ts";
import { isAboutAnOrder } from "./guess.ts";
import { followUpOf } from "./learning/phrases.ts";
import { neededBy } from "./parcel.ts";
import { namesVariant } from "./recast.ts";
import { changesOrder, isKeeping, type Request } from "./requests.ts";
import type { Scene } from "./scene.ts";
import type { Parsed } from "./starts.ts";
import { remedyIn, saysUsed } from "./terms.ts";
import { askedAgain, asksAfresh, CONDITIONS, holdsAny, isElliptical, isQuestion, NEGATIONS } from "./text/grammar.ts";
import { wordsIn } from "./text/tokens.ts";
import { swapsGoods } from "./variants/families.ts";

/** What a clause means only because of what came before it. */

/** These clauses, as a request for a flow that they do not name. */
export function requestFor(flow: string, clauses: Clause[], topic?: string): Request | undefined {
  const [head] = clauses;
  return (
    head && {
      guess: { flow, topic, intent: flowNamed(flow).intent, confidence: CONFIDENCE.act, chances: {} },
      head,
      clauses,
    }
  );
}

/** "Is it free?", just after a return was offered or opened. */
export function followUpIn(clause: Clause, { waiting, focus }: Scene): Command[] | undefined {
  const flow = flowNamed(waiting[0]?.flow ?? focus.flow ?? "smalltalk");
  if (flow.kind !== "change" || !flow.followUps || !isQuestion(clause.masked)) return undefined;
  const { label, chances } = followUpOf(
    flow.name,
    clause.goods.some(({ matches }) => matches.length > 0) ? clause.plain : clause.masked,
  );
  const isOther =
    clause.orders.length > 0 ||
    (clause.guess.confidence >= CONFIDENCE.sure &&
      (["human", "product_question", "account_question"].includes(clause.guess.intent) ||
        (flow.wholeOrder && clause.guess.intent === "order_status")));
  const followUp = (chances[label] ?? 0) >= CONFIDENCE.furtherRequest && !isOther ? flow.followUps[label] : undefined;
  if (!followUp) return undefined;
  // Someone who asks about an offer's terms has not passed it over.
  const weighing: Command[] = waiting.length > 0 ? [{ type: "stay", because: "weighing" }] : [];
  if ("query" in followUp) {
    const { query, askOf } = followUp;
    const { orderId, remedy, topic } = (askOf && waiting.find(({ offer }) => offer)?.slots) || {};
    const slots = { query, ...(orderId && { orderId, remedy, topic }) };
    return [{ type: "start", flow: askOf ?? "policy_question", slots }, ...weighing];
  }
  // An open offer states the amount itself.
  if (waiting.length > 0) return [{ type: "stay", because: followUp.underOffer ?? "weighing" }];
  return [{ type: "start", flow: followUp.flow, slots: { orderId: focus.orderId } }];
}

/** With a return in hand, "cancel that" is about the return and not about an order. */
export function undoing(request: Request, all: Clause[], { waiting, focus }: Scene): Request | undefined {
  const inReturn = ({ matches }: Clause["goods"][number]): boolean =>
    matches.length === 0 || matches.some(({ owned }) => owned.order.id === focus.orderId);
  const isBare =
    all.every(({ orders, goods }) => orders.length === 0 && goods.every(inReturn)) &&
    !request.clauses.some(({ masked }) => wordsIn(masked).includes("order"));
  // Only a person can take a cancellation back.
  if (request.guess.flow === "return_withdrawal" && focus.flow === "cancellation" && focus.acted && isBare)
    return requestFor("order_change", request.clauses);
  if (request.guess.flow !== "cancellation" || !isBare) return request;
  if (waiting.some(({ flow, offer }) => (flow === "return" || flow === "exchange") && offer)) return undefined;
  return (focus.flow === "return" || focus.flow === "exchange") && focus.acted
    ? requestFor("return_withdrawal", request.clauses)
    : request;
}

/** "I want to return the lamp. Actually, scratch that." */
export function isRetracted({ guess, clauses: own }: Request, all: Clause[]): boolean {
  const later = all.slice(all.findLastIndex((clause) => own.includes(clause)) + 1);
  const takesBack = ({ phrases: [first], goods }: Clause): boolean =>
    first?.isExample === true &&
    first.label === "declines" &&
    wordsIn(first.text).length > 1 &&
    !goods.some(({ matches }) => matches.length > 0);
  const refusesIt = (clause: Clause): boolean =>
    clause.guess.flow === guess.flow &&
    clause.goods.length + clause.orders.length + clause.excluded.length === 0 &&
    clause.manner.chances.rejects >= CONFIDENCE.sure &&
    isRejection(clause);
  return (
    guess.flow !== "return_withdrawal" &&
    changesOrder(guess) &&
    later.some((each) => takesBack(each) || refusesIt(each))
  );
}

/** The question that the clauses outside any request may answer or amend. */
export const openFrame = ({ waiting }: Scene): Frame | undefined => askingIn(waiting) ?? waiting[0];

function asAnswer(clause: Clause, frame: Frame, { clauses, scene }: Parsed): Clause {
  const keeps =
    (isKeeping(clause, clauses, scene) && clause.guess.confidence >= CONFIDENCE.furtherRequest) ||
    (isRejection(clause) && clause.phrases.length === 1);
  const isOneSided = new Set(clause.goods.map(({ role }) => role)).size === 1;
  const goods = clause.goods.flatMap((each): Clause["goods"] => {
    // With nothing but a yes around it, a name can only be what the yes is to.
    if (
      onlyNames(clause) &&
      !holdsAny(clause.plain, NEGATIONS) &&
      !holdsAny(clause.plain, CONDITIONS) &&
      !wordsIn(clause.plain).includes("off") &&
      each.role === "kept"
    )
      return [{ ...each, role: "wanted" }];
    if (keeps && isOneSided && frame.flow !== "return_withdrawal") return [{ ...each, role: "kept" }];
    // Leaving out what is not on offer would change nothing, so it is unlikely to be what is meant.
    const isOffered = each.matches.some(({ owned }) =>
      picksOf(frame.slots, scene.owned).some((pick) => pick.owned === owned),
    );
    if (each.role === "kept" && !isOffered && each.chance < CONFIDENCE.furtherRequest)
      return [{ ...each, role: "wanted" }];
    const isCount = !each.head && (each.count !== undefined || each.share !== undefined);
    if (isCount && each.role !== "kept") return [{ ...each, role: "wanted" }];
    if (each.role !== "background") return [each];
    return frame.offer || each.matches.length === 0 ? [] : [{ ...each, role: "wanted" }];
  });
  return { ...clause, goods };
}

/** The clauses that answer the open question or change the open offer, as a request for its flow. */
export function amendment(parsed: Parsed): Request | undefined {
  const { background, requests, scene } = parsed;
  const frame = openFrame(scene);
  const flow = frame && flowNamed(frame.flow);
  if (
    !frame ||
    !flow ||
    !(flow.kind === "order" || flow.kind === "change") ||
    requests.some(({ guess }) => guess.flow === frame.flow)
  )
    return undefined;

  // What stands beside a swap tells of its variants.
  if (requests.some(({ guess }) => swapsGoods(guess.flow))) return undefined;
  const answers = background.map((clause) => asAnswer(clause, frame, parsed));
  const telling = answers.filter((clause) => {
    const isEdit = clause.phrases.some(({ label }) => label === "edits");
    const isStock = clause.phrases.every(({ isExample, label }) => isExample && label !== "edits");
    // "Store credit please" holds a yes back, and also says what to offer instead.
    const reserves = clause.phrases.some(({ label }) => label === "reserves") && !holdsAny(clause.plain, NEGATIONS);
    if (frame.offer && isStock) return reserves && flow.slots.includes("remedy") && remedyIn([clause]) === "credit";
    if (swapsGoods(frame.flow) && namesVariant(clause, answers, scene)) return !asksAfresh(clause.masked);
    if (flow.slots.includes("remedy") && remedyIn([clause])) return true;
    if (flow.slots.includes("used") && frame.offer && saysUsed([clause])) return true;
    if (flow.slots.includes("address") && flow.slots.includes("order") && addressOnFile([clause], [frame.slots], scene))
      return true;
    const wish = wishIn(clause, scene);
    const names = clause.goods.some(({ matches, head, chance, count, share }) =>
      head
        ? matches.length > 0 || chance >= CONFIDENCE.act
        : isEdit || !frame.offer || count !== undefined || share !== undefined,
    );
    const describes = wish.saysAll || wish.which !== undefined || wish.ordinal !== undefined || wish.dated.length === 1;
    // "On order 1002," belongs to the request that follows it.
    const isLent = requests.some(
      ({ guess, clauses }) => isAboutAnOrder(guess) && clauses.every(({ orders }) => orders.length === 0),
    );
    return (
      names ||
      (isLent ? 0 : clause.orders.length) + clause.excluded.length > 0 ||
      (describes && (isEdit || !frame.offer))
    );
  });
  const hasAddress =
    flow.slots.includes("address") && addressFor(frame.slots, parsed, givenIn(background, parsed).at(-1)) !== undefined;
  return requestFor(
    frame.flow,
    telling.length > 0 || !hasAddress ? telling : answers.slice(0, 1).map((clause) => ({ ...clause, goods: [] })),
    frame.slots.topic,
  );
}

/** "And the mug too", "what about 1002?" and "and for electronics?" put the last request again. */
export function repetition({ clauses, scene }: Parsed): Request | Command | undefined {
  const { last, acted } = scene.focus;
  if (!last || scene.waiting.length > 0) return undefined;
  const flow = flowNamed(last.flow);
  const elliptical = clauses.filter(({ masked }) => isElliptical(masked));
  if (!isAboutOrder(flow)) {
    // A question about products keeps its product and topic in slots, so its words need no splicing.
    const words = elliptical[0]?.text ?? "";
    const query = clip(flow.kind === "catalogue" ? words : askedAgain(last.slots.query ?? "", words), LONGEST_TEXT);
    return elliptical.length > 0
      ? { type: "start", flow: last.flow, slots: { ...last.slots, query }, asking: true }
      : undefined;
  }
  const having = (...roles: string[]): Clause[] =>
    clauses.filter(({ goods }) =>
      goods.some(({ role, matches, head }) => head && matches.length > 0 && roles.includes(role)),
    );
  if (acted && last.flow === "return" && having("kept").length > 0)
    return requestFor("return_withdrawal", having("kept"));
  const naming = clauses.filter((clause) => {
    const names =
      clause.orders.length > 0 ||
      neededBy(flow, last.slots.topic, [clause.masked], scene.today) !== undefined ||
      wishIn(clause, scene).which !== undefined ||
      clause.goods.some(({ matches }) => matches.length > 0);
    // "What about the hoodie?" does not say that anything is wrong with it.
    if (last.flow === "claim" && acted) return having("added").includes(clause) && !isQuestion(clause.masked);
    return (
      names &&
      (elliptical.includes(clause) ||
        onlyNames(clause) ||
        having("added").includes(clause) ||
        clause.phrases.some(({ label }) => label === "edits"))
    );
  });
  return requestFor(last.flow, naming, last.slots.topic);
}
