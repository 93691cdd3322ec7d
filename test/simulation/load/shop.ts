import { type OrderLine, type Product, recordSchemas } from "../../../shared/contracts/records.ts";
import { type Shop, ShopFile } from "../../../shared/shop/shop.ts";
import type { Seed } from "../../contracts/commerce.ts";
import { line } from "../../support/orders.ts";
import type { Random } from "../world/random.ts";
import { START } from "../world/timeline.ts";
import type { World } from "../world/world.ts";

const delivered = { status: "delivered", orderedAt: "9 days ago", deliveredAt: "5 days ago" };
const processing = { status: "processing", orderedAt: "1 day ago" };

const ORDERS = [
  { ...delivered, items: [line("Teapot", "30.00"), line("Cup", "8.00", 4)], discount: "5.00", tax: "4.13" },
  { ...processing, items: [line("Whisk", "8.00"), line("Scoop", "4.00")], shipping: "3.90" },
  { ...delivered, items: [line("Kettle", "180.00"), line("Stove", "400.00")] },
  { ...processing, items: [line("Samovar", "240.00")] },
];

/** The first colour is the one that was sold. Of the others, one costs the same, one more and one less. */
const COLOURS = { white: 1, blue: 1, black: 1.25, green: 0.75 };

const variantsOf = (name: string, price: number, stock: number): Product[] =>
  Object.entries(COLOURS).map(([colour, factor], at) => ({
    sku: (at === 0 ? name : `${name}-${colour}`).toUpperCase(),
    name,
    options: { colour },
    price: (price * factor).toFixed(2),
    stock,
  }));

export const schemas = recordSchemas({ currency: "USD", timeZone: "UTC" }, new Date(START));
const NUMBERS = [1, 2, 3];

export const STREET = "Elm Street";
export const postcodeOf = (n: number): string => `4320${n}`;

export const WITH_GUESTS = {
  guests: { lookup: true, codes: true },
  email: { address: "help@teahouse.example", send: "smtp" },
};

/** Customer `K-n` has the orders `#n01` to `#n04`. */
export const RECORDS: Seed = {
  customers: NUMBERS.map((n) => ({ id: `K-${n}`, email: `k${n}@example.org` })),
  orders: NUMBERS.flatMap((n) =>
    ORDERS.map((order, at) => {
      const own = { id: `#${n}0${at + 1}`, customerId: `K-${n}`, tracking: `TRK${n}0${at + 1}` };
      const shippingAddress = `${n} ${STREET}, Columbus, OH ${postcodeOf(n)}`;
      return schemas.Order.parse({ ...own, shippingAddress, ...order });
    }),
  ),
  products: [],
};

/** The same orders with line ids of the shop's own, and in some seeds with lines that are hard to tell apart. */
export function chooseRecords({ random, network }: World): Seed {
  const skus = random.pick(["ownSkus", "noSkus", "sharedSkus"] as const);
  const samePrices = random.chance(0.5);
  network.count(skus);
  if (samePrices) network.count("samePrices");
  const orders = RECORDS.orders.map((order) => {
    const [first] = order.items as [OrderLine];
    // The twin of the first line in all but its name.
    const lines = samePrices ? [...order.items, { ...first, sku: "TRAY", name: "Tray" }] : order.items;
    const skuOf = ({ sku, name }: OrderLine) => ({ ownSkus: sku, noSkus: name, sharedSkus: first.sku })[skus];
    return { ...order, items: lines.map((each, at) => ({ ...each, id: `L${at + 1}`, sku: skuOf(each) })) };
  });
  const stock = random.pick([1, 50, 50, 50]);
  const products = Object.entries({ Teapot: 30, Cup: 8, Whisk: 8 }).flatMap(([name, price]) =>
    variantsOf(name, price, stock),
  );
  return { ...RECORDS, orders, products };
}

export const shopWithRules = (rules: object = {}): Shop => ({
  ...ShopFile.parse({ name: "Teahouse", returns: { windowDays: 60 }, ...rules }),
  // It has no files, and this folder holds no templates.
  dir: import.meta.dirname,
});

export const chooseShop = (random: Random): Shop =>
  shopWithRules({
    returns: { windowDays: 60, fee: random.pick([undefined, undefined, "2.50"]), storeCredit: random.chance(0.85) },
    exchanges: random.chance(0.9) ? { ship: random.pick(["on_receipt", "at_once"]) } : undefined,
    orderChanges: ["cancel_items", "change_items", "default_address"].filter(() => random.chance(0.9)),
    claims: random.chance(0.9)
      ? {
          autoUpTo: random.pick(["10.00", "35.00", "500.00"]),
          windowDays: 30,
          remedies: random.chance(0.9) ? ["replacement", "refund", "credit"] : ["refund"],
          perCustomerPerYear: random.pick([1, 1, 9]),
        }
      : undefined,
    refunds: {
      autoApproveUpTo: random.pick(["40.00", "100.00", "300.00"]),
      perCustomerPerDay: random.pick([undefined, "35.00", "250.00"]),
      perDay: random.pick([undefined, "50.00", "400.00"]),
    },
    staff: { agentUpTo: "50.00" },
    ...(random.chance(0.4) && { ...WITH_GUESTS, guests: { lookup: random.chance(0.85), codes: random.chance(0.85) } }),
    conversations: { confirm: random.chance(0.1) ? "always" : "unless_outright" },
    drafts: random.chance(0.15) && ["return_request", "cancel_order"],
    webhook: random.chance(0.3) ? { url: "https://shop.example/replies" } : undefined,
  });
