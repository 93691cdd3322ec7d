import type { Sender } from "../contracts/ticket.ts";
import type { Turn } from "../contracts/turn.ts";
import { type Dialogue, NO_DIALOGUE, waitingIn } from "../dialogue/dialogue.ts";
import { Collection } from "../store/collection.ts";
import type { Table } from "../store/table.ts";
import { digest } from "../support/ids.ts";
import { upgradeConversation } from "./format-1.ts";
import type { Guest } from "./guests.ts";
import type { Ticket } from "./ticket.ts";

/** One customer's side of a conversation. Someone else who uses the same conversation id has a thread of their own. */
export interface Thread {
  participant: string;
  turns: Turn[];
  /** A line on each earlier ticket, for the person who takes over. */
  history: string[];
  dialogue: Dialogue;
  language?: string;
  /** Tickets that were handed off or drafted, until a person replies. */
  awaitingStaff: string[];
  /** A person was told of an injury, so later mail that quotes it is not handed off again. */
  injuryReported?: true;
  expiresAt: string;
}

export interface Conversation {
  /** Unfinished tickets in the order accepted. Only the first is worked on. */
  queue: string[];
  /** Marks of the tickets finished last, so that a late duplicate does not queue again. */
  finished: string[];
  threads: Thread[];
  /** The participants whom a person is answering. */
  held: string[];
  /** The latest tickets, oldest first, from which a case is put together. */
  log?: string[];
  /** The last message from a customer. */
  wrote?: string;
  latest?: Latest;
  guests?: Guest[];
  expiresAt?: string;
}

/** The last message or staff action in a conversation. */
export interface Latest {
  /** Differs after each one. Staff send it back with what they do. */
  seen: string;
  /** Absent on a customer's message. */
  by?: string;
  /** Marks the ticket that the action is about to file. */
  files?: string;
}

export const NO_CONVERSATION: Conversation = { queue: [], finished: [], threads: [], held: [] };

/** The participant of a ticket that names no customer. A hold on them silences the whole conversation. */
export const ANYONE = "anyone";

/** Keeps the item small. A ticket that finds the queue full is stored all the same, and the sweeper brings it back. */
const MAX_QUEUE_BYTES = 64 * 1024;
const REMEMBERED = 20;
const MAX_LOG_BYTES = 3 * 1024;

/** Offers on large orders add up. Only those of the last reply stay, and a yes to any other does nothing. */
const lighter = ({ threads, ...conversation }: Conversation): Conversation => ({
  ...conversation,
  threads: threads.map((thread) => ({
    ...thread,
    dialogue: { ...NO_DIALOGUE, stack: thread === threads.at(-1) ? waitingIn(thread.dialogue) : [] },
  })),
});

export const conversationsIn = (table: Table): Collection<Conversation> =>
  new Collection<Conversation>(table, {
    name: "conversation",
    fromFormat1: upgradeConversation,
    lighter,
    expiresAt: ({ queue, held, expiresAt }) => (queue.length + held.length > 0 ? undefined : expiresAt),
  });

export const customerParticipant = (customerId: string): string => `customer:${customerId}`;

/** The participant of a sender who is not a known, trusted customer. */
export const strangerParticipant = (sender: Pick<Sender, "id" | "email"> | undefined): string =>
  sender ? `sender:${sender.email ?? sender.id}` : ANYONE;

/** Whose ticket it is. One that failed before the router could tell is taken to be from the sender on its envelope. */
export function participantOf({ steps, failed, sender }: Ticket): string | undefined {
  if (steps.router || !failed) return steps.router?.participant;
  return sender?.verified && sender.id ? customerParticipant(sender.id) : strangerParticipant(sender);
}

export const markOf = (ticketId: string): string => digest(ticketId).slice(0, 12);

export const seenIn = ({ latest }: Conversation): string => latest?.seen ?? "start";

export const seenAfter = (conversation: Conversation, what: string): string => markOf(seenIn(conversation) + what);

const bytesOf = (ids: string[]): number => Buffer.byteLength(JSON.stringify(ids));

function logged(log: string[], ticketId: string): string[] {
  const kept = [...log, ticketId];
  while (bytesOf(kept) > MAX_LOG_BYTES) kept.shift();
  return kept;
}

export function join(conversation: Conversation, { id, author, by, silence, forStaff }: Ticket): Conversation {
  const { queue, finished, log = [] } = conversation;
  const known = queue.includes(id) || finished.includes(markOf(id));
  if (known || bytesOf(queue) > MAX_QUEUE_BYTES) return conversation;
  const joined = { ...conversation, queue: [...queue, id], log: logged(log, id) };
  // An out-of-office answer takes nothing back.
  if (silence && !forStaff) return joined;
  const seen = seenAfter(conversation, id);
  if (author === "customer") return { ...joined, wrote: id, latest: { seen } };
  return { ...joined, latest: { seen, by: by ?? "a colleague" } };
}

export function leave(conversation: Conversation, ticketId: string): Conversation {
  if (!conversation.queue.includes(ticketId)) return conversation;
  return {
    ...conversation,
    queue: conversation.queue.filter((id) => id !== ticketId),
    finished: [...conversation.finished, markOf(ticketId)].slice(-REMEMBERED),
  };
}

export const isHeld = ({ held }: Conversation, participant: string): boolean =>
  held.includes(participant) || held.includes(ANYONE) || (participant === ANYONE && held.length > 0);

/** Staff who name no customer are writing to whoever wrote last. */
export const addresseeOf = ({ threads }: Conversation, participant: string): string =>
  participant === ANYONE ? (threads.at(-1)?.participant ?? ANYONE) : participant;

/** Expiry is checked here because the table deletes late, and the embedded one never. */
export function threadOf({ threads }: Conversation, participant: string, now: Date): Thread {
  const at = now.toISOString();
  const kept = threads.find((thread) => thread.participant === participant && thread.expiresAt > at);
  return kept ?? { participant, turns: [], history: [], dialogue: NO_DIALOGUE, awaitingStaff: [], expiresAt: at };
}
