import { flowNamed } from "../../../flows/index.ts";
import { type Command, commandsOf, type Start } from "../../../shared/dialogue/commands.ts";
import { altersOrder, isAboutOrder } from "../../../shared/dialogue/flow.ts";
import type { Guest } from "../../../shared/workflow/guests.ts";

/** Pure: which of a guest's requests wait for proof, and how they carry on. */

export const STATUS: Start = { type: "start", flow: "order_status", slots: {} };

export const needsCustomer = ({ flow }: Start): boolean => flowNamed(flow).access !== "anyone";

export const isChange = ({ flow }: Start): boolean => altersOrder(flowNamed(flow));

/** Read without the order, a request knows neither its number nor its lines. It never acts without an offer. */
export function onOrder({ flow, slots, asking }: Start, orderId: string | undefined): Start {
  const { orderRef, options, unresolved, ...rest } = slots;
  const pointed = orderId && isAboutOrder(flowNamed(flow)) ? { ...rest, orderId } : slots;
  return { type: "start", flow, slots: pointed, ...(asking && { asking }) };
}

const oneEach = (starts: Start[]): Start[] =>
  starts.filter((start, place) => starts.findIndex(({ flow }) => flow === start.flow) === place);

/**
 * The request that waits after this message. One that gives what was asked for keeps the request that asked: an
 * order's number alone reads as a question about its status, and a postcode as a new address.
 */
export function waitingAfter(
  waiting: Guest["waiting"],
  asked: Start[],
  text: string,
  answers: boolean,
): Guest["waiting"] {
  const isNews = (start: Start): boolean => isChange(start) && !flowNamed(start.flow).slots.includes("address");
  const keeps = asked.length === 0 || (waiting && answers && !asked.some(isNews));
  return keeps ? waiting : { text, starts: oneEach(asked) };
}

/** What the waiting words come to, once they are read against the order. Whatever else they asked has been answered. */
export function resumed({ waiting, order }: Guest, commands: Command[]): Command[] {
  if (!waiting) return [];
  const starts = commandsOf(commands, "start").filter(needsCustomer);
  if (starts.length === 0 && commands.some(({ type }) => type === "deny")) return [{ type: "deny" }];
  return (starts.length > 0 ? starts : waiting.starts).map((start) => {
    const { orderId, options, unresolved } = start.slots;
    const placed = onOrder(start, orderId ?? order?.id);
    // Goods that the order lacks are still asked about.
    const open = starts.includes(start) ? { options, unresolved } : {};
    return { ...placed, slots: { ...placed.slots, ...open } };
  });
}
