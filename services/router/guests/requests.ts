import { flowNamed } from "../../../flows/index.ts";
import type { Start } from "../../../shared/dialogue/commands.ts";
import { altersOrder, isAboutOrder } from "../../../shared/dialogue/flow.ts";
import type { Waiting } from "../../../shared/workflow/guests.ts";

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

const LATER = { kept: 3, chars: 500 };

/** Words that may correct the waiting request. They are read with it, once there is an order to read them against. */
export const withLater = (waiting: Waiting, text: string): Waiting => ({
  ...waiting,
  later: [...(waiting.later ?? []), text.slice(0, LATER.chars)].slice(-LATER.kept),
});

/**
 * The request that waits after this message. One that gives what was asked for keeps the request that asked: an
 * order's number alone reads as a question about its status, and a postcode as a new address.
 */
export function waitingAfter(
  waiting: Waiting | undefined,
  asked: Start[],
  text: string,
  answers: boolean,
): Waiting | undefined {
  const isNews = (start: Start): boolean => isChange(start) && !flowNamed(start.flow).slots.includes("address");
  const keeps = asked.length === 0 || (waiting && answers && !asked.some(isNews));
  return keeps ? waiting : { text, starts: oneEach(asked) };
}
