import type { Reply } from "../../shared/contracts/reply.ts";
import { HANDOFF_REASONS } from "../../shared/findings/findings.ts";
import type { Exchange, Memory } from "../../shared/memory/memory.ts";
import type { BusEvent } from "../../shared/messaging/bus.ts";
import type { Versioned } from "../../shared/store/collection.ts";
import { idsOf } from "../../shared/telemetry/log.ts";
import { finishChat } from "../../shared/workflow/chat.ts";
import { conversationsIn, NO_CONVERSATION } from "../../shared/workflow/conversation.ts";
import { dueEvent } from "../../shared/workflow/due.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import { codeMailOf, findingsOf, orderIdsOf, replyOf, type Ticket } from "../../shared/workflow/ticket.ts";
import { changeTicket, settle, sweepAfterProgress } from "../../shared/workflow/tickets.ts";
import { conversationAfter } from "./thread.ts";

function announcements(ticket: Ticket, reply: Reply): BusEvent[] {
  if (ticket.dryRun || reply.outcome === "ignored") return [];
  const delivery = ticket.delivery || codeMailOf(ticket) ? [dueEvent("delivery", ticket.id)] : [];
  if (reply.draft) return [{ type: "draft.ready", detail: reply }, ...delivery];
  const handoff: BusEvent[] = reply.handoff ? [{ type: "handoff.requested", detail: reply }] : [];
  return [{ type: "reply.ready", detail: reply }, ...handoff, ...delivery];
}

function exchangeOf(ticket: Ticket, reply: Reply): Exchange {
  const { id: ticketId, conversationId, receivedAt: at } = ticket;
  const handoff = findingsOf(ticket).find((finding) => finding.handoff)?.handoff;
  const [action] = reply.actions;
  const summary = handoff ? HANDOFF_REASONS[handoff] : action && `The ${action.type} ${action.id} is ${action.status}.`;
  return {
    ticketId,
    conversationId,
    at,
    said: ticket.body,
    replied: reply.draft ? "" : reply.text,
    stated: ticket.steps.router?.stated,
    issue: summary ? { conversationId, at, orderId: orderIdsOf(ticket)[0], summary } : undefined,
  };
}

/** Everything that follows a stored reply. It can be repeated from any point. */
export async function finish(platform: Platform, memory: Memory, stored: Versioned<Ticket>): Promise<void> {
  const { table, bus, shop, clock, log, signals } = platform;
  const ticket = stored.value;
  const reply = replyOf(ticket);
  if (!reply || ticket.published) return;

  const plan = ticket.steps.router;
  // Before the conversation is released, so that its next ticket finds what this one was told.
  if (plan?.customer && ticket.sender?.verified && ticket.author === "customer" && !ticket.dryRun && !plan.silence) {
    await memory.remember(plan.customer.id, exchangeOf(ticket, reply));
  }
  await Promise.all(
    plan?.settles?.map((id) => settle(platform, id, ["handoff", "draft"], ticket.by ?? "helpdesk")) ?? [],
  );
  const conversation = await conversationsIn(table).update(
    ticket.conversationId,
    NO_CONVERSATION,
    (current) => conversationAfter(current, ticket, shop),
    ticket.context?.known,
  );

  const wake = conversation.value.queue.slice(0, 1).map((next) => dueEvent("router", next));
  await bus.publish([...announcements(ticket, reply), ...wake]);
  await finishChat(platform, ticket);

  let ours: Ticket | undefined;
  const { value } = await changeTicket(table, stored, (current) => {
    const sweep = sweepAfterProgress(current, clock());
    ours = current.published ? undefined : { ...current, context: undefined, published: true, sweep };
    return ours ?? current;
  });
  if (value !== ours) return;
  log.info({ ...idsOf(ticket), outcome: reply.outcome }, "ticket finished");
  signals.emit("finished", value);
}
