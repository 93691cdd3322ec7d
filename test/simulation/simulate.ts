import { isDeepStrictEqual } from "node:util";
import { OfferedAction } from "../../shared/contracts/reply.ts";
import { servesGuests } from "../../shared/shop/sections/guests.ts";
import { DAY, HOUR } from "../../shared/support/time.ts";
import { findingsOf } from "../../shared/workflow/ticket.ts";
import { type History, historyOf } from "./audit/history.ts";
import { audit } from "./audit/index.ts";
import { model } from "./language.ts";
import { Actions } from "./load/actions.ts";
import { BackOffice } from "./load/back-office.ts";
import { Clicks } from "./load/client.ts";
import { Customers } from "./load/customers.ts";
import { guestsArrive } from "./load/guests.ts";
import { causeTrouble } from "./load/incidents.ts";
import { Merchant } from "./load/merchant.ts";
import { chooseRecords, chooseShop } from "./load/shop.ts";
import { Staff } from "./load/staff.ts";
import { type Setup, System } from "./system.ts";
import { swapBehind } from "./world/goods.ts";
import { Random } from "./world/random.ts";
import { createWorld, type World } from "./world/world.ts";

const SETTLES_WITHIN = 90 * DAY;
/** An approval can lead to another: it has expired, or the order was refunded by hand meanwhile. */
const INBOX_ROUNDS = 12;

const EFFECTS = OfferedAction.shape.type.options.filter((type) => type !== "refund" && type !== "store_credit");

const STAFF_ACTIONS = [...OfferedAction.shape.type.options, "receipt"].filter(
  (type) => type !== "default_address_change",
);

const GUEST_FINDINGS = ["guest.not_found", "guest.too_many", "guest.code_wrong", "guest.verified"];

export interface Run {
  history: History;
  breaches: string[];
}

/** For the tests of the audit: a part that is broken, and customers who are sure to meet it. */
type Variation = Partial<Setup> & { load?(customers: Customers, world: World): void; acting?: boolean };

/** One seed: a shop's bad day, a calm week, a redrive of every dead letter, and then the audit. */
export async function simulate(seed: number, { load, acting, ...weakened }: Variation = {}): Promise<Run> {
  const world = createWorld(seed);
  const { random, timeline } = world;
  const embedded = random.chance(0.3);
  const system = await new System(world, {
    shop: chooseShop(random),
    withModel: random.chance(0.3),
    fleet: { processes: embedded ? 1 : 1 + (seed % 3), hoards: seed % 2 === 0 },
    records: chooseRecords(world),
    imported: random.chance(0.45),
    lacks: random.chance(0.55) ? OfferedAction.shape.type.options.filter(() => random.chance(0.6)) : [],
    paidBy: random.chance(0.2) ? "shop" : undefined,
    ...weakened,
  }).start();
  system.provider.showsRefundsAfter = random.pick([0, random.span(1000, HOUR), HOUR]);
  system.provider.collects = random.chance(0.5);
  system.provider.checksTotal = random.chance(0.3);

  // The embedded queues are in memory, so there only a 202 promises anything.
  const customers = new Customers(system, !embedded);
  const clicks = new Clicks(system);
  const whims = new Random(~seed);
  const actions = (acting ?? (!load && whims.chance(0.6))) ? new Actions(system, clicks, whims) : undefined;
  const staff = new Staff(system, clicks, actions);
  const office = new BackOffice(system, clicks, staff);
  new Merchant(system).start();
  if (load) load(customers, world);
  else customers.arrive();
  if (servesGuests(system.platform.shop) && !load) guestsArrive(system, customers);
  void causeTrouble(system, embedded);
  let settled = await timeline.run(SETTLES_WITHIN);

  timeline.after(7 * DAY, () => {
    system.table.expire(timeline.clock());
    system.messaging.redrive();
    clicks.repeatEverything();
  });
  for (let round = 0; settled && round < INBOX_ROUNDS && (round === 0 || staff.approveAll()); round++)
    settled = await timeline.run(SETTLES_WITHIN);

  const history = await historyOf({ system, staff, office, said: customers.said, prompts: model.prompts });
  return { history, breaches: [...(settled ? [] : ["rule 1: the system never came to rest"]), ...audit(history)] };
}

