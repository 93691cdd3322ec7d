import { flowNamed } from "../../flows/index.ts";
import type { Run } from "../../shared/dialogue/dialogue.ts";
import { altersOrder, type Flow, showsGuest } from "../../shared/dialogue/flow.ts";
import { type Conclusion, say } from "../../shared/findings/findings.ts";
import type { Preferences } from "../../shared/memory/memory.ts";
import type { Shop } from "../../shared/shop/shop.ts";
import type { Task } from "../../shared/workflow/ticket.ts";
import { asks, isGeneralQuestion } from "./reader/text/grammar.ts";

/** What may be done for the sender. */
export interface Access {
  /** They are a customer, and may be told about their orders. */
  known: boolean;
  /** The producer vouches for them. */
  verified: boolean;
  /** Where this is set, it decides every run that needs a customer. */
  guest?: GuestAccess;
}

export interface GuestAccess {
  /** The orders whose number and key the sender has given. */
  orderIds: string[];
  mayLookUp?: boolean;
  /** What is said to any request but a lookup. */
  refusal: Conclusion;
}

/** "Can I return things?" from a stranger is a question about the rules. */
export const isGeneral = ({ flow, asking, slots }: Pick<Run, "flow" | "asking" | "slots">): boolean =>
  flowNamed(flow).kind === "change" && asking === true && !slots.orderRef && !slots.orderId && !slots.topic;

/** The worker that takes a run up or, where none is needed, the router's own conclusion. */
type Assignment = NonNullable<Task["worker"]> | Conclusion;

function forOrderWork(flow: Flow, run: Run, { known, verified, guest }: Access): Assignment {
  if (!known && isGeneral(run)) return "policy";
  if (guest && !run.again) return guest.refusal;
  if (altersOrder(flow) && !verified) return say("change.unverified", {}, { handoff: "unverified" });
  if (known) return "inventory";
  return say(verified ? "customer.unknown" : "customer.unverified", {}, { asks: true });
}

function assignmentOf(flow: Flow, run: Run, access: Access, preferences: Preferences, shop: Shop): Assignment {
  switch (flow.kind) {
    case "words":
      return flow.answer(run.slots, preferences, shop) ?? "policy";
    case "search":
      return flow.worker === "specialist" && run.slots.specialist ? "specialist" : "policy";
    case "catalogue":
      return "inventory";
    case "sum":
      return "communication";
    default:
      return forOrderWork(flow, run, access);
  }
}

/** "Do I get tracking?" from a stranger, or "how do I reset my password?", is often answered on a help page. */
function pagesMayAnswer(
  flow: Flow,
  { asking, slots: { query, orderRef, topic = "" } }: Run,
  { kind }: Conclusion,
): boolean {
  if (!query || orderRef) return false;
  if (flow.kind !== "words") return asking === true && kind.startsWith("customer.") && isGeneralQuestion(query);
  // A problem that is only stated counts as a question.
  return (flow.pagesFirst === true || flow.pagesFirst?.includes(topic) === true) && (asking === true || !asks(query));
}

export function assign(
  run: Run,
  access: Access,
  preferences: Preferences,
  shop: Shop,
): { task: Task; conclusion?: Conclusion } {
  const flow = flowNamed(run.flow);
  const task = { ...run, intent: flow.intent };
  const { guest } = access;
  if (guest?.orderIds.includes(run.slots.orderId ?? "")) {
    const instead = guest.mayLookUp && showsGuest(flow, run.slots) ? undefined : guest.refusal;
    return { task: { ...task, worker: "inventory", forGuest: { instead } } };
  }
  const assigned = assignmentOf(flow, run, access, preferences, shop);
  if (assigned === "policy" && flow.kind === "words" && flow.subject)
    return { task: { ...task, slots: { query: `${flow.subject}: ${run.slots.query}` }, worker: assigned } };
  if (typeof assigned === "string") return { task: { ...task, worker: assigned } };
  if (pagesMayAnswer(flow, run, assigned)) return { task: { ...task, worker: "policy", otherwise: assigned } };
  return { task, conclusion: assigned };
}
