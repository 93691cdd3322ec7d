import { type Commerce, type Order, RECENT_ORDERS, Refused } from "./commerce.ts";
import { asItStands } from "./edits.ts";
import { numbered, spelledLike } from "./naming.ts";

/** Where a system finds orders only by exact id, the number is tried in the forms that the recent ones have. */
async function guessOlder(commerce: Commerce, typed: string, recent: Order[]): Promise<Order[]> {
  const ids = spelledLike(
    typed,
    recent.map(({ id }) => id),
  );
  return (await Promise.all(ids.map((id) => commerce.findOrder(id)))).filter((order) => order !== undefined);
}

/** As `ownOrders`, with every line as it was bought. Only these add up to what was paid. */
export async function ownOrdersAsBought(
  commerce: Commerce,
  customerId: string,
  typed: string | undefined,
): Promise<Order[]> {
  const recent = await commerce.ordersOf(customerId);
  if (!typed || recent.length < RECENT_ORDERS || recent.some(({ id }) => id === typed)) return recent;
  const exact = await commerce.findOrder(typed);
  if (exact?.customerId === customerId) return [...recent, exact];
  if (numbered(typed, recent, ({ id }) => id).length > 0) return recent;

  const found = await (commerce.ordersNumbered?.(customerId, typed) ?? guessOlder(commerce, typed, recent));
  const own = found.filter((order) => order.customerId === customerId);
  return [...new Map([...recent, ...own].map((order) => [order.id, order])).values()];
}

/** For work that is about one order, by its exact id: only that one, if it is theirs. Otherwise all, as above. */
export async function ownOrderAsBought(commerce: Commerce, customerId: string, id: string): Promise<Order[]> {
  const order = await commerce.findOrder(id).catch((error: unknown) => {
    // Several orders have this id, and the customer's own list tells them apart.
    if (!(error instanceof Refused)) throw error;
  });
  return order?.customerId === customerId ? [order] : ownOrdersAsBought(commerce, customerId, id);
}

/** Only ever the customer's own orders, as they stand: the recent ones, and the older ones that a typed number can mean. */
export const ownOrders = async (commerce: Commerce, customerId: string, typed: string | undefined): Promise<Order[]> =>
  (await ownOrdersAsBought(commerce, customerId, typed)).map(asItStands);
