import type { Order, Units } from "../commerce/commerce.ts";
import { unitsIn } from "../commerce/edits.ts";
import type { StaffAction } from "../contracts/actions.ts";
import type { Remedy } from "../contracts/reply.ts";
import type { Rank } from "../contracts/staff.ts";
import type { Approval, Conclusion } from "../findings/findings.ts";
import { type Amount, type Exact, sum } from "../money/money.ts";
import { Collection } from "../store/collection.ts";
import type { Table } from "../store/table.ts";
import type { ClaimedUnits } from "./units.ts";

export type { ClaimedUnits };
export { unitsIn };

export interface Payment {
  /** The provider's idempotency key. An entry has one for life, whichever ticket drives it. */
  id: string;
  amount: Amount;
  /** Set where it is not a refund. A replacement's amount is the worth of its goods. */
  form?: "credit" | "replacement";
  /**
   * `held` waits for a person, who may leave it `rejected`. `paying` is written before the provider is called,
   * and means "unknown" until it answers. `refused` is a definite no, from the provider or from the last check.
   */
  state: "held" | "paying" | "requested" | "paid" | "rejected" | "refused";
  /** The ticket that holds it or is paying it. No other does either, and only this one carries its approval. */
  ticketId: string;
  /** When it last entered `paying`, which is when the provider's memory of the key began to run out. */
  startedAt?: string;
  /** What it pays for, where the order has changed and it was decided again. A new amount has its `terms`. */
  claim?: Claim & { terms?: Terms };
  approval?: Approval;
  decidedBy?: string;
}

export interface Claim {
  lines: ClaimedUnits[];
  amount: Amount;
}

/** What an order came to. It is enough to tell that it has changed, however many lines it has. */
export type Terms = Record<"status" | "total" | "goods" | "units", string>;

/** Set on a change that the shop's own staff or system must make. */
export interface LeftToShop {
  /** `replaced` is a change that a later one has taken the place of. */
  state: "open" | "done" | "replaced";
  /** What the customer is told once it is done. A customer who has been forgotten has none. */
  whenDone?: Conclusion;
  /** Set where it came after its entry. */
  at?: string;
}

/** One change at the shop, with the units and the money that it claims of its order. effects.ts has a row for each. */
export type Effect = Claim & {
  /** What staff have kept back of what its goods come to. */
  deducted?: Amount;
} & (
    | { type: "return"; remedy?: "credit"; fee?: Amount }
    | { type: "exchange"; ship: "on_receipt" | "at_once" }
    /** `review` is one that the shop's rules do not cover. */
    | { type: "claim"; topic: "damaged" | "wrong_item" | "missing"; remedy: Remedy; review?: true }
    /** Given by staff, for some units or for none. It is nothing but its payment. */
    | { type: "refund" }
    | { type: "store_credit" }
    | { type: "cancellation" }
    | { type: "item_cancellation" }
    | { type: "item_change" }
    | { type: "address_change"; address: string }
    | { type: "default_address_change"; address: string }
    | { type: "return_withdrawal"; returnId: string; ofExchange?: true; withdrawn: ClaimedUnits[]; remaining: Units[] }
  );

/** What a member of staff did to an entry: made it, received its goods, or paid it after all. */
export interface Act {
  ticketId: string;
  type: StaffAction["type"];
  by: string;
  reason: string;
  at: string;
  overruled: string[];
  /** The gist of what the customer was to be told, which is what the author's own words may replace. */
  foreseen: string;
}

/** An effect, as it is recorded. It is reserved before the shop's system is called, and never deleted. */
export type Entry = Effect & {
  /** Derived from the ticket and the request, so that a retry finds its own entry and takes it for no rival's. */
  id: string;
  /** The first entry of the same request, where it made several. */
  follows?: string;
  /** `released` is one that the shop refused, and `withdrawn` a return that the customer took back. */
  state: "reserved" | "done" | "released" | "withdrawn";
  at: string;
  ticketId: string;
  conversationId: string;
  channel: string;
  /** The decision, as the customer is told it. */
  conclusions: Conclusion[];
  /** What the warehouse accepted of a return. From then on only this is claimed. */
  receipt?: Claim & { deducted?: Amount };
  payment?: Payment;
  /** The order as it was decided on. Entries of format 1 lack it. */
  terms?: Terms;
  task?: LeftToShop;
  /** What became of an exchange's new goods. They are `withheld` where the old ones may have been refunded elsewhere, or nobody could look. */
  dispatch?: "sent" | "left" | "sold_out" | "withheld";
  acts?: Act[];
  /** On whose word its money is given, in place of the automatic limits. `nobody` is an agent who was past their own. */
  allowedBy?: Rank | "nobody";
};

