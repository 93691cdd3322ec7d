import { flowNamed } from "../../../flows/index.ts";
import { altersOrder } from "../../../shared/dialogue/flow.ts";
import { fold } from "../../../shared/support/text.ts";
import { type Clause, isRejection, onlyNames } from "./clause.ts";
import { CONFIDENCE } from "./confidence.ts";
import type { Goods } from "./goods/goods.ts";
import { bestLines, returnedOf } from "./goods/resolve.ts";
import { isAboutAnOrder } from "./guess.ts";
import type { Guess } from "./learning/classifier.ts";
import { refusalOf } from "./learning/phrases.ts";
import { NAMED } from "./recast.ts";
import type { Scene } from "./scene.ts";
import { asksOnlyMoney } from "./terms.ts";
import { asks, asksAfresh, isFragment, isQuestion, refersBack, saysAll } from "./text/grammar.ts";
import { wordsIn } from "./text/tokens.ts";
import { swapsGoods } from "./variants/families.ts";

/** The clauses that make one request, and the one of them that says it best. */
export interface Request {
  guess: Guess;
  head: Clause;
  clauses: Clause[];
}

/** When the clauses of one request differ in topic, the first of these wins. */
const TROUBLE_TOPICS = ["missing", "lost", "wrong_item", "damaged", "returning", "stuck", "late", "when", "address"];

export const changesOrder = ({ flow }: Guess): boolean => flow !== undefined && flowNamed(flow).kind === "change";
const altersAnOrder = ({ flow }: Guess): boolean => flow !== undefined && altersOrder(flowNamed(flow));
const isAsking = ({ masked, manner }: Clause): boolean => asks(masked) || manner.chances.demands >= CONFIDENCE.sure;

/** "I'm keeping the mugs" takes a return back only if the mugs are in one. Otherwise it just leaves them out. */
export function isKeeping({ guess, goods, masked }: Clause, all: Clause[], { owned, waiting }: Scene): boolean {
  if (guess.flow !== "return_withdrawal") return false;
  const named = goods.flatMap(({ matches }) => matches.map((match) => match.owned));
  const isBesideChange =
    waiting.some(({ flow }) => flow !== guess.flow && flowNamed(flow).kind === "change") ||
    all.some(
      (other) =>
        other.guess.flow !== guess.flow &&
        changesOrder(other.guess) &&
        other.guess.confidence >= CONFIDENCE.furtherRequest &&
        isAsking(other) &&
        !isRejection(other),
    );
  if (
    named.length > 0
      ? named.some((each) => returnedOf(each) > 0)
      : !isBesideChange && owned.some((each) => returnedOf(each) > 0)
  )
    return false;
  return isBesideChange || !asks(masked);
}

/** "Go ahead and do it" would pass for a request with a classifier that has to choose one. */
function isOnlyAnswer(clause: Clause, { waiting, isReply }: Scene): boolean {
  const { phrases, guess, orders, goods } = clause;
  // "Do you accept PayPal?" shares its verb with a yes, and no question is one.
  const mayAmend = waiting.length > 0 && phrases.some(({ label }) => label === "edits" || label === "reserves");
  if (
    isQuestion(clause.masked) &&
    guess.confidence >= CONFIDENCE.act &&
    !mayAmend &&
    !phrases.every(({ isExample }) => isExample)
  )
    return false;
  const isAnswer = (least: number): boolean =>
    phrases.every(({ label, chances }) => label !== "requests" && chances[label] >= least);
  if (guess.flow === "return_withdrawal" && !waiting.some(({ offer }) => offer)) return false;
  if (waiting.length === 0)
    return (
      orders.length + goods.length === 0 &&
      phrases.every(
        ({ label }) =>
          label === "agrees" ||
          label === "approves" ||
          label === "okays" ||
          label === "acknowledges" ||
          (isReply && label !== "remarks"),
      ) &&
      isAnswer(CONFIDENCE.sure)
    );

  if (isAnswer(guess.confidence >= CONFIDENCE.sure ? CONFIDENCE.act : CONFIDENCE.answer))
    return !(guess.intent === "human" && !guess.topic && guess.confidence >= CONFIDENCE.sure && isAsking(clause));
  if (isAsking(clause)) return false;
  if (guess.flow === "claim" && guess.confidence >= CONFIDENCE.act && !waiting.some(({ flow }) => flow === "claim"))
    return false;
  // Under a question, what is only told is part of the answer, unless it is clearly something new.
  return !(
    guess.confidence >= CONFIDENCE.furtherRequest &&
    (changesOrder(guess) ||
      (guess.trouble && guess.confidence >= CONFIDENCE.sure && waiting.some(({ offer }) => offer)))
  );
}

