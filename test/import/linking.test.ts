import { expect, test, vi } from "vitest";
import { csv, emptyShop, MIA, order } from "./exports.ts";

const ORDERS = csv([...order(), ...order({ Name: "#2002" }), ...order({ Name: "#2003", Email: "guest@example.com" })]);
const CUSTOMERS = csv([MIA]);
const MIA_ID = "8000000000017";

async function after(...files: string[]) {
  const shop = emptyShop();
  for (const file of files) expect((await shop.importing(file)).failure).toBeUndefined();
  async function ordersOf(email: string): Promise<string[]> {
    const customer = await shop.commerce.findCustomer({ email });
    return (await shop.commerce.ordersOf(customer?.id ?? "")).map(({ id }) => id).sort();
  }
  return { ...shop, ordersOf };
}

test("customers and orders end up linked, in any order and however often", async () => {
  const { commerce, ordersOf, contents } = await after(CUSTOMERS, ORDERS);
  expect(await commerce.findCustomer({ id: MIA_ID })).toMatchObject({ name: "Mia Wong", tier: "Premium" });
  expect(await ordersOf("mia@example.com")).toEqual(["#2001", "#2002"]);
  expect(await ordersOf("guest@example.com")).toEqual(["#2003"]);
  expect((await after(ORDERS, CUSTOMERS)).contents()).toEqual(contents());
  expect((await after(ORDERS, ORDERS, CUSTOMERS, CUSTOMERS, ORDERS)).contents()).toEqual(contents());
});

test("a customer from JSON takes over a guest's orders, and no export takes their id, tier or points", async () => {
  const mia = { id: "C-1", email: "mia@example.com", name: "Mia Wong", tier: "Gold", loyalty: { points: 900 } };
  const { commerce, ordersOf } = await after(ORDERS, JSON.stringify([mia]), ORDERS, csv([{ ...MIA, Tags: "" }]));
  expect(await commerce.findCustomer({ email: mia.email })).toEqual(mia);
  expect(await ordersOf(mia.email)).toEqual(["#2001", "#2002"]);
});

test("a guest's orders are taken over although the index does not show them yet", async () => {
  const { table, importing, ordersOf } = await after(ORDERS);
  const lagging = vi.spyOn(table, "query").mockResolvedValue({ rows: [] });
  expect((await importing(CUSTOMERS)).failure).toBeUndefined();
  lagging.mockRestore();
  expect(await ordersOf("mia@example.com")).toEqual(["#2001", "#2002"]);
});

test("orders stay with a customer who has changed their address", async () => {
  const { ordersOf } = await after(CUSTOMERS, ORDERS, csv([{ ...MIA, Email: "new@example.com" }]), ORDERS);
  expect(await ordersOf("new@example.com")).toEqual(["#2001", "#2002"]);
  expect(await ordersOf("mia@example.com")).toEqual([]);
});

test("what has no e-mail address is reported, and belongs to no customer", async () => {
  const { importing, contents } = emptyShop();
  expect((await importing(csv(order({ Email: "" })))).summary).toContain("1 order with no e-mail address");
  expect((await importing(csv([{ ...MIA, Email: "" }]))).summary).toContain("Left out 1 customer");
  expect(Object.keys(contents())).toEqual(["order##2001"]);
});

test("a customer id in scientific notation is caught", async () => {
  const report = await emptyShop().importing(csv([{ ...MIA, "Customer ID": "8E+12" }]));
  expect(report.summary).toBe("Nothing was stored.");
  expect(report.failure).toContain('row 2: Customer ID "8E+12" is an id that a spreadsheet rewrote');
});

test("an item gets the category of the product with its SKU", async () => {
  const { commerce } = await after(JSON.stringify([{ sku: "DK-1", name: "Desk", category: "furniture" }]), ORDERS);
  expect((await commerce.findOrder("#2001"))?.items.map(({ category }) => category)).toEqual(["furniture", undefined]);
});

