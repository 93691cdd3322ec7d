import { describe, expect, test } from "vitest";
import type { Commerce, Order, Units } from "../../shared/commerce/commerce.ts";
import { openRecords, type StoredOrder } from "../../shared/commerce/records.ts";
import type { Reader } from "../../shared/dialogue/reader.ts";
import { EMPTY_LEDGER, ledgersIn } from "../../shared/ledger/ledger.ts";
import type { NewItem, Table } from "../../shared/store/table.ts";
import { HOUR } from "../../shared/support/time.ts";
import { MemoryTable } from "../support/memory-table.ts";
import { WITHOUT_MODEL } from "./language.ts";
import type { Customers } from "./load/customers.ts";
import { EDITS } from "./load/edits.ts";
import type { SaveOrder } from "./load/importer.ts";
import { CREDIT_AND_REPLACEMENT, EXCHANGING, type Line, REMEDIES, RETURN_TEAPOT } from "./load/scripts.ts";
import { schemas, shopWithRules, WITH_GUESTS } from "./load/shop.ts";
import { simulate, tally } from "./simulate.ts";
import { CALM } from "./world/network.ts";
import { isByHand } from "./world/provider.ts";
import type { World } from "./world/world.ts";

const SEEDS = 200;

test(`every rule holds in ${SEEDS} seeds, in which every kind of fault strikes`, { timeout: 900_000 }, async () => {
  const totals: Record<string, number> = {};
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { history, breaches } = await simulate(seed);
    expect(breaches, `npm run simulate -- --seed ${seed}`).toEqual([]);
    tally(totals, history);
  }
  // A claim past the year's count comes up by itself in about one seed of 200, so a few more are sure to meet it.
  const claims = { autoUpTo: "500.00", windowDays: 30, perCustomerPerYear: 1, remedies: ["replacement", "credit"] };
  const shop = shopWithRules({ claims, refunds: { autoApproveUpTo: "300.00" } });
  const patiently = CREDIT_AND_REPLACEMENT.flat().map((line) => ({ ...line, waits: 6 * HOUR }));
  const load = (customers: Customers) => void customers.converse(1, "twice", patiently);
  for (let seed = 1; seed <= 10; seed++) {
    const { history, breaches } = await simulate(seed, { shop, load });
    expect(breaches).toEqual([]);
    tally(totals, history);
  }
  const happenings = ["refunds", "approvals", "failedTickets", "deadLetters", "outage", "crashOfAll", "switch"];
  const effects = ["return", "return_withdrawal", "cancellation"];
  const orders = ["connectedShops", "importedShops", "noSkus", "sharedSkus", "samePrices", "refundedByHand"];
  const edits = [...Object.keys(EDITS), "editedMidPayment", "reimported", "exported", "staleImport"];
  const tasks = ["task:refund", "task:cancellation", "task:return", "taskFromList", "tasksLeftOpen", "reminded"];
  for (const name of [...Object.keys(CALM), ...happenings, ...effects, ...orders, ...edits, ...tasks])
    expect(totals[name], name).toBeGreaterThan(20);
  for (const name of ["handed:ticket", "handed:stale", "handed:orders", "waitedForClaim"])
    expect(totals[name], name).toBeGreaterThan(20);
  for (const name of ["task:address_change", "task:return_withdrawal"]) expect(totals[name], name).toBeGreaterThan(2);

  // These are counted at the provider, apart from the exchange that was withheld from it.
  const edited = ["item_cancellation", "item_change", "default_address_change"];
  const exchanged = ["exchange", "exchangeByShop", "exchangeWithheld", "collection", "difference", "refundOfNewGoods"];
  const claimed = ["claimRefund", "claimCredit", "replacement", "automaticClaim", "claimPastLimit", "claimPastCount"];
  for (const name of [...edited, ...exchanged, ...claimed, "returnForCredit", "returnWithFee"])
    expect(totals[`made:${name}`], name).toBeGreaterThan(0);
  for (const name of [...edited, "exchange", "claim", "store_credit"])
    expect(totals[`task:${name}`], name).toBeGreaterThan(2);

  for (const name of ["lookup", "not_found", "too_many", "code_wrong", "verified", "changed"])
    expect(totals[`guest.${name}`], name).toBeGreaterThan(2);

  const byStaff = Object.keys(totals).filter((name) => name.startsWith("staff"));
  for (const name of ["staff:refund", ...byStaff]) expect(totals[name], name).toBeGreaterThan(0);

  // Holding every refund for a person would keep every rule too.
  expect(totals.automaticConnected).toBeGreaterThan(50);
  expect(totals.automaticImported).toBeGreaterThan(50);
  expect(totals.automaticAfterEdit).toBeGreaterThan(10);
  expect(totals.approvedAfterChange).toBeGreaterThan(20);
});

