import { isFromWidget, NO_TEXT } from "../../../shared/channels/channel.ts";
import type { ChatMessage, ChatState, ChatView } from "../../../shared/contracts/chat.ts";
import type { Citation } from "../../../shared/contracts/reply.ts";
import type { Shop } from "../../../shared/shop/shop.ts";
import { keptIndexes } from "../../../shared/workflow/attachments.ts";
import { type ChatFile, chatFilesIn, isFromStaff } from "../../../shared/workflow/chat.ts";
import { conversationsIn, NO_CONVERSATION } from "../../../shared/workflow/conversation.ts";
import type { Platform } from "../../../shared/workflow/platform.ts";
import { replyOf, type Ticket, waitsFor } from "../../../shared/workflow/ticket.ts";
import { ticketsIn } from "../../../shared/workflow/tickets.ts";

/** Others can write in the conversation too, as by answering its e-mail. Neither side of that is the visitor's. */
const isShown = (ticket: Ticket): boolean => isFromWidget(ticket) && !ticket.dryRun;

function said(ticket: Ticket): ChatMessage[] {
  const { id, author, origin, body, receivedAt, attachments, kept } = ticket;
  if (author !== "customer") return [];
  const photo = attachments?.length ? (keptIndexes(kept).length > 0 ? "kept" : "not_kept") : undefined;
  const text = photo && body === NO_TEXT ? "" : body;
  const pending = replyOf(ticket) ? undefined : true;
  return [{ id: origin?.message ?? id, from: "customer", text, at: receivedAt, photo, pending }];
}

function cited({ source, heading }: Citation, { chat }: Shop): NonNullable<ChatMessage["citations"]>[number] {
  const listed = chat && Object.hasOwn(chat.pages, source) ? chat.pages[source] : undefined;
  return { heading: heading || source, url: listed ?? (/^https?:\/\//.test(source) ? source : undefined) };
}

function answered(ticket: Ticket, shop: Shop): ChatMessage[] {
  const step = ticket.steps.communication;
  if (!step?.reply.text || step.reply.draft || step.reply.outcome === "ignored") return [];
  const { replyId: id, text, offer, choices, citations } = step.reply;
  return [
    {
      ...{ id, from: isFromStaff(ticket) ? "agent" : "deskhand", text, at: step.finishedAt, offer, choices },
      citations: citations.length > 0 ? citations.map((citation) => cited(citation, shop)) : undefined,
      unprompted: ticket.author === "customer" ? undefined : true,
    },
  ];
}

/** All that a visitor is ever shown of a ticket. Each field is named, so nothing that is added later slips through. */
export const messagesOf = (ticket: Ticket, shop: Shop): ChatMessage[] =>
  isShown(ticket) ? [...said(ticket), ...answered(ticket, shop)] : [];

/** What a ticket says of its chat's state. It holds no words, since a stream keeps it. */
interface Standing {
  isOpen: boolean;
  waits: boolean;
  hasAddress: boolean;
  /** A request got its answer, which a greeting is not. */
  served: boolean;
  asks: boolean;
}

function standingOf(ticket: Ticket): Standing {
  const reply = isShown(ticket) ? replyOf(ticket) : undefined;
  const isRequest = reply?.intents.some((intent) => intent !== "smalltalk") === true;
  return {
    isOpen: isShown(ticket) && !reply,
    waits: isShown(ticket) && waitsFor(ticket).some((matter) => matter !== "delivery"),
    hasAddress: reply?.to.email !== undefined,
    served: reply?.outcome === "answered" && (isRequest || isFromStaff(ticket)),
    asks: reply?.outcome === "needs_customer",
  };
}

function stateOf(tickets: Standing[], isHeld: boolean, { address, helped }: ChatFile, shop: Shop): ChatState {
  const some = (quality: keyof Standing): boolean => tickets.some((ticket) => ticket[quality]);
  const withStaff = isHeld || some("waits");
  const mayMail = withStaff && shop.email?.send !== undefined && !some("hasAddress");
  return {
    withStaff,
    address: mayMail ? (address ? "left" : "wanted") : undefined,
    mayRate: helped === undefined && some("served") && !withStaff && !some("isOpen") && !tickets.at(-1)?.asks,
    helped,
  };
}

/** Reads a chat. Each later call reads, and gives the messages of, only the tickets that were new or could change. */
export function transcriptOf({ table, shop }: Platform, conversationId: string): () => Promise<ChatView> {
  let known = new Map<string, Standing>();
  const isOver = (standing?: Standing): boolean => standing !== undefined && !standing.isOpen && !standing.waits;

  return async () => {
    const [{ log = [], held } = NO_CONVERSATION, file = {}] = await Promise.all([
      conversationsIn(table).get(conversationId),
      chatFilesIn(table).get(conversationId),
    ]);
    const due = log.filter((id) => !isOver(known.get(id)));
    const tickets = (await Promise.all(due.map((id) => ticketsIn(table).get(id)))).flatMap((ticket) => ticket ?? []);
    for (const ticket of tickets) known.set(ticket.id, standingOf(ticket));
    known = new Map([...known].filter(([id]) => log.includes(id)));
    return {
      messages: tickets.flatMap((ticket) => messagesOf(ticket, shop)).sort((a, b) => a.at.localeCompare(b.at)),
      state: stateOf([...known.values()], held.length > 0, file, shop),
    };
  };
}
