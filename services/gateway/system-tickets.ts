import { mayGive } from "../../shared/acts/limit.ts";
import { findOrderOrAccount } from "../../shared/commerce/account.ts";
import type { Commerce, Units } from "../../shared/commerce/commerce.ts";
import type { Rank } from "../../shared/contracts/staff.ts";
import { SYSTEM_PREFIX } from "../../shared/contracts/ticket.ts";
import { redact } from "../../shared/guard/redact.ts";
import { awaitsGoods } from "../../shared/ledger/effects.ts";
import {
  type Entry,
  entriesOf,
  type Reference,
  referencesIn,
  unitsIn,
  waitsForShop,
} from "../../shared/ledger/ledger.ts";
import type { Versioned } from "../../shared/store/collection.ts";
import { digest } from "../../shared/support/ids.ts";
import { conversationsIn, NO_CONVERSATION } from "../../shared/workflow/conversation.ts";
import { isWithdrawn } from "../../shared/workflow/drafts.ts";
import { accept, type Envelope, Rejected } from "../../shared/workflow/intake.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import { replyOf, type SystemEvent, type Ticket } from "../../shared/workflow/ticket.ts";
import { settle, ticketsIn } from "../../shared/workflow/tickets.ts";
import { refusal } from "./problem.ts";
import { refuseIfStale } from "./stale.ts";

/**
 * Whatever happens without a customer's message becomes a ticket. Its id is derived from what happened,
 * so saying it twice is one ticket, and saying something else the second time is refused.
 */

type WithCommerce = Platform & { commerce: Commerce };
type Filed = Promise<Versioned<Ticket>>;
type ReplyRoute = Pick<Envelope, "conversationId" | "channel" | "sender" | "subject" | "origin" | "metadata">;

export const replyRouteOf = ({ conversationId, channel, sender, subject, origin, metadata }: Ticket): ReplyRoute => ({
  conversationId,
  channel,
  sender,
  subject,
  origin,
  metadata,
});

export function file(
  platform: Platform,
  name: string,
  route: ReplyRoute,
  rest: Partial<Envelope>,
  conflict: string,
): Filed {
  const envelope: Envelope = { ...route, id: SYSTEM_PREFIX + name, author: "system", body: "", removed: [], ...rest };
  return accept(platform, envelope).catch((error: unknown) => {
    throw error instanceof Rejected && error.status === 409 ? refusal(409, conflict) : error;
  });
}

async function findEntry(
  { table }: Platform,
  id: string,
  what: string,
  fits: (entry: Entry) => boolean,
): Promise<Reference & { entry: Entry }> {
  const reference = await referencesIn(table).get(id);
  const entry = reference && (await entriesOf(table, reference.orderId)).find((each) => each.id === reference.entryId);
  if (!reference || !entry || !fits(entry)) throw refusal(404, `there is no such ${what}`);
  return { ...reference, entry };
}

/** News about an entry goes to the conversation in which it was asked for. */
async function fileAbout(
  platform: WithCommerce,
  name: string,
  entry: Entry,
  event: SystemEvent & { orderId: string },
  by: string,
  conflict: string,
  rank?: Rank,
): Filed {
  const asked = await ticketsIn(platform.table).get(entry.ticketId);
  if (asked?.sender) return file(platform, name, replyRouteOf(asked), { event, by, rank }, conflict);
  // The ticket has expired or been erased, and the order says whose it was.
  const order = await findOrderOrAccount(platform.commerce, event.orderId);
  const sender = order && { id: order.customerId, email: undefined, verified: true };
  return file(
    platform,
    name,
    { conversationId: entry.conversationId, channel: entry.channel, sender },
    { event, by, rank },
    conflict,
  );
}

export interface AcceptedItem {
  sku?: string;
  lineId?: string;
  quantity: number;
}

function acceptedUnits({ lines }: Entry, items: AcceptedItem[] | undefined): Units[] {
  if (!items) return lines.map(({ lineId, quantity }) => ({ lineId, quantity }));
  const accepted = lines.map(({ lineId }) => ({ lineId, quantity: 0 }));
  items.forEach(({ sku, lineId, quantity }, index) => {
    const places = lines.flatMap((line, place) =>
      (lineId ? line.lineId === lineId : line.sku === sku) ? [place] : [],
    );
    if (places.length === 0)
      throw refusal(400, "is not part of this return", "items", index, lineId ? "lineId" : "sku");
    let left = quantity;
    for (const place of places) {
      const units = accepted[place] as Units;
      const taken = Math.min(left, (lines[place]?.quantity ?? 0) - units.quantity);
      units.quantity += taken;
      left -= taken;
    }
    if (left > 0) throw refusal(400, "is more than the return holds", "items", index, "quantity");
  });
  return accepted;
}

export async function receiveReturn(
  platform: WithCommerce,
  returnId: string,
  items: AcceptedItem[] | undefined,
  by: string,
): Filed {
  const { orderId, entry } = await findEntry(
    platform,
    returnId,
    "open return",
    (entry) => entry.id === returnId && awaitsGoods(entry) && entry.state !== "released",
  );
  if (entry.state === "withdrawn")
    throw refusal(409, "the customer has withdrawn this return, so it cannot be refunded");
  const event = { type: "return_received", orderId, entryId: entry.id, accepted: acceptedUnits(entry, items) } as const;
  const byStaff = entry.acts?.find(({ type }) => type === "receipt");
  if (byStaff) {
    const isSame = ({ lineId }: Units): boolean =>
      unitsIn([event.accepted], lineId) === unitsIn([entry.receipt?.lines ?? []], lineId);
    const first = event.accepted.every(isSame) && (await ticketsIn(platform.table).read(byStaff.ticketId));
    return first || Promise.reject(refusal(409, `this return was already received by ${byStaff.by}`));
  }
  return fileAbout(
    platform,
    `received:${returnId}`,
    entry,
    event,
    by,
    "this return was already received, with other quantities",
  );
}