/** "Sorry, I meant the shirt" mends an earlier request, and is no complaint of a wrong item. */
export const isCorrection = (clause: Clause, all: Clause[], { focus }: Scene): boolean =>
  (focus.flow !== undefined || all.indexOf(clause) > 0) &&
  clause.goods.length > 0 &&
  !asksAfresh(clause.masked) &&
  clause.phrases.some(({ chances }) => chances.edits >= CONFIDENCE.sure) &&
  clause.phrases.every(({ chances }) => chances.requests < CONFIDENCE.answer) &&
  !(changesOrder(clause.guess) && clause.guess.confidence >= CONFIDENCE.act);

/** In "two broken mugs", the complaint is part of the name. */
const namesFault = ({ goods }: Clause): boolean =>
  goods.some(({ stems, matches }) => matches.length > 0 && stems.length > 1 && !matches.some(({ isExact }) => isExact));

function wantsSomething(clause: Clause, all: Clause[], scene: Scene): boolean {
  const { intent, confidence, flow } = clause.guess;
  if (intent === "other" || intent === "smalltalk" || confidence < CONFIDENCE.answer) return false;
  if (
    scene.focus.last?.slots.query &&
    scene.waiting.length === 0 &&
    isFragment(clause.masked) &&
    intent === "policy_question"
  )
    return false;
  // A variant is no answer to any other question, and makes a request however it is put.
  if (
    clause.guess.chances[flow ?? ""] === NAMED &&
    swapsGoods(flow) &&
    !scene.waiting.some((frame) => swapsGoods(frame.flow))
  )
    return true;
  if (
    (onlyNames(clause) && !(flow === "claim" && confidence >= CONFIDENCE.sure && namesFault(clause))) ||
    isCorrection(clause, all, scene)
  )
    return false;
  // "I need the tent" only looks like a request, by its "need".
  const onlyKeeps =
    clause.goods.length > 0 &&
    clause.goods.every(({ role }) => role === "kept") &&
    clause.manner.label !== "demands" &&
    clause.manner.label !== "asks";
  if (flow === "return" && onlyKeeps && !saysAll(wordsIn(clause.plain))) return false;
  // A withdrawal is itself a no to a return, so only its own examples can say what is a no to it.
  const refusesIt = (each: Clause): boolean =>
    each.guess.flow === flow && refusalOf("return_withdrawal", each.plain) >= CONFIDENCE.answer;
  if (flow === "return_withdrawal" && all.some(refusesIt)) return false;
  const mayBeRejected =
    (altersAnOrder(clause.guess) && flow !== "return_withdrawal") || intent === "human" || intent === "refund_status";
  return !(mayBeRejected && isRejection(clause)) && !isKeeping(clause, all, scene) && !isOnlyAnswer(clause, scene);
}

/** How well a clause would do as the main request. The body outranks the subject, and both outrank an aside. */
function strength({ guess, masked, inSubject }: Clause): number {
  const standing = guess.aside ? 0 : inSubject ? 2 : 4;
  return standing + guess.confidence + (asks(masked) ? 0.3 : 0) + (guess.trouble ? 0.25 : 0);
}

/** The clauses that are requests, as opposed to background. */
function requestClauses(clauses: Clause[], scene: Scene): Clause[] {
  const candidates = clauses.filter((clause) => wantsSomething(clause, clauses, scene));
  const [main] = candidates.toSorted((a, b) => strength(b) - strength(a));
  return candidates.filter((clause) => {
    // A request for a person must work whatever else the message is about.
    if (clause === main || (clause.guess.flow === "person" && !clause.guess.topic && isAsking(clause))) return true;
    if (clause.guess.aside || clause.guess.confidence < CONFIDENCE.furtherRequest) return false;
    if (changesOrder(clause.guess) && clause.manner.chances.muses >= CONFIDENCE.act && !isAsking(clause)) return false;
    if (clause.inSubject) return clause.guess.intent === main?.guess.intent;
    return (
      isAsking(clause) ||
      clause.guess.trouble ||
      (changesOrder(clause.guess) && clause.guess.confidence >= CONFIDENCE.sure)
    );
  });
}

function sameOrders(earlier: Clause[], later: Clause[]): boolean {
  const known = earlier.flatMap(({ orders }) => orders.map(fold));
  return known.length === 0 || later.every(({ orders }) => orders.every((order) => known.includes(fold(order))));
}

const headsIn = (clauses: Clause[]): string[] =>
  clauses.flatMap(({ goods }) => goods.flatMap(({ matches }) => matches.map(({ owned }) => owned.head)));

function sameGoods(earlier: Clause[], later: Clause[]): boolean {
  const [known, named] = [headsIn(earlier), headsIn(later)];
  return known.length === 0 || named.length === 0 || named.some((head) => known.includes(head));
}

const sameMatter = (a: Clause[], b: Clause[]): boolean => sameOrders(a, b) && sameGoods(a, b);

/** "And return the black one" and "I'll send the other two back" leave the goods before them to their own request. */
function namesOthers({ goods }: Clause, earlier: Clause[]): boolean {
  const taken = earlier.flatMap((clause) => clause.goods.flatMap(bestLines));
  const isElse = (each: Goods): boolean => {
    const [line, another] = bestLines(each);
    return each.role === "added" || (each.stems.length > 0 && line !== undefined && !another && !taken.includes(line));
  };
  return taken.length > 0 && goods.some(isElse);
}

