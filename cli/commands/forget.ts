import { compactEmbedded, discardEmbedded } from "../../infra/local/eraser.ts";
import { guestId } from "../../shared/commerce/guests.ts";
import { aliasOf } from "../../shared/guard/ids.ts";
import { entriesOf, waitsForShop } from "../../shared/ledger/ledger.ts";
import { bearsTraces, type Traces } from "../../shared/messaging/traces.ts";
import type { Table } from "../../shared/store/table.ts";
import { UserError } from "../../shared/support/errors.ts";
import { keptIndexes } from "../../shared/workflow/attachments.ts";
import { chatsLeftWith } from "../../shared/workflow/chat.ts";
import { customerParticipant, strangerParticipant } from "../../shared/workflow/conversation.ts";
import { forgetMessages } from "../../shared/workflow/forget.ts";
import type { Found } from "../../shared/workflow/their-tickets.ts";
import { type DataOptions, withPlatform } from "../connect.ts";
import { type Aws, discardDeadLetters } from "../wiring/aws.ts";
import type { Context } from "../wiring/context.ts";
import { filesInBucket } from "../wiring/files.ts";
import { createParts } from "../wiring/services.ts";

async function tracesOf(table: Table, tickets: Found[]): Promise<Omit<Traces, "ids" | "emails">> {
  const orderIds = new Set(tickets.flatMap(({ orderIds }) => orderIds));
  const entries = (await Promise.all([...orderIds].map((id) => entriesOf(table, id)))).flat();
  return {
    ticketIds: tickets.map(({ id }) => id),
    conversationIds: tickets.map(({ conversationId }) => conversationId),
    changeIds: entries.filter((entry) => "address" in entry && !waitsForShop(entry)).map(({ id }) => id),
  };
}

/** SQS can only be searched by taking its messages, which would hold up their readers. So there only dead letters go. */
async function discard(aws: Aws, traces: Traces): Promise<{ count: number; embedded?: string }> {
  const { endpoint } = aws.target;
  const count = endpoint ? await discardEmbedded(endpoint, traces) : undefined;
  if (count !== undefined) return { count, embedded: endpoint };
  return { count: await discardDeadLetters(aws, bearsTraces(traces)) };
}

async function eraseFiles({ files, env }: Context, tickets: Found[]): Promise<number> {
  let count = 0;
  for (const { id, kept } of tickets) {
    const indexes = keptIndexes(kept);
    if (indexes.length === 0) continue;
    const store = kept?.bucket ? filesInBucket(kept.bucket, env) : files;
    if (!store) throw new UserError("Their files are in a data folder, so nothing was erased. Name it with --data.");
    await store.erase(id, indexes);
    count += indexes.length;
  }
  return count;
}

export async function forget(who: string, options: DataOptions): Promise<void> {
  await withPlatform(options, async (instance) => {
    const parts = createParts(instance);
    const given = who.includes("@") ? { email: who.toLowerCase() } : { id: who };
    const customer = await (await parts.commerce()).findCustomer(given);
    // They may also have written unverified, before they were a customer, or as the guest of an imported order.
    const ids = [given.id, customer?.id].flatMap((id) => id || []);
    const emails = [given.email, customer?.email].flatMap((email) => email || []);
    const accounts = [...(customer ? [customer.id] : []), ...emails.map(guestId)];
    const senders = [...ids.map((id) => ({ id })), ...emails.map((email) => ({ email }))];
    // An id or address that reads as a card number was stored under its alias.
    senders.push(...[...ids, ...emails].map((name) => ({ id: aliasOf(name) })));
    const participants = new Set([...accounts.map(customerParticipant), ...senders.map(strangerParticipant)]);

    let queued: Awaited<ReturnType<typeof discard>> = { count: 0 };
    let files = 0;
    const eraseCopies = async (tickets: Found[]): Promise<void> => {
      files = await eraseFiles(instance, tickets);
      queued = await discard(instance.aws, { ids, emails, ...(await tracesOf(instance.table, tickets)) });
    };
    const chats = await chatsLeftWith(instance.table, emails);
    const erased = await forgetMessages(instance, [...participants], eraseCopies, chats);
    if (customer) for (const id of new Set(accounts)) await (await parts.memory()).forget(id);
    // Also when nothing was found: an earlier run may have ended just before this.
    if (queued.embedded) await compactEmbedded(queued.embedded);
    if (!customer && erased + chats.length + queued.count === 0)
      throw new UserError(`There is no customer ${who}, and no message from them.`);

    console.log(
      `Erased the messages and memory of ${who}. Tickets: ${erased}. Their orders and the refund ledger stay.`,
    );
    if (files > 0) console.log(`Attachments erased: ${files}.`);
    console.log(
      queued.embedded
        ? `Unread messages and dead letters removed: ${queued.count}.`
        : `Dead letters removed: ${queued.count}. Unread messages stay on their queues until they are read or expire.`,
    );
  });
}
