import { ruleOfAct } from "../../shared/acts/act.ts";
import type { Order } from "../../shared/commerce/commerce.ts";
import type { Consequences, HoldReason } from "../../shared/findings/findings.ts";
import { paidInAll, unclaimed } from "../../shared/ledger/claims.ts";
import { rowOf } from "../../shared/ledger/effects.ts";
import { claimOf, counts, type Entry, outside, unitsIn } from "../../shared/ledger/ledger.ts";
import { decideAgain, type Owed } from "../../shared/ledger/order-changes.ts";
import { sum } from "../../shared/money/money.ts";
import { passesClaimLimit } from "../../shared/returns/remedies.ts";
import type { Shop } from "../../shared/shop/shop.ts";
import type { Revision } from "../../shared/workflow/payments.ts";

export interface Clearance {
  /** `impossible` would refund a unit twice or pass what was paid. No approval can allow that. */
  verdict: "automatic" | "impossible" | HoldReason;
  rule: Consequences["rule"];
  /** With `order_changed`, what a person is to be shown. */
  revision?: Revision;
}

/** What has changed that the person who was last asked about this refund did not see. */
function unseenRevision(order: Order, entries: Entry[], entry: Owed, shop: Shop): Revision | undefined {
  const { changes, claim } = decideAgain(order, entries, entry, shop);
  const shown = new Set(entry.payment?.approval?.changes?.map((change) => JSON.stringify(change)));
  const [before, after] = [claimOf(entry).amount, claim.amount];
  if (before !== after) return { claim, changes: [...changes, { what: "refund", before, after }] };
  return changes.every((change) => shown.has(JSON.stringify(change))) ? undefined : { claim, changes };
}

/** Whether an entry's refund may be paid, given the order and the rest of its ledger as they are now. */
export function clear(order: Order, entries: Entry[], entry: Owed, shop: Shop): Clearance {
  const paying = [entry, ...entries.filter((other) => other.id !== entry.id && counts(other.payment))].map(claimOf);
  const elsewhere = outside(order, entries);
  const refunds = sum(paying.map((claim) => claim.amount)).plus(elsewhere.refunded);
  const units = [...paying.map((claim) => claim.lines), ...elsewhere.refunds.map((refund) => refund.items)];
  const { autoApproveUpTo } = shop.refunds;
  const paid = paidInAll(order, entries, shop);
  const rule = {
    name: "refunds.autoApproveUpTo",
    inputs: { autoApproveUpTo, refundsOnOrder: refunds.toFixed(), paid: paid.toFixed() },
  };

  const revision = unseenRevision(order, entries, entry, shop);
  if (revision) return { verdict: "order_changed", rule: undefined, revision };
  // A line that has left the order has no quantity to go by, so any other refund of it may be for the same unit.
  const isGone = (lineId: string): boolean => !order.items.some(({ id }) => id === lineId);
  const refundedByShop = elsewhere.refunds.map(({ items }) => items);
  const isPaidAndGone = claimOf(entry).lines.some(
    ({ lineId }) => isGone(lineId) && unitsIn(refundedByShop, lineId) > 0,
  );
  if (refunds.gt(paid) || isPaidAndGone || order.items.some((line) => unitsIn(units, line.id) > line.quantity))
    return { verdict: "impossible", rule };
  const { unexplained, misplaced } = unclaimed(order, entries, shop);
  // An amount that is for no goods cannot pay for the same ones twice.
  if (rowOf(entry).stage === "stopped" ? misplaced : unexplained && entry.lines.length > 0)
    return { verdict: "refunded_elsewhere", rule };
  if (entry.allowedBy === "nobody") return { verdict: "agent_limit", rule };
  if (entry.allowedBy)
    return { verdict: "automatic", rule: ruleOfAct(entry.acts?.find(({ type }) => type !== "receipt")) };
  const others = entries.filter(({ id }) => id !== entry.id);
  if (passesClaimLimit(entry, others, shop))
    return { verdict: "claim_limit", rule: { name: "claims.autoUpTo", inputs: { autoUpTo: shop.claims?.autoUpTo } } };
  return { verdict: refunds.gt(autoApproveUpTo) ? "over_limit" : "automatic", rule };
}