export async function confirmRefund(platform: WithCommerce, refundId: string, by: string): Filed {
  const { orderId, entry } = await findEntry(platform, refundId, "refund", ({ payment }) => payment?.id === refundId);
  const name = `paid:${refundId}`;
  const repeat = await ticketsIn(platform.table).read(SYSTEM_PREFIX + name);
  if (!repeat && entry.payment?.state !== "requested")
    throw refusal(409, "this refund is not waiting for the shop to pay it");
  return fileAbout(
    platform,
    name,
    entry,
    { type: "refund_paid", orderId, entryId: entry.id },
    by,
    "this refund is already confirmed",
  );
}

export async function confirmTask(platform: WithCommerce, taskId: string, by: string): Filed {
  const isTask = ({ id, task, state, payment }: Entry): boolean =>
    id === taskId ? task !== undefined && state !== "reserved" && state !== "released" : payment?.id === taskId;
  const { orderId, entry } = await findEntry(platform, taskId, "shop task", isTask);
  if (entry.id !== taskId) return confirmRefund(platform, taskId, by);
  const name = `done:${taskId}`;
  if (!waitsForShop(entry) && !(await ticketsIn(platform.table).read(SYSTEM_PREFIX + name)))
    throw refusal(409, "this task is no longer open: it is done, or a later change has taken its place");
  const event = { type: "task_done", orderId, entryId: entry.id } as const;
  return fileAbout(platform, name, entry, event, by, "this task is already done");
}

export async function decideApproval(
  platform: WithCommerce,
  approvalId: string,
  approved: boolean,
  by: string,
  seen?: string,
  rank: Rank = "lead",
): Filed {
  const isApproval = ({ id, payment }: Entry): boolean => ![id, payment?.id].includes(approvalId);
  const { orderId, ticketId, entry } = await findEntry(platform, approvalId, "approval", isApproval);
  const name = `approval:${approvalId}`;
  if (approved && entry.payment?.state === "held" && entry.payment.approval?.id === approvalId) {
    const others = (await entriesOf(platform.table, orderId)).filter(({ id }) => id !== entry.id);
    if (!mayGive(rank, entry.payment.amount, others, platform.shop))
      throw refusal(403, "a lead must approve this: it would pass what agents may give on one order (staff.agentUpTo)");
  }
  const asked = seen === undefined ? undefined : await ticketsIn(platform.table).get(ticketId);
  if (asked) await refuseIfStale(platform, asked.conversationId, seen, { by, ticketId: SYSTEM_PREFIX + name });

  async function decide(): Filed {
    if (entry.payment?.approval?.id !== approvalId && !(await ticketsIn(platform.table).read(SYSTEM_PREFIX + name)))
      throw refusal(409, "this approval is no longer open");
    const event = { type: "approval", orderId, entryId: entry.id, approvalId, approved } as const;
    const conflict = `this refund was already ${approved ? "rejected" : "approved"}`;
    return fileAbout(platform, name, entry, event, by, conflict, rank === "agent" ? rank : undefined);
  }
  // An approval that turns out to be over leaves the inbox too: whoever decided it may have been cut off before this.
  const leaveInbox = (): Promise<void> => settle(platform, ticketId, [approvalId], by);
  const filed = await decide().catch(async (error: unknown) => {
    if (error instanceof Rejected) await leaveInbox();
    throw error;
  });
  await leaveInbox();
  return filed;
}

export async function findTicket({ table }: Platform, id: string): Filed {
  const stored = await ticketsIn(table).read(id);
  if (!stored) throw refusal(404, "there is no such ticket");
  return stored;
}

export async function acceptDraft(
  platform: Platform,
  ticketId: string,
  edited: string | undefined,
  by: string,
  seen?: string,
): Filed {
  const { table } = platform;
  const { value: draft } = await findTicket(platform, ticketId);
  const reply = replyOf(draft);
  const name = `draft:${digest(ticketId)}`;
  if (!reply?.draft) throw refusal(409, "this ticket has no draft");
  const sent = await ticketsIn(table).get(SYSTEM_PREFIX + name);
  // A caller that says what it saw is told that it came second. For any other, saying it twice is one ticket.
  if (sent && seen !== undefined) {
    await settle(platform, ticketId, ["draft"], sent.by ?? by);
    throw refusal(409, `${sent.by ?? "a colleague"} has already sent this draft`);
  }
  if (!sent) {
    if (draft.settled?.draft) throw refusal(409, "this draft was set aside, or a person has replied instead");
    if (isWithdrawn(draft, (await conversationsIn(table).get(draft.conversationId)) ?? NO_CONVERSATION))
      throw refusal(409, "nothing was done, because the customer has written since this draft, which withdraws it");
    if (seen !== undefined) await refuseIfStale(platform, draft.conversationId, seen, { by });
  }
  const event = { type: "draft_accepted", ticketId, text: redact(edited ?? reply.text).text } as const;
  const rest = { event, by, body: draft.body, attachments: draft.attachments };
  const filed = await file(platform, name, replyRouteOf(draft), rest, "this draft was already sent, with other words");
  await settle(platform, ticketId, ["draft"], by);
  return filed;
}
