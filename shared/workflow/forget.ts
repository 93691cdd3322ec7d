import { EMPTY_LEDGER, type Entry, type Ledger, ledgersIn, waitsForShop } from "../ledger/ledger.ts";
import { caseFilesIn } from "./case-file.ts";
import { chatFilesIn } from "./chat.ts";
import { ANYONE, type Conversation, conversationsIn, NO_CONVERSATION } from "./conversation.ts";
import type { Platform } from "./platform.ts";
import { type Found, ticketsOf } from "./their-tickets.ts";
import { findingsOf, type Ticket } from "./ticket.ts";
import { changeTicket, ticketsIn } from "./tickets.ts";

/** What stays of a ticket: enough to know a repeat of it, and to approve a refund that it still waits for. */
function erased(ticket: Ticket): Ticket {
  const {
    id,
    conversationId,
    channel,
    author,
    fingerprint,
    receivedAt,
    expiresAt,
    sweep,
    failed,
    published,
    settled,
    dryRun,
  } = ticket;
  const kept = {
    id,
    conversationId,
    channel,
    author,
    fingerprint,
    receivedAt,
    expiresAt,
    sweep,
    failed,
    published,
    settled,
    dryRun,
  };
  const last = ticket.steps.communication;
  if (!last) return ticket;
  const { startedAt, finishedAt } = last;
  const { handoff, metadata, draft, offer, choices, ...rest } = last.reply;
  const reply = { ...rest, to: {}, text: "", actions: rest.actions.map(({ address, ...action }) => action) };
  const findings = findingsOf(ticket).filter((finding) => finding.approval);
  return { ...kept, body: "", removed: [], steps: { communication: { startedAt, finishedAt, findings, reply } } };
}

/** An address moves no money, so the ledger needs it only while the change is still to be made. */
function withoutAddress(entry: Entry): Entry {
  if (!("address" in entry) || entry.state === "reserved") return entry;
  const task = entry.task && { state: entry.task.state };
  return { ...entry, address: waitsForShop(entry) ? entry.address : "", conclusions: [], task };
}

/** What staff wrote about a customer goes too. Who acted, and against which rule, stays. */
const withoutReasons = (entry: Entry): Entry =>
  entry.acts ? { ...entry, acts: entry.acts.map((act) => ({ ...act, reason: "" })) } : entry;

function withoutAddresses(ledger: Ledger): Ledger {
  const entries = ledger.entries.map(withoutAddress).map(withoutReasons);
  return JSON.stringify(entries) === JSON.stringify(ledger.entries) ? ledger : { ...ledger, entries };
}

/** Staff who name nobody land in the thread of whoever wrote last, so their turns are sought in every thread. */
function without(conversation: Conversation, participants: string[], tickets: Found[]): Conversation {
  if (conversation === NO_CONVERSATION) return conversation;
  const staffTimes = new Set(tickets.filter(({ author }) => author === "agent").map(({ receivedAt }) => receivedAt));
  const threads = conversation.threads
    .filter(({ participant }) => participant !== ANYONE && !participants.includes(participant))
    .map((thread) => ({
      ...thread,
      turns: thread.turns.filter(({ from, at }) => from !== "agent" || !staffTimes.has(at)),
    }));
  const held = conversation.held.filter((each) => !participants.includes(each));
  return { ...conversation, threads, held, guests: undefined };
}

/**
 * Erases what these participants wrote and were told, and gives the number of tickets. It can be run again.
 * `eraseCopies` is for what is found through the tickets and kept outside the table.
 * `chats` are the conversations in which they wrote as a visitor, and only left their address.
 */
export async function forgetMessages(
  { table }: Platform,
  participants: string[],
  eraseCopies?: (tickets: Found[]) => Promise<void>,
  chats: string[] = [],
): Promise<number> {
  const theirs = await ticketsOf(table, participants, chats);

  // Whatever is found through a ticket goes before it, since an erased ticket is no longer found.
  await eraseCopies?.(theirs);
  for (const id of new Set(theirs.flatMap(({ orderIds }) => orderIds))) {
    await ledgersIn(table).update(id, EMPTY_LEDGER, withoutAddresses);
  }
  for (const id of new Set(theirs.map(({ conversationId }) => conversationId))) {
    const here = theirs.filter(({ conversationId }) => conversationId === id);
    await conversationsIn(table).update(id, NO_CONVERSATION, (known) => without(known, participants, here));
    await caseFilesIn(table).delete(id);
    if (!chats.includes(id)) await chatFilesIn(table).delete(id);
  }
  for (const { id } of theirs.toReversed()) {
    const stored = await ticketsIn(table).read(id);
    if (stored) await changeTicket(table, stored, erased);
  }
  // These lead to their tickets, and so go last.
  for (const id of chats) await chatFilesIn(table).delete(id);
  return theirs.length;
}
