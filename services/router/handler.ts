import { z } from "zod";
import { Id } from "../../shared/contracts/ticket.ts";
import type { Handler } from "../../shared/messaging/bus.ts";
import type { Versioned } from "../../shared/store/collection.ts";
import { parseJson } from "../../shared/support/json.ts";
import { type Conversation, threadOf } from "../../shared/workflow/conversation.ts";
import { DueEvent } from "../../shared/workflow/due.ts";
import { leavingOrders } from "../../shared/workflow/handed-orders.ts";
import { enqueue, envelopeOf, parseTicket, store } from "../../shared/workflow/intake.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import { readQueued } from "../../shared/workflow/queued-ticket.ts";
import { type Claim, onDue, publishDue, record } from "../../shared/workflow/step.ts";
import type { Plan, Ticket } from "../../shared/workflow/ticket.ts";
import { provenSender } from "./guests/pass.ts";
import type { RouterParts } from "./plan-message.ts";
import { createPlanner } from "./planner.ts";
import { withFacts } from "./recollect.ts";

const InConversation = z.object({ conversationId: Id });

/** The tickets queue holds producers' tickets, and the events that wake a ticket which is already stored. */
export function createRouter(platform: Platform, parts: RouterParts): Handler {
  const { commerce, reader, memory } = parts;

  async function plan(ticket: Ticket, conversation: Conversation, beforeModel: Claim): Promise<Plan> {
    const planner = createPlanner(platform, {
      ...parts,
      commerce: leavingOrders(platform, commerce, ticket.id),
      reader: { ...reader, read: (message) => reader.read({ ...message, beforeModel }) },
    });
    return withFacts(await planner(ticket, conversation), ticket, memory);
  }

  async function route(stored: Versioned<Ticket>, isNew: boolean): Promise<void> {
    const ticket = stored.value;
    if (ticket.steps.router || ticket.steps.communication) return publishDue(platform, stored, "router");

    const known = await enqueue(platform, ticket, isNew);
    const { queue } = known.value;
    // The ticket ahead wakes this one when it finishes.
    if (queue[0] !== ticket.id) return;

    const contextOf = (planned: Plan): Partial<Ticket> => {
      const { participant, viaTag } = planned;
      const { turns, history } = threadOf(known.value, participant, platform.clock());
      const unshared = queue.length === 1 && known.value.threads.every((thread) => thread.participant === participant);
      const { sender, trimmed } = ticket;
      return {
        context: { turns, history, known: unshared ? known : undefined },
        ...(viaTag && sender && { sender: { ...sender, verified: false } }),
        ...(planned.byCode && { sender: provenSender(ticket, planned) }),
        ...(trimmed && { trimmed: { original: trimmed.original } }),
      };
    };
    await publishDue(
      platform,
      await record(platform, stored, "router", (claim) => plan(ticket, known.value, claim), contextOf),
      "router",
    );
  }

  const wake = onDue(platform, (stored) => route(stored, false));

  return {
    groupOf: ({ body }) => InConversation.safeParse(parseJson(body)).data?.conversationId,

    async handle(message) {
      const json = readQueued(message.body);
      if (DueEvent.safeParse(json).success) return wake.handle(message);
      const envelope = envelopeOf({ input: parseTicket(json) }, message.id);
      const removed = [...new Set([...envelope.removed, ...(message.removed ?? [])])];
      await route(await store(platform, { ...envelope, removed }, message.sentAt), true);
    },
  };
}
