import type { Reply } from "../../shared/contracts/reply.ts";
import type { Turn } from "../../shared/contracts/turn.ts";
import type { Dialogue } from "../../shared/dialogue/dialogue.ts";
import { interrupted, settle } from "../../shared/dialogue/settle.ts";
import type { Shop } from "../../shared/shop/shop.ts";
import { clip } from "../../shared/support/text.ts";
import { after, DAY } from "../../shared/support/time.ts";
import {
  ANYONE,
  addresseeOf,
  type Conversation,
  leave,
  participantOf,
  type Thread,
  threadOf,
} from "../../shared/workflow/conversation.ts";
import { withGuest } from "../../shared/workflow/guests.ts";
import { findingsOf, type Ticket } from "../../shared/workflow/ticket.ts";
import { orderLine } from "./handoff.ts";

/** These bounds keep a conversation's item small, however long it runs. */
const KEPT = { turns: 8, turnChars: 500, history: 4, awaitingStaff: 20, threads: 4 };

function turnsOf(ticket: Ticket, reply: Reply, at: string): Turn[] {
  const said = ticket.author === "system" ? "" : ticket.body || ticket.subject;
  const sent = !reply.draft && ticket.author !== "agent" && reply.text;
  return [
    ...(said
      ? [{ from: ticket.author === "agent" ? "agent" : "customer", text: said, at: ticket.receivedAt } as const]
      : []),
    ...(sent ? [{ from: "deskhand", text: sent, at } as const] : []),
  ].map((turn) => ({ ...turn, text: clip(turn.text, KEPT.turnChars) }));
}

function dialogueAfter(dialogue: Dialogue, ticket: Ticket, reply: Reply, at: string): Dialogue {
  const plan = ticket.steps.router;
  if (!plan || reply.draft || ticket.failed) return interrupted(dialogue);
  const { tasks: runs, parked = [], ended = [], missed } = plan;
  const located = ticket.steps.inventory?.located ?? [];
  const orderIds = runs.map((_run, place) => located.find(({ task }) => task === place)?.orderId);
  return settle(dialogue, { runs, parked, ended, missed, findings: findingsOf(ticket), orderIds, at });
}

/** What a ticket changes in its thread, apart from the turns. */
function stateAfter(thread: Thread, ticket: Ticket, reply: Reply, at: string, shop: Shop): Partial<Thread> {
  if (ticket.author === "agent") {
    const unread = thread.awaitingStaff.filter((id) => ticket.shown && !ticket.shown.includes(id));
    return { dialogue: interrupted(thread.dialogue), awaitingStaff: unread };
  }
  const waiting = reply.handoff || ticket.steps.router?.held ? [ticket.id] : [];
  const awaitingStaff = [...thread.awaitingStaff, ...waiting].slice(-KEPT.awaitingStaff);
  // News of a refund, or an automatic mail, is no change of subject.
  if (reply.outcome === "ignored" || (ticket.event && "entryId" in ticket.event)) return { awaitingStaff };

  const orders = ticket.steps.inventory?.orders.map((order) => orderLine(order, shop)) ?? [];
  const line = [`${reply.intents.join(", ")} (${reply.outcome})`, ...orders].join(". ");
  return {
    awaitingStaff,
    dialogue: dialogueAfter(thread.dialogue, ticket, reply, at),
    history: [...thread.history, clip(line, KEPT.turnChars)].slice(-KEPT.history),
    ...(ticket.steps.router?.guard.includes("injury") && { injuryReported: true }),
    language: ticket.steps.router?.language ?? thread.language,
  };
}

function heldAfter({ held }: Conversation, { author, handBack }: Ticket, participant: string): string[] {
  if (author !== "agent") return held;
  const others = held.filter((each) => each !== participant);
  if (!handBack) return [...others, participant];
  return participant === ANYONE ? [] : others.filter((each) => each !== ANYONE);
}

/** The conversation once a ticket is over. Applying it again changes nothing, since the ticket has left the queue. */
export function conversationAfter(conversation: Conversation, ticket: Ticket, shop: Shop): Conversation {
  const released = leave(conversation, ticket.id);
  const communication = ticket.steps.communication;
  if (released === conversation || !communication) return conversation;

  const { reply, finishedAt: at } = communication;
  const participant = participantOf(ticket) ?? ANYONE;
  const known = threadOf(
    conversation,
    ticket.author === "agent" ? addresseeOf(conversation, participant) : participant,
    new Date(at),
  );
  const keep = shop.conversations.keepDays * DAY;
  const thread: Thread = {
    ...known,
    ...stateAfter(known, ticket, reply, at, shop),
    turns: [...known.turns.filter((turn) => turn.at > after(at, -keep)), ...turnsOf(ticket, reply, at)].slice(
      -KEPT.turns,
    ),
    expiresAt: after(at, keep),
  };
  const others = conversation.threads.filter((each) => each.participant !== thread.participant && each.expiresAt > at);
  // A message that was never read may have been a no, and its sender may have a thread under another name.
  const kept = ticket.steps.router ? others : others.map((each) => ({ ...each, dialogue: interrupted(each.dialogue) }));
  const guest = ticket.steps.router?.guest;
  return {
    ...released,
    ...(guest && { guests: withGuest(conversation.guests ?? [], guest, at) }),
    threads: [...kept, thread].slice(-KEPT.threads),
    held: heldAfter(conversation, ticket, participant),
    expiresAt: thread.expiresAt,
  };
}