test("a later export keeps the delivery, the returns and the refunds, and counts no refund twice", async () => {
  const { commerce, records, importing } = await after(ORDERS);
  const known = (await records.orders.read("#2001")) ?? expect.unreachable();
  const items = [{ lineId: "DK-1", quantity: 1 }];
  const since = {
    status: "delivered" as const,
    deliveredAt: "2026-11-16T12:00:00.000Z",
    tracking: "1Z5",
    returns: [{ id: "RET-A", items }],
    refunds: [{ id: "REF-A", amount: "1215.00", status: "paid" as const, items }],
  };
  await records.orders.write("#2001", { ...known.value, order: { ...known.value.order, ...since } }, known.version);

  await importing(csv(order({ "Financial Status": "partially_refunded", "Refunded Amount": "1220.00" })));
  expect(await commerce.findOrder("#2001")).toMatchObject({ ...since, refundedElsewhere: "5.00" });
});

test("the shop, not Deskhand, pays an imported order's refunds", async () => {
  const { commerce } = await after(ORDERS);
  expect(await commerce.refund({ id: "REF-A", orderId: "#2001", amount: "1.00", items: [] })).toBe("requested");
});

const HOME = {
  Address1: "4 Elm Row",
  Address2: "Flat 2",
  City: "Salem",
  "Province Code": "MA",
  Zip: "'01970",
  "Country Code": "US",
};
const homeUnder = (prefix: string) =>
  Object.fromEntries(Object.entries(HOME).map(([column, cell]) => [prefix + column, cell]));

test.each(["Default Address ", ""])("the default address is read from the columns %j…", async (prefix) => {
  const { commerce } = await after(csv([{ ...MIA, ...homeUnder(prefix) }]));
  expect((await commerce.findCustomer({ id: MIA_ID }))?.address).toBe("4 Elm Row, Flat 2, Salem, MA 01970, US");
});

test.each([
  ["an export without the columns", CUSTOMERS, "4 Elm Row"],
  ["an export with a country and no street", csv([{ ...MIA, "Default Address Country Code": "US" }]), "4 Elm Row"],
  ["JSON without one", JSON.stringify([{ id: MIA_ID, email: MIA.Email }]), "4 Elm Row"],
  ["an export with another", csv([{ ...MIA, "Default Address Address1": "9 Oak Way" }]), "9 Oak Way"],
])("the default address after %s", async (_name, file, street) => {
  const { commerce } = await after(csv([{ ...MIA, ...homeUnder("Default Address ") }]), file);
  expect((await commerce.findCustomer({ id: MIA_ID }))?.address).toContain(street);
});

test("no export undoes the customer's own change of their default address", async () => {
  const stale = csv([{ ...MIA, ...homeUnder("Default Address ") }]);
  const { commerce, importing } = await after(stale);
  await commerce.changeDefaultAddress({ id: "DEF-1", customerId: MIA_ID, address: "9 Oak Way" });
  for (const file of [CUSTOMERS, JSON.stringify([{ id: MIA_ID, email: MIA.Email }]), stale]) {
    await importing(file);
    expect((await commerce.findCustomer({ id: MIA_ID }))?.address).toBe("9 Oak Way");
  }
});

test("the account of an imported customer with no orders is the shop's to change", async () => {
  const { commerce } = await after(CUSTOMERS);
  expect(await commerce.keepsAccount(MIA_ID)).toBe(false);
});

test("an order takes nothing from an unrelated one that has its number, such as a sample", async () => {
  const items = [{ sku: "TEE", name: "T-shirt", unitPrice: "25.00" }];
  const sample = {
    id: "#2001",
    customerId: "C-1",
    status: "delivered",
    orderedAt: "2026-01-05",
    tracking: "1Z9",
    items,
  };
  const samples = JSON.stringify({ customers: [{ id: "C-1", email: "sam@example.com" }], orders: [sample] });
  const { commerce, ordersOf } = await after(samples, ORDERS);
  expect(await ordersOf("sam@example.com")).toEqual([]);
  expect(await ordersOf("mia@example.com")).toEqual(["#2001", "#2002"]);
  expect(await commerce.findOrder("#2001")).toMatchObject({ status: "shipped" });
  expect((await commerce.findOrder("#2001"))?.tracking).toBeUndefined();
});
