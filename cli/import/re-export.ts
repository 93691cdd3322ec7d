import type { Order } from "../../shared/commerce/commerce.ts";
import type { Complete } from "../../shared/commerce/records.ts";
import type { OrderRecord } from "../../shared/contracts/records.ts";
import { type Amount, Exact, sum, toAmount } from "../../shared/money/money.ts";
import { DAY } from "../../shared/support/time.ts";

/** Every sum of a dozen refunds. Of more, some are not tried, which leaves more to a person. */
const MOST_SUMS = 4096;

/** The most that some of these amounts add up to without passing the limit. */
function largestSum(amounts: Amount[], limit: Exact): Exact {
  if (sum(amounts).lte(limit)) return sum(amounts);
  const sums = new Set(["0"]);
  for (const amount of amounts) {
    const more = [...sums].slice(0, MOST_SUMS).map((known) => sum([known, amount]));
    for (const each of more) if (each.lte(limit)) sums.add(each.toFixed());
  }
  return [...sums].reduce((most, each) => Exact.max(most, each), new Exact(0));
}

/**
 * An export has one figure for all refunds, those that the shop made at Deskhand's request included.
 * What an earlier export showed to be someone else's stays so, and an older export takes nothing back.
 */
function splitRefunded(known: Order, exported: Amount): [own: Exact, elsewhere: Exact] {
  // Without `presumedOwn` the stored figure was never split, and may hold Deskhand's own.
  const isSplit = known.presumedOwn !== undefined || known.refunds.length === 0;
  const [own, elsewhere] = [known.presumedOwn ?? 0, (isSplit && known.refundedElsewhere) || 0];
  const total = Exact.max(exported, sum([own, elsewhere]));
  const ours = largestSum(
    known.refunds.flatMap(({ amount, form }) => (form ? [] : amount)),
    total.minus(elsewhere),
  );
  return [ours, total.minus(ours)];
}

/**
 * The stored order, unless it only has the same number, as a sample's #1001 has a new shop's first. Its customer and
 * its parcel would then be a stranger's. The days allow for a time zone, or a date that was given without its time.
 */
export const sameOrderAs = ({ orderedAt }: OrderRecord, known: Order | undefined): Order | undefined =>
  known && Math.abs(Date.parse(known.orderedAt) - Date.parse(orderedAt)) < 2 * DAY ? known : undefined;

/** An exported order, with what the export cannot know kept from the stored one. */
export const completeExport =
  (currency: string): Complete =>
  (order, known) => {
    if (!known) return Number(order.refundedElsewhere) > 0 ? { ...order, presumedOwn: toAmount(0, currency) } : order;
    const same = sameOrderAs(order, known);
    const { deliveredAt, estimatedDelivery, carrier, tracking, shipments } = same ?? {};
    const categories = new Map(known.items.map(({ id, category }) => [id, category]));
    const [own, elsewhere] = splitRefunded(known, order.refundedElsewhere ?? "0");
    return {
      ...order,
      ...{ deliveredAt, estimatedDelivery, carrier, tracking, shipments },
      items: order.items.map((line) => ({ ...line, category: line.category ?? categories.get(line.id) })),
      status: order.status === "shipped" && same?.status === "delivered" ? "delivered" : order.status,
      shippedAt: order.shippedAt ?? same?.shippedAt,
      refundedElsewhere: toAmount(elsewhere, currency),
      presumedOwn: own.plus(elsewhere).isZero() ? undefined : toAmount(own, currency),
    };
  };
