import { type Channel, NotSent } from "../../../shared/channels/channel.ts";
import type { Commerce, Order, RefundOrder } from "../../../shared/commerce/commerce.ts";
import type { Action, Reply } from "../../../shared/contracts/reply.ts";
import type { KnowledgeBase } from "../../../shared/knowledge/knowledge.ts";
import type { NewItem, Table } from "../../../shared/store/table.ts";
import type { MemoryProvider } from "./provider.ts";
import type { Follower } from "./witness.ts";
import type { World } from "./world.ts";

/** What lies outside Deskhand, as it is met across the network. */

/** `written` gets every write that wins. */
export function remoteTable({ network }: World, table: Table, written: (item: NewItem) => void): Table {
  async function put(item: NewItem): Promise<boolean> {
    const won = await table.put(item);
    if (won) written(item);
    return won && !network.strikes("lostToItself");
  }

  return {
    get: (key) => network.call("table", () => table.get(key)),
    put: (item) => network.call("table", () => put(item)),
    delete: (key) => network.call("table", () => table.delete(key)),
    async query(query) {
      const { rows, cursor } = await network.call("table", () => table.query(query));
      return { rows: rows.filter(() => !network.strikes("indexLagged")), cursor };
    },
    count: (key, increments, expiresAt) => network.call("table", () => table.count(key, increments, expiresAt)),
    counters: (key) => network.call("table", () => table.counters(key)),
  };
}

/** A connected shop. What is `missing` is declared and not passed on, as the MCP adapter does for an absent tool. */
export function remoteCommerce(
  { network }: World,
  provider: MemoryProvider,
  missing: Action["type"][],
  follower?: Follower,
): Commerce {
  // A shop that opens its returns by hand withdraws them by hand.
  const lacks = [...new Set([...missing, ...(missing.includes("return") ? (["return_withdrawal"] as const) : [])])];
  const declared = (order: Order): Order => (lacks.length > 0 ? { ...order, leftToShop: lacks } : order);
  const make = async (type: Action["type"], effect: () => Promise<void>): Promise<void> =>
    lacks.includes(type) ? undefined : network.call("changes", effect);
  const pay =
    (type: Action["type"], write: "refund" | "issueCredit" | "sendReplacement") => async (payout: RefundOrder) => {
      if (lacks.includes(type)) return "requested";
      return network.call("payments", async () => {
        const status = await provider[write](payout);
        follower?.released(payout.id);
        return status;
      });
    };
  return {
    findCustomer: (sender) => network.call("shop", () => provider.findCustomer(sender)),
    findOrder: (id) => network.call("shop", () => provider.findOrder(id)).then((order) => order && declared(order)),
    ordersOf: (id) => network.call("shop", () => provider.ordersOf(id)).then((orders) => orders.map(declared)),
    searchProducts: (words) => network.call("shop", () => provider.searchProducts(words)),
    variantsOf: (goods) => network.call("shop", () => provider.variantsOf(goods)),
    keepsAccount: async () => !lacks.includes("default_address_change"),
    openExchange: (change) => make("exchange", () => provider.openExchange(change)),
    shipExchange: (change) =>
      make("exchange", async () => {
        await provider.shipExchange(change);
        follower?.released(change.id);
      }),
    removeItems: (change) => make("item_cancellation", () => provider.removeItems(change)),
    swapItems: (change) => make("item_change", () => provider.swapItems(change)),
    changeDefaultAddress: (change) => make("default_address_change", () => provider.changeDefaultAddress(change)),
    openReturn: (change) => make("return", () => provider.openReturn(change)),
    withdrawReturn: (change) =>
      make("return_withdrawal", async () => {
        // An exchange that the shop could not open is only in the ledger.
        const isKnown = provider.order(change.orderId).returns.some(({ id }) => id === change.returnId);
        if (isKnown || !lacks.includes("exchange")) await provider.withdrawReturn(change);
      }),
    cancelOrder: (change) => make("cancellation", () => provider.cancelOrder(change)),
    changeAddress: (change) => make("address_change", () => provider.changeAddress(change)),
    refund: pay("refund", "refund"),
    issueCredit: pay("store_credit", "issueCredit"),
    sendReplacement: pay("claim", "sendReplacement"),
  };
}

export const SHIPPING = { source: "shipping.md", heading: "Shipping", text: "Shipping costs $3.90.", score: 1 };

export const remoteKnowledge = ({ network }: World): KnowledgeBase => ({
  name: "shipping",
  description: "Shipping",
  search: () => network.call("knowledge", () => [SHIPPING]),
});

/** A channel that shows whatever it is sent, however often. It may not know what it has shown. */
export const remoteChannel = ({ network, random }: World, shown: Reply[]): Channel => ({
  async send({ reply }) {
    if (network.down.has("channel")) throw new NotSent("the channel is not available");
    await network.call("channel", () => shown.push(reply));
  },
  wasSent: ({ reply }) =>
    network.call("channel", () =>
      random.chance(0.1) ? "unknown" : shown.some((each) => each.replyId === reply.replyId),
    ),
});
