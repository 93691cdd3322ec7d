import type { Commerce, Order } from "../../../shared/commerce/commerce.ts";
import { essenceOfNumber, numbered, spelledLike } from "../../../shared/commerce/naming.ts";
import { ownOrders } from "../../../shared/commerce/own-orders.ts";
import { digest } from "../../../shared/support/ids.ts";
import type { Ticket } from "../../../shared/workflow/ticket.ts";
import { triesOf } from "./tries.ts";
import { hasPostcode, isEmail, type Pair } from "./typed.ts";
import type { Sources } from "./visit.ts";

export interface Search {
  found: { order: Order; pair: Pair }[];
  /** A limit kept some pair from being tried. */
  isBarred: boolean;
}

/** With no customer's orders to take the form of the number from, these common ones are tried. */
const COMMON_FORMS = ["#1", "1", "ORD-1", "ORD-001"];

async function byEmail(commerce: Commerce, { number, key }: Pair): Promise<Order[]> {
  const customer = await commerce.findCustomer({ email: key });
  return customer ? numbered(number, await ownOrders(commerce, customer.id, number), ({ id }) => id) : [];
}

async function byPostcode(commerce: Commerce, { number, key }: Pair): Promise<Order[]> {
  const asTyped = number.toUpperCase();
  const ids = new Set([number, asTyped, `#${asTyped.replace("#", "")}`, ...spelledLike(number, COMMON_FORMS)]);
  const orders = await Promise.all([...ids].map((id) => commerce.findOrder(id)));
  return orders.flatMap((order) => (order && hasPostcode(order, key) ? [order] : []));
}

/** A chat's visitor is a network address, and a mail's opener its mailbox, so a new conversation is no new sender. */
const senderOf = ({ origin, sender, conversationId }: Ticket): string =>
  origin?.visitor ?? origin?.opener ?? sender?.email ?? sender?.id ?? conversationId;

/** Only wrong pairs use up the limits. An order's goes by its number as typed, so it says nothing of which exist. */
export async function search(sources: Sources, ticket: Ticket, pairs: Pair[]): Promise<Search> {
  const result: Search = { found: [], isBarred: false };
  for (const pair of pairs) {
    const number = essenceOfNumber(pair.number);
    const isSettled = result.found.some(
      ({ pair: right }) => right.number === pair.number || right.key === pair.number || right.number === pair.key,
    );
    if (isSettled) continue;
    const id = digest(number, pair.key);
    const [ofSender, ofOrder] = [triesOf(sources, "sender", senderOf(ticket)), triesOf(sources, "order", number)];
    if (!(await ofSender.take(id)) || !(await ofOrder.take(id))) {
      result.isBarred = true;
      continue;
    }
    const [order, namesake] = await (isEmail(pair.key) ? byEmail : byPostcode)(sources.commerce, pair);
    if (!order || namesake) continue;
    await Promise.all([ofSender.giveBack(id), ofOrder.giveBack(id)]);
    result.found.push({ order, pair });
  }
  return result;
}
