import type { Order } from "../../shared/commerce/commerce.ts";
import { numbered } from "../../shared/commerce/naming.ts";
import { narrowed } from "../../shared/commerce/stages.ts";
import type { ChangeFlow, OrderFlow } from "../../shared/dialogue/flow.ts";
import { choiceOf, LISTED, lineChoices, listOf, namedUnits } from "../../shared/findings/describe.ts";
import { type Conclusion, type Consequences, say } from "../../shared/findings/findings.ts";
import type { Choice, Selection, Slots } from "../../shared/findings/question.ts";

/** The one order that a request is about, with its slots filled in, or what to say instead, and the orders that fit. */
export type Lookup = { order: Order; slots: Slots } | { instead: Conclusion[]; fitting?: Order[] };

export interface Search {
  flow: ChangeFlow | OrderFlow;
  slots: Slots;
  /** Only ever the customer's own. */
  orders: Order[];
  timeZone: string;
  /** Another request of the message, for the same flow, was clear. That one's offer is the reply's question. */
  hasClearSibling: boolean;
}

const withoutPointers = ({ orderId, orderRef, options, unresolved, ...rest }: Slots): Slots => rest;

function asking({ flow, slots }: Search, choices: Choice[], orderId?: string): Consequences {
  const { units, ...rest } = withoutPointers(slots);
  // "All of it" holds for whichever order is meant. Lines belong to one order.
  const known = orderId ? { ...rest, orderId } : { ...rest, ...(units === "all" && { units }) };
  // Put again, the question is still about the same few things.
  const few = slots.options && choices.length > 0 && { options: slots.options };
  // Nor does an order that was not found turn into the only one there is.
  const open = { ...known, ...few, ...(!orderId && slots.orderRef && { orderRef: slots.orderRef }) };
  return { question: { flow: flow.name, slots: open, awaiting: orderId ? "units" : "order", choices } };
}

const found = ({ slots }: Search, order: Order, units = slots.units): Lookup => ({
  order,
  slots: { ...withoutPointers(slots), orderId: order.id, units },
});

const orderChoices = (orders: Order[]): Choice[] => orders.slice(0, LISTED).map((order) => choiceOf(order));

function whichOrder(search: Search, fitting: Order[]): Conclusion {
  const consequences = asking(search, orderChoices(fitting));
  return fitting.length > 0
    ? say("order.which", listOf(fitting, search.timeZone), consequences)
    : say("order.none", {}, consequences);
}

/** The words fit several things. Those in an order that the flow can do nothing with are not asked about. */
function amongOptions(search: Search, options: Selection[]): Lookup {
  const { flow, slots, orders } = search;
  const known = options.flatMap(({ orderId, units }) => {
    const order = orders.find(({ id }) => id === orderId);
    return order ? [{ order, units }] : [];
  });
  const tests = flow.fits(slots.topic).map((test) => (option: { order: Order }) => test(option.order));
  const fitting = narrowed(known, tests).slice(0, LISTED);
  const [first] = fitting;
  if (!first) return { instead: [whichOrder(search, [])] };
  if (fitting.length === 1) return found(search, first.order, first.units ?? slots.units);

  const distinct = [...new Set(fitting.map(({ order }) => order))];
  if (flow.kind === "order" && distinct.length === 1) return found(search, first.order);
  if (fitting.some(({ units }) => !Array.isArray(units)))
    return { instead: [whichOrder(search, distinct)], fitting: distinct };
  const among = distinct.flatMap(({ items }) => items);
  const named = fitting.map(({ order, units }) => ({ orderId: order.id, items: namedUnits(order, units, among) }));
  const choices = fitting.map(({ order, units }) => choiceOf(order, units, among));
  const orderId = distinct.length === 1 ? first.order.id : undefined;
  return { instead: [say("item.which", { options: named }, asking(search, choices, orderId))] };
}

/** Goods that are not found are never swapped for the nearest that are. */
function notFound(search: Search, words: string, candidates: Order[]): Lookup {
  const [order] = candidates.length === 1 ? candidates : [];
  const remark = words ? [say("item.not_found", { words, orderId: search.slots.orderId && order?.id })] : [];
  if (remark.length > 0 && search.hasClearSibling) return { instead: remark };
  if (!order) return { instead: [...remark, whichOrder(search, candidates)] };
  const about = { orderId: order.id, items: namedUnits(order, "all") };
  return { instead: [...remark, say("item.which_of_order", about, asking(search, lineChoices(order), order.id))] };
}

/** Pure. */
export function lookUp(search: Search): Lookup {
  const { flow, slots, orders, timeZone } = search;
  const { orderId, orderRef, options, unresolved } = slots;
  const fitting = narrowed(orders, flow.fits(slots.topic));
  if (options) return amongOptions(search, options);

  const typed = orderId ?? orderRef;
  const candidates = typed ? numbered(typed, orders, ({ id }) => id) : fitting;
  // Someone else's order is not among `orders`, so it gets the very words that an unknown one gets.
  if (typed && candidates.length === 0) {
    const listed = listOf(fitting, timeZone).orders;
    return { instead: [say("order.not_found", { orders: listed }, asking(search, orderChoices(fitting)))] };
  }
  const better = typed ? undefined : flow.withoutOrder?.(slots, fitting);
  const [order] = candidates.length === 1 ? candidates : [];
  // Only a change needs to know its goods. Any other flow has all that it needs in the order.
  if (order && (unresolved === undefined || flow.kind === "order")) return found(search, order);
  if (better) return { instead: [better] };
  if (unresolved !== undefined && flow.kind === "change") return notFound(search, unresolved, candidates);
  return { instead: [whichOrder(search, candidates)], fitting: candidates };
}
