import { isFromWidget } from "../channels/channel.ts";
import type { ChatSection } from "../shop/sections/chat.ts";
import { Collection } from "../store/collection.ts";
import type { Table } from "../store/table.ts";
import { digest } from "../support/ids.ts";
import { after, DAY, dayOf } from "../support/time.ts";
import type { Platform } from "./platform.ts";
import { nanoDollars } from "./statistics.ts";
import { replyOf, type Ticket } from "./ticket.ts";

/** What a chat has beside its tickets, under its conversation's id. */
export interface ChatFile {
  /** Left for the staff's answer. Nobody has proved it, so it never says who the visitor is. */
  address?: string;
  helped?: boolean;
  /** The time of the last message that the visitor has read. */
  readUpTo?: string;
  expiresAt?: string;
}

const partitionOf = (address: string): string => `chat-address:${digest(address)}`;

type Stored = ChatFile & { conversationId: string };

export const chatFilesIn = (table: Table): Collection<Stored> =>
  new Collection<Stored>(table, {
    name: "chat",
    indexes: ({ address, conversationId }) =>
      address ? { customer: { partition: partitionOf(address), sort: conversationId } } : {},
    expiresAt: ({ expiresAt }) => expiresAt,
  });

/** `change` gives what differs, or nothing. The file lasts as long as the tickets that `forget` finds through it. */
export async function changeChatFile(
  { table, shop, clock }: Platform,
  conversationId: string,
  change: (file: ChatFile) => ChatFile | undefined,
): Promise<void> {
  const expiresAt = after(clock(), shop.conversations.keepTicketsDays * DAY);
  await chatFilesIn(table).update(conversationId, { conversationId }, (file) => {
    const changed = change(file);
    return changed ? { ...file, ...changed, expiresAt } : file;
  });
}

/** The conversations in which one of these addresses was left. */
export async function chatsLeftWith(table: Table, addresses: string[]): Promise<string[]> {
  const found: string[] = [];
  for (const partition of new Set(addresses.map(partitionOf)))
    for await (const file of chatFilesIn(table).all({ index: "customer", partition })) found.push(file.conversationId);
  return found;
}

/** A member of staff wrote the reply, or read it before it went out. */
export const isFromStaff = ({ event, steps }: Ticket): boolean =>
  event?.type === "staff_reply" || event?.type === "draft_accepted" || Boolean(steps.refund?.act?.text);

/**
 * One item tells every gateway of every chat's news, so open streams cost nothing each. It has 256 counters, which
 * the conversations share, and a finished ticket moves its conversation's on.
 */
export const CHAT_NEWS = "chat-count#news";
export const newsSlotOf = (conversationId: string): string => digest(conversationId).slice(0, 2);

const spendingKey = ({ shop, clock }: Platform): string => `chat-count#models-${dayOf(clock(), shop.timeZone)}`;

export async function hasSpentTheDay(platform: Platform, chat: ChatSection): Promise<boolean> {
  const { tokens = 0, cost = 0 } = await platform.table.counters(spendingKey(platform));
  const { modelTokensPerDay, modelUsdPerDay } = chat;
  return tokens >= modelTokensPerDay || (modelUsdPerDay !== undefined && cost >= nanoDollars(modelUsdPerDay));
}

/** Books what a chat's ticket spent on models, and tells the gateways of it. A repeat errs towards the cap. */
export async function finishChat(platform: Platform, ticket: Ticket): Promise<void> {
  const { table, shop, clock } = platform;
  const usage = replyOf(ticket)?.usage;
  if (!shop.chat || !usage || !isFromWidget(ticket) || ticket.dryRun) return;
  const expiresAt = new Date(after(clock(), 2 * DAY));
  const spent = { tokens: usage.inputTokens + usage.outputTokens, cost: nanoDollars(usage.costUsd ?? "0") };
  if (spent.tokens > 0) await table.count(spendingKey(platform), spent, expiresAt);
  await table.count(CHAT_NEWS, { [newsSlotOf(ticket.conversationId)]: 1 }, expiresAt);
}