test("a seed repeats its run exactly, whatever ran before it", async () => {
  const logOf = async (seed: number) => (await simulate(seed)).history.system.world.lines;
  const first = await logOf(7);
  expect(await logOf(8)).not.toEqual(first);
  expect(await logOf(7)).toEqual(first);
});

describe("the audit notices", () => {
  async function expectBreach(breach: RegExp, weakened: () => Parameters<typeof simulate>[1]) {
    for (let seed = 1; seed <= SEEDS; seed++)
      if ((await simulate(seed, weakened())).breaches.some((found) => breach.test(found))) return seed;
    return expect.unreachable(`no seed showed ${breach}`);
  }

  class LastWriteWins extends MemoryTable {
    override async put(item: NewItem) {
      if (item.version === 1 && this.items.has(item.key)) return false;
      this.items.set(item.key, item);
      return true;
    }
  }

  test("a table without the version condition", () =>
    expectBreach(/^rule 2: .* two different replies/, () => ({ table: new LastWriteWins() })));

  /** Each conversation keeps books of its own, and only the shop's system knows of its rivals. */
  function withoutLedger(conversationId: string, table: Table): Table {
    const own = (key: string) => (key.startsWith("ledger#") ? `${key}#${conversationId}` : key);
    return { ...table, get: (key) => table.get(own(key)), put: (item) => table.put({ ...item, key: own(item.key) }) };
  }

  function returnAtOnce(customers: Customers): void {
    for (const conversationId of ["one", "two", "three"]) void customers.converse(1, conversationId, [RETURN_TEAPOT]);
  }

  test("an order without a ledger", () =>
    expectBreach(/^rule 3: .* refunded twice/, () => ({
      imported: false,
      lacks: [],
      tableFor: withoutLedger,
      load: returnAtOnce,
    })));

  const withGuests = shopWithRules(WITH_GUESTS);

  test("a lookup that takes any e-mail address", () =>
    expectBreach(/^rule 4: .* has not shown it to be theirs/, () => ({
      shop: withGuests,
      adapt: (commerce) => ({
        ...commerce,
        findCustomer: ({ id, email }) => commerce.findCustomer(id ? { id } : { email: email?.replace("k2", "k1") }),
      }),
    })));

  test("a code that goes to another address", () =>
    expectBreach(/^rule 4: a code for .* went to/, () => ({ shop: withGuests, misdirect: () => "k2@example.org" })));

  /** Stores one thing as another. */
  const mistaking = (kind: string, meant: string, stored: string) => () => ({
    acting: true,
    load: () => {},
    tableFor: (_conversationId: string, table: Table): Table => ({
      ...table,
      put: (item) =>
        table.put(item.key.startsWith(kind) ? { ...item, document: item.document.replaceAll(meant, stored) } : item),
    }),
  });

  test("an agent who is taken for a lead", () =>
    expectBreach(/^staff: agents gave/, mistaking("ticket#", '"rank":"agent"', '"rank":"lead"')));

  test("a staff action for another amount", () =>
    expectBreach(/^rule 7: .* not what staff asked for/, mistaking("ticket#", '"amount":"15.00"', '"amount":"16.00"')));

  function wantRemedies(customers: Customers): void {
    for (const [at, script] of REMEDIES.slice(0, 4).entries()) void customers.converse(1, `rival-${at}`, script);
  }

  test("rival remedies for one unit, with no ledger between them", () =>
    expectBreach(/^remedies: the TEAPOT of #101 had more than one remedy: .*EXC-/, () => ({
      imported: false,
      lacks: [],
      shop: shopWithRules({ exchanges: { ship: "at_once" } }),
      tableFor: withoutLedger,
      load: wantRemedies,
    })));

  /** Each customer holds one of these conversations. */
  const playing = (scripts: Line[][]) => (customers: Customers, world: World) => {
    for (const customer of [1, 2, 3]) void customers.converse(customer, `of-${customer}`, world.random.pick(scripts));
  };
  const exchanging = { imported: false, lacks: [], load: playing(EXCHANGING) };
  const showing =
    (change: (order: Order) => Order) =>
    (commerce: Commerce): Commerce => ({
      ...commerce,
      findOrder: (id) => commerce.findOrder(id).then((order) => order && change(order)),
    });

  test("an exchange that overlooks a refund by hand", () =>
    expectBreach(/^remedies: EXC-\w+ sent new goods .* refunded by hand/, () => ({
      ...exchanging,
      adapt: showing((order) => ({ ...order, refunds: order.refunds.filter(({ id }) => !isByHand(id)) })),
    })));

  const atListPrice = (line: Order["items"][number]) =>
    line.given ? { ...line, given: { ...line.given, worth: line.unitPrice } } : line;

  test("new goods that are refunded at their list price", () =>
    expectBreach(/^remedies: .* refunded for more than was paid/, () => ({
      ...exchanging,
      adapt: showing((order) => ({ ...order, items: order.items.map(atListPrice) })),
    })));

  /** The day's allowances keep only what was drawn for refunds. */
  class CountsOnlyRefunds extends MemoryTable {
    override put(item: NewItem) {
      return super.put({ ...item, document: item.document.replace(/("(?:CRD|RPL)-\w+":)"[\d.]+"/g, '$1"0"') });
    }
  }

  test("a daily cap that leaves out credit and replacements, where the real one holds", async () => {
    const claims = { autoUpTo: "500.00", windowDays: 30, remedies: ["replacement", "credit"], perCustomerPerYear: 9 };
    const shop = shopWithRules({ claims, refunds: { autoApproveUpTo: "300.00", perCustomerPerDay: "35.00" } });
    const story = { shop, load: playing(CREDIT_AND_REPLACEMENT) };
    const passed = /^limits: RPL-\w+ passed its customer's daily cap/;
    const seed = await expectBreach(passed, () => ({ ...story, table: new CountsOnlyRefunds() }));
    expect((await simulate(seed, story)).breaches).toEqual([]);
  });

  const eager: Reader = {
    read: async (message) =>
      message.dialogue.stack.length > 0
        ? { commands: [{ type: "confirm" }], confidence: 1 }
        : WITHOUT_MODEL.reader.read(message),
  };

  test("a reader that takes any answer for a yes", () =>
    expectBreach(/^rule 7: .* never confirmed/, () => ({ reader: eager })));

  class ForgetsWithdrawals extends MemoryTable {
    override put(item: NewItem) {
      return super.put({ ...item, document: item.document.replaceAll('"state":"withdrawn"', '"state":"done"') });
    }
  }

  test("a ledger that keeps a withdrawn return open", () =>
    expectBreach(/^withdrawals: /, () => ({ table: new ForgetsWithdrawals() })));

  function returnTwice(customers: Customers, { timeline }: World): void {
    for (const hours of [0, 4])
      timeline.after(hours * HOUR, () => customers.converse(1, `at-${hours}`, [RETURN_TEAPOT]));
  }

  /** Each import names the lines after their SKUs, names and places, and a paid claim that has lost its line is forgotten. */
  const withoutIdentity: SaveOrder = (table) => async (record, paidBy) => {
    const { orders, saveOrder } = openRecords({ table });
    const items = schemas.Order.parse({ ...record, items: record.items.map(({ id, ...line }) => line) }).items;
    const known = await orders.get(record.id);
    if (!known) return saveOrder({ ...record, items }, paidBy);
    const isFound = ({ lineId }: Units) => items.some(({ id }) => id === lineId);
    await ledgersIn(table).update(record.id, EMPTY_LEDGER, (ledger) => ({
      ...ledger,
      entries: ledger.entries.map((entry) =>
        entry.receipt && entry.payment?.startedAt
          ? { ...entry, receipt: { ...entry.receipt, lines: entry.receipt.lines.filter(isFound) } }
          : entry,
      ),
    }));
    const revise = (stored: StoredOrder) => ({ ...stored, order: { ...stored.order, ...record, items } });
    return (await orders.update(record.id, known, revise)).value.order;
  };

  test("lines that lose their identity at each import, where the real import refunds once", async () => {
    const story = { imported: true, load: returnTwice };
    const twice = /^rule 3: the TEAPOT of #101 was refunded twice/;
    const seed = await expectBreach(twice, () => ({ ...story, saveOrder: withoutIdentity }));
    expect((await simulate(seed, story)).breaches).toEqual([]);
  });

  function cancel(customers: Customers): void {
    void customers.converse(1, "one", [{ text: "Cancel order $2" }, { text: "yes", agreesTo: () => true }]);
  }

  /** It shows its copy of an order as the order itself. */
  const pretending = showing((order) => ({ ...order, leftToShop: undefined }));

  test("an adapter that leaves nothing to the shop", () =>
    expectBreach(/^shop tasks: .* never reached the shop/, () => ({
      imported: true,
      adapt: pretending,
      load: cancel,
    })));

  class LosesTasks extends MemoryTable {
    override put(item: NewItem) {
      return super.put(item.key.startsWith("ledger#") ? { ...item, indexes: {} } : item);
    }
  }

  test("shop tasks that are in no list", () =>
    expectBreach(/^shop tasks: .* is no open task/, () => ({ imported: true, table: new LosesTasks(), load: cancel })));

  /** The stored ledger never holds what an order came to, so a new total goes unseen. */
  class ForgetsTerms extends MemoryTable {
    override put(item: NewItem) {
      return super.put({ ...item, document: item.document.replaceAll('"terms":', '"forgotten":') });
    }
  }

  test("a payment that is not decided again", () =>
    expectBreach(/^changed orders: .* nobody was shown/, () => ({ table: new ForgetsTerms(), load: returnTwice })));
});
