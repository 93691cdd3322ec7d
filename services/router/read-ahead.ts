import type { Commerce, Order } from "../../shared/commerce/commerce.ts";
import { asItStands } from "../../shared/commerce/edits.ts";
import { ownOrders } from "../../shared/commerce/own-orders.ts";
import type { Message, Reader, Reading } from "../../shared/dialogue/reader.ts";
import type { Memory, Recollection } from "../../shared/memory/memory.ts";
import { once } from "../../shared/support/once.ts";
import type { Conversation } from "../../shared/workflow/conversation.ts";
import type { Ticket } from "../../shared/workflow/ticket.ts";

interface Sources {
  commerce: Commerce;
  reader: Reader;
  memory: Memory;
}

/** What is known of a customer, fetched in as few requests as the message allows. */
export interface ReadAhead {
  recall(customerId: string): Promise<Recollection>;
  /** Their orders, or only the one that the message asks after. */
  orders(customerId: string, discussed: string | undefined): Promise<Order[]>;
  /** Reads a message against those. If one order turns out not to be enough, the others are fetched. */
  read(message: Message): Promise<Reading>;
}

/** A bare number is also tried as Shopify writes it. If this fails, the list of orders is still there to be asked. */
async function ordersTyped(commerce: Commerce, typed: string | undefined): Promise<(Order | undefined)[]> {
  if (!typed) return [];
  const ids = /^\d+$/.test(typed) ? [`#${typed}`, typed] : [typed.toUpperCase()];
  return Promise.all(ids.map((id) => commerce.findOrder(id).catch(() => undefined)));
}

/**
 * Call it just before the sender is looked up. Where the envelope already says who they are, their memory and
 * orders are asked for at once. The table then gives the customer, their memory and a named order in one request.
 */
export async function readAhead(
  { commerce, reader, memory }: Sources,
  { author, event, silence, sender, subject, body, answer, trimmed }: Ticket,
  { threads, held }: Conversation,
): Promise<ReadAhead> {
  const getsReply = author === "customer" && !event && !silence && held.length === 0;
  const standsAlone =
    getsReply && threads.length === 0 && !subject && !answer && !trimmed?.unsure && !body.includes("\n");
  const typed = sender && standsAlone ? await reader.shortcut?.numberIn(body) : undefined;
  const named = once(() => ordersTyped(commerce, typed));

  const expected = getsReply && sender?.verified ? sender.id : undefined;
  const recalled = expected === undefined ? undefined : memory.recall(expected).catch(() => undefined);
  if (expected !== undefined) void named();
  const listed = expected === undefined || typed || answer ? undefined : commerce.ordersOf(expected);
  // It fails the ticket only if the sender turns out to be that customer.
  listed?.catch(() => {});
  const ordersOf: Commerce["ordersOf"] = (id) => (id === expected && listed) || commerce.ordersOf(id);

  let allOrders: (() => Promise<Order[]>) | undefined;
  return {
    recall: async (customerId) => (customerId === expected && (await recalled)) || memory.recall(customerId),

    async orders(customerId, discussed) {
      const all = (): Promise<Order[]> => ownOrders({ ...commerce, ordersOf }, customerId, discussed);
      const [own, namesake] = (await named()).filter((order) => order?.customerId === customerId);
      if (!own || namesake) return all();
      allOrders = all;
      return [asItStands(own)];
    },

    async read(message) {
      if (!allOrders) return reader.read(message);
      const alone = message.body === body ? await reader.shortcut?.read(message) : undefined;
      return alone ?? reader.read({ ...message, orders: await allOrders() });
    },
  };
}
