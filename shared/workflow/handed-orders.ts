import type { Commerce, Order } from "../commerce/commerce.ts";
import type { Platform } from "./platform.ts";

/** The router's orders serve the inventory step of the same ticket. The refund step reads its order afresh. */

const listKey = (ticketId: string): string => `orders#${ticketId}`;
const orderKey = (ticketId: string): string => `order#${ticketId}`;

interface Listed {
  customerId: string;
  orders: Order[];
}

/** A shop that leaves the orders that are read from it for the ticket's next step. */
export const leavingOrders = ({ handover }: Platform, commerce: Commerce, ticketId: string): Commerce => ({
  ...commerce,
  async ordersOf(customerId) {
    const orders = await commerce.ordersOf(customerId);
    handover?.leave(listKey(ticketId), { customerId, orders } satisfies Listed);
    return orders;
  },
  async findOrder(id) {
    const order = await commerce.findOrder(id);
    if (order) handover?.leave(orderKey(ticketId), order);
    return order;
  },
});

/** A shop that is not asked again for what was left. */
export function takingOrders({ handover }: Platform, commerce: Commerce, ticketId: string): Commerce {
  const listed = handover?.take<Listed>(listKey(ticketId));
  const inHand = [...(listed?.orders ?? []), handover?.take<Order>(orderKey(ticketId))];
  return {
    ...commerce,
    ordersOf: async (customerId) => (listed?.customerId === customerId ? listed.orders : commerce.ordersOf(customerId)),
    findOrder: async (id) => inHand.find((order) => order?.id === id) ?? commerce.findOrder(id),
  };
}