/** Adds what a run went through to the totals, which show that the faults did strike. */
export function tally(totals: Record<string, number>, history: History): void {
  const { system, tickets, staff, entries, refunds, listed } = history;
  const automatic = refunds.filter(({ approvals, entry }) => approvals.length === 0 && !entry.allowedBy);
  const { shipments, changes, collected } = system.provider;
  const claims = refunds.filter(({ entry }) => entry.type === "claim");
  const acts = entries.flatMap((entry) => entry.acts ?? []);
  const made = {
    ...Object.fromEntries(
      ["item_cancellation", "item_change", "default_address_change"].map((name) => [
        name,
        changes.filter(({ type }) => type === name),
      ]),
    ),
    exchange: shipments.filter(({ type, byHand }) => type === "exchange" && !byHand),
    exchangeByShop: shipments.filter(({ type, byHand }) => type === "exchange" && byHand),
    exchangeWithheld: entries.filter(({ dispatch }) => dispatch === "withheld"),
    collection: [...collected],
    difference: refunds.filter(({ entry }) => entry.type === "exchange" || entry.type === "item_change"),
    claimRefund: claims.filter(({ form }) => !form),
    claimCredit: claims.filter(({ form }) => form === "credit"),
    replacement: claims.filter(({ form }) => form === "replacement"),
    automaticClaim: claims.filter(({ approvals }) => approvals.length === 0),
    claimPastLimit: claims.filter(({ approvals }) => approvals[0]?.reason === "claim_limit"),
    claimPastCount: claims.filter(({ approvals }) => approvals[0]?.reason === "claim_count"),
    returnForCredit: refunds.filter(({ entry, form }) => entry.type === "return" && form),
    returnWithFee: refunds.filter(({ entry }) => entry.type === "return" && entry.fee),
    refundOfNewGoods: refunds.filter(({ parcel }) => [...parcel.keys()].some(swapBehind)),
  };
  const counts = {
    tickets: tickets.length,
    failedTickets: tickets.filter(({ failed }) => failed).length,
    [system.importer ? "importedShops" : "connectedShops"]: 1,
    refunds: refunds.length,
    [system.importer ? "automaticImported" : "automaticConnected"]: automatic.length,
    automaticAfterEdit: automatic.filter(
      ({ sight, promisedOn }) => !isDeepStrictEqual(sight.order.items, promisedOn.order.items),
    ).length,
    approvedAfterChange: refunds.filter(({ approvals }) => approvals.at(-1)?.changes).length,
    tasksLeftOpen: listed.length,
    ...Object.fromEntries(EFFECTS.map((name) => [name, entries.filter(({ type }) => type === name).length])),
    ...Object.fromEntries(Object.entries(made).map(([name, each]) => [`made:${name}`, each.length])),
    ...Object.fromEntries(
      STAFF_ACTIONS.map((name) => [`staff:${name}`, acts.filter(({ type }) => type === name).length]),
    ),
    staffPaidAfterAll: refunds.filter(({ entry }) =>
      entry.acts?.some(({ overruled }) => overruled.includes("an earlier rejection")),
    ).length,
    staffRefusedAsItRan: tickets.filter(({ steps, dryRun }) => steps.refund?.act?.refusal && !dryRun).length,
    staffPastAgentLimit: refunds.filter(({ approvals }) => approvals[0]?.reason === "agent_limit").length,
    ...Object.fromEntries(
      GUEST_FINDINGS.map((name) => [
        name,
        tickets.flatMap((each) => findingsOf(each)).filter(({ kind }) => kind === name).length,
      ]),
    ),
    "guest.lookup": tickets.filter(({ steps }) =>
      steps.router?.tasks.some(({ forGuest }) => forGuest && !forGuest.instead),
    ).length,
    "guest.changed": entries.filter(({ ticketId }) => system.ticket(ticketId)?.steps.router?.byCode).length,
    approvals: staff.approved.size,
    waitedForClaim: system.world.lines.filter((line) => line.includes("is asking the model")).length,
    deadLetters: system.messaging.everDead.length,
    ...system.world.network.struck,
  };
  for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
}
