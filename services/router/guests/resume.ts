import { flowNamed } from "../../../flows/index.ts";
import { advance } from "../../../shared/dialogue/advance.ts";
import { type Command, commandsOf, type Start } from "../../../shared/dialogue/commands.ts";
import { type Dialogue, type Frame, NO_DIALOGUE } from "../../../shared/dialogue/dialogue.ts";
import type { Guest } from "../../../shared/workflow/guests.ts";
import { needsCustomer, onOrder } from "./requests.ts";

/** Reads words against the guest's order. It calls no model. */
export type Reread = (body: string, dialogue: Dialogue) => Promise<Command[]>;

/** Goods that the order lacks are still asked about. */
function placed(start: Start, orderId: string | undefined): Start {
  const { options, unresolved } = start.slots;
  const { slots, ...rest } = onOrder(start, start.slots.orderId ?? orderId);
  return { ...rest, slots: { ...slots, options, unresolved } };
}

/** What later words make of the request, by the engine's own rules for an offer. Nothing was offered, so no yes counts. */
async function amended(starts: Start[], body: string, at: string, reread: Reread): Promise<Start[]> {
  const offer = { id: "", actions: [] };
  const stack = starts.map(({ flow, slots }): Frame => ({ flow, slots, awaiting: "confirmation", offer, askedAt: at }));
  const dialogue = { ...NO_DIALOGUE, stack, focus: { orderId: starts[0]?.slots.orderId } };
  const heard = (await reread(body, dialogue)).filter(({ type }) => !["confirm", "object", "handOff"].includes(type));
  const { runs, parked } = advance(dialogue, heard, { receivedAt: at, offerHours: 1, handoffWaits: false, flowNamed });
  return [...runs, ...parked].map(({ flow, slots }): Start => ({ type: "start", flow, slots })).filter(needsCustomer);
}

/**
 * The request that waited for a code. `commands` are its words, now read against the order, and `later` is all that
 * the guest has said of it since. Whatever else those messages asked has been answered.
 */
export async function resumed(
  { waiting, order }: Guest,
  commands: Command[],
  later: string[],
  at: string,
  reread: Reread,
): Promise<Command[]> {
  if (!waiting) return [];
  const read = commandsOf(commands, "start").filter(needsCustomer);
  let starts =
    read.length > 0
      ? read.map((start) => placed(start, order?.id))
      : waiting.starts.map((start) => onOrder(start, order?.id));
  for (const body of later) starts = await amended(starts, body, at, reread);
  return starts.length > 0 ? starts.map((start) => placed(start, order?.id)) : [{ type: "deny" }];
}