export interface Ledger {
  entries: Entry[];
  /** Tickets that were given up on. None of them may reserve anything. */
  abandoned?: string[];
  /** Marks of the latest requests for a change that were answered without one. They may reserve nothing either. */
  declined?: string[];
}

export const EMPTY_LEDGER: Ledger = { entries: [] };

/** A return whose goods have arrived need no longer be opened. */
export const waitsForShop = ({ type, task, state, receipt }: Entry): boolean =>
  task?.state === "open" && state === "done" && !(type === "return" && receipt);

/** The change is left to the shop, which has not said that it is done. Its task may be about to open. */
export const isOnlyRequested = (entry: Entry): boolean => isLive(entry) && waitsForShop({ ...entry, state: "done" });

export const refundWaitsSince = ({ payment, at }: Entry): string | undefined =>
  payment?.state === "requested" ? (payment.startedAt ?? at) : undefined;

/** Where the ledgers with an open shop task are listed, by the time of their oldest. */
export const WAITING_FOR_SHOP = { index: "inbox", partition: "shop-tasks" } as const;

/** One item for each order. It never expires: providers forget their keys, and dead letters outlive that. */
export const ledgersIn = (table: Table): Collection<Ledger> =>
  new Collection(table, {
    name: "ledger",
    indexes({ entries }) {
      const [sort] = entries
        .flatMap((entry) => (waitsForShop(entry) ? (entry.task?.at ?? entry.at) : (refundWaitsSince(entry) ?? [])))
        .sort();
      return sort ? { [WAITING_FOR_SHOP.index]: { partition: WAITING_FOR_SHOP.partition, sort } } : {};
    },
  });

export const orderIdOf = (ledgerKey: string): string => ledgerKey.slice("ledger#".length);

export const entriesOf = async (table: Table, orderId: string): Promise<Entry[]> =>
  (await ledgersIn(table).get(orderId))?.entries ?? [];

/** The entry behind the id of a return, a refund, an approval or a shop task, and the ticket that gave the id out. */
export interface Reference {
  orderId: string;
  entryId: string;
  ticketId: string;
}

export const referencesIn = (table: Table): Collection<Reference> => new Collection(table, { name: "reference" });

/** It changes nothing at the shop but by its payment. */
export const isOnlyPayment = ({ type }: Pick<Effect, "type">): boolean =>
  type === "claim" || type === "refund" || type === "store_credit";

/** A claim that was turned down has given nothing, so its goods may still be returned. */
export const isLive = ({ type, state, payment }: Entry): boolean =>
  (state === "reserved" || state === "done") && !(isOnlyPayment({ type }) && payment?.state === "rejected");

/** Its money has moved, or still may. */
export const counts = (payment?: Payment): boolean =>
  payment !== undefined && payment.state !== "rejected" && payment.state !== "refused";

/** The withdrawals from a return that have been started and not finished. */
export const withdrawalsPending = (returnId: string, entries: Entry[]): Entry[] =>
  entries.filter(
    (entry) => entry.type === "return_withdrawal" && entry.returnId === returnId && entry.state === "reserved",
  );

/** The units and money that an entry keeps from every other. */
export const claimOf = (entry: Claim & Pick<Entry, "receipt" | "payment">): Claim =>
  entry.payment?.claim ?? entry.receipt ?? entry;

/** The units of an exchange for which new goods are due by now. */
export const dueToShip = (entry: Entry): ClaimedUnits[] =>
  entry.type !== "exchange" ? [] : entry.ship === "at_once" ? entry.lines : (entry.receipt?.lines ?? []);

/** The units that have had their remedy. Those of an exchange that shipped at once have, whether they came back or not. */
export const remediedBy = (entry: Entry): ClaimedUnits[] =>
  entry.type === "exchange" && entry.ship === "at_once" ? entry.lines : claimOf(entry).lines;

/** Whether goods that were to be sent back have not all arrived. */
export const isShort = ({ lines, receipt }: Entry): boolean =>
  lines.some(({ lineId }) => unitsIn([receipt?.lines ?? []], lineId) < unitsIn([lines], lineId));

/** The returns and refunds that were made outside Deskhand. */
export function outside(order: Order, entries: Entry[]): Pick<Order, "returns" | "refunds"> & { refunded: Exact } {
  const ours = new Set(entries.flatMap((entry) => [entry.id, entry.payment?.id]));
  const refunds = order.refunds.filter((refund) => !ours.has(refund.id));
  return {
    returns: order.returns.filter((opened) => !ours.has(opened.id)),
    refunds,
    refunded: sum([order.refundedElsewhere ?? 0, ...refunds.map((refund) => refund.amount)]),
  };
}