function continues({ head, clauses }: Request, clause: Clause): boolean {
  const { intent, flow, topic, specialist } = clause.guess;
  if (swapsGoods(flow) && clauses.some(({ guess }) => swapsGoods(guess.flow))) return true;
  if (flow === "return" && head.guess.flow !== flow && isAsking(clause) && namesOthers(clause, clauses)) return false;
  if (intent !== head.guess.intent || specialist !== head.guess.specialist) return false;
  if (flow === head.guess.flow && (flow === "return" || flow === "cancellation")) return true;
  if ([flow, head.guess.flow].includes("return_withdrawal") && flow !== head.guess.flow)
    return !headsIn([clause]).length || !headsIn(clauses).length;
  if (flow !== head.guess.flow && intent === "change_order") return false;
  if (isAboutAnOrder(clause.guess)) return sameMatter(clauses, [clause]);
  if (intent === "human" || intent === "specialist") return true;
  if (intent === "account_question") return topic === head.guess.topic;
  return head.inSubject || !asks(head.masked) || refersBack(clause.masked);
}

function guessOf({ head, clauses }: Request, { settlesClaims }: Scene): Guess {
  // Someone who asks in so many words for a return gets one, unless it is clear that the goods are at fault.
  const isReturn = (clause: Clause): boolean =>
    clause.guess.flow === "return" && isAsking(clause) && !(settlesClaims && asksOnlyMoney(clause));
  const least = clauses.some(isReturn) ? CONFIDENCE.sure : 0;
  const troubled = TROUBLE_TOPICS.map((topic) =>
    clauses.find(({ guess }) => guess.topic === topic && (guess.chances[guess.flow ?? ""] ?? 0) >= least),
  );
  const asked = clauses.find(({ guess }) => guess.flow === "return" && least > 0);
  const withdrawal = clauses.find(({ guess }) => guess.flow === "return_withdrawal");
  const swap = clauses.findLast(
    ({ guess }) => swapsGoods(guess.flow) && (guess.chances[guess.flow ?? ""] ?? 0) >= least,
  );
  const isNamed = swap?.guess.chances[swap.guess.flow ?? ""] === NAMED;
  return {
    ...(withdrawal ?? (isNamed ? swap : undefined) ?? troubled.find(Boolean) ?? swap ?? asked ?? head).guess,
    confidence: head.guess.confidence,
  };
}

function grouped(clauses: Clause[], scene: Scene): Request[] {
  const requests: Request[] = [];
  for (const clause of clauses) {
    const request = requests.findLast((one) => continues(one, clause));
    if (!request) requests.push({ guess: clause.guess, head: clause, clauses: [clause] });
    else {
      request.clauses.push(clause);
      if (strength(clause) > strength(request.head)) request.head = clause;
    }
  }
  return requests.map((request) => ({ ...request, guess: guessOf(request, scene) }));
}

/** "It is late, so cancel it" is one request. So is "It says delivered but never came, refund me". */
function isPartOf(request: Request, other: Request): boolean {
  if (request === other || !sameMatter(other.clauses, request.clauses)) return false;
  // The chipped blue mug is no reason for returning the red one.
  if (request.guess.flow === "claim" && namesOthers(other.head, request.clauses)) return false;
  if (asksOnlyMoney(request.head) && request.guess.flow === "return")
    return other.guess.flow === "cancellation" || other.guess.topic === "missing" || other.guess.flow === "claim";
  const isStory = request.guess.flow === "order_status" && !request.clauses.some(({ masked }) => asks(masked));
  // Asked of a lost parcel, "where is it?" would lead to the same claim.
  if (request.guess.flow === "order_status" && other.guess.topic === "lost") return true;
  if (isStory && other.guess.flow === "claim" && request.guess.confidence < CONFIDENCE.sure) return true;
  const isReason = !request.clauses.some(({ masked }) => asks(masked)) && asks(other.head.masked);
  if (!isReason || request.guess.topic === "missing" || !isAboutAnOrder(request.guess)) return false;
  return (
    other.guess.intent === "refund_status" ||
    (altersAnOrder(other.guess) && !(other.guess.flow === "return" && asksOnlyMoney(other.head)))
  );
}

/** The requests that classified clauses add up to: a person first, then the rest as they were asked. */
export function requestsIn(clauses: Clause[], scene: Scene): Request[] {
  const all = grouped(requestClauses(clauses, scene), scene);
  const rank = ({ head }: Request): number => (head.guess.intent === "human" ? 0 : asks(head.masked) ? 1 : 2);
  return all
    .filter((request) => !all.some((other) => isPartOf(request, other) && !isPartOf(other, request)))
    .sort((a, b) => rank(a) - rank(b));
}
