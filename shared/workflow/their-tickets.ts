import type { Table } from "../store/table.ts";
import { UserError } from "../support/errors.ts";
import { ANYONE, customerParticipant, participantOf, strangerParticipant } from "./conversation.ts";
import { isClosed, ledgerIdsOf, type Ticket } from "./ticket.ts";
import { openTickets, ticketsIn } from "./tickets.ts";

export interface Found extends Pick<Ticket, "id" | "conversationId" | "author" | "receivedAt" | "kept"> {
  orderIds: string[];
}

/** Who a ticket is from, or for, going by its envelope alone. */
const namedBy = ({ sender }: Ticket): string[] =>
  sender
    ? [strangerParticipant(sender), ...(sender.id && sender.verified ? [customerParticipant(sender.id)] : [])]
    : [];

/**
 * The tickets of these participants, then those that name nobody in the same conversations, such as a helpdesk's
 * comments, or in `chats`. It refuses if one is open, since that would write its turn back into the conversation afterwards.
 */
export async function ticketsOf(table: Table, participants: string[], chats: string[] = []): Promise<Found[]> {
  const found: Found[] = [];
  const conversations = new Set(chats);

  function isTheirs(ticket: Ticket): boolean {
    const participant = participantOf(ticket) ?? ANYONE;
    if (participant !== ANYONE) return participants.includes(participant);
    if (!ticket.sender) return conversations.has(ticket.conversationId);
    return namedBy(ticket).some((named) => participants.includes(named));
  }

  async function take(tickets: AsyncIterable<Ticket>): Promise<void> {
    for await (const ticket of tickets) {
      if (!isTheirs(ticket)) continue;
      const { id, conversationId, author, receivedAt, kept } = ticket;
      if (!isClosed(ticket))
        throw new UserError(
          `Their ticket ${id} is still open, so nothing was erased. Try again once a running Deskhand has finished it.`,
        );
      found.push({ id, conversationId, author, receivedAt, kept, orderIds: ledgerIdsOf(ticket) });
      conversations.add(conversationId);
    }
  }

  for (const partition of [...participants, ANYONE]) await take(ticketsIn(table).all({ index: "customer", partition }));
  // That index has no ticket that the router has yet to read.
  await take(openTickets(table));
  return found;
}
