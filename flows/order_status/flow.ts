import type { Order } from "../../shared/commerce/commerce.ts";
import { isInTrouble, partsOf } from "../../shared/commerce/parcels.ts";
import { isDelivered, isLost, isShipped, isStanding, isUnderway, narrowed } from "../../shared/commerce/stages.ts";
import { isPartlyShipped, totalPaid } from "../../shared/commerce/values.ts";
import type { Case, OrderFlow } from "../../shared/dialogue/flow.ts";
import { namedUnits } from "../../shared/findings/describe.ts";
import { type Conclusion, say } from "../../shared/findings/findings.ts";
import { track } from "../../shared/findings/tracking.ts";
import { rowOf } from "../../shared/ledger/effects.ts";
import { isLive, waitsForShop } from "../../shared/ledger/ledger.ts";
import { tellPayment } from "../../shared/ledger/payouts.ts";
import { ifCancelled, ifRefunded, requested } from "../../shared/ledger/standing.ts";
import { type Amount, toAmount } from "../../shared/money/money.ts";
import { remediesOf, whichRemedy } from "../../shared/returns/remedies.ts";
import type { Shop } from "../../shared/shop/shop.ts";
import { dayOf } from "../../shared/support/time.ts";

declare module "../../shared/findings/statements.ts" {
  interface Statements {
    "order.details": { orderId: string; orderedOn: Day; total: Amount; shipping?: Amount; address?: string };
    "order.not_coming": { orderId: string };
  }
}

const detailsOf = (order: Order, shop: Shop): Conclusion =>
  say("order.details", {
    orderId: order.id,
    orderedOn: dayOf(order.orderedAt, shop.timeZone),
    total: toAmount(totalPaid(order, shop), shop.currency),
    shipping: Number(order.shipping) > 0 ? toAmount(order.shipping, shop.currency) : undefined,
    address: order.shippingAddress,
  });

/** A lost parcel is made good without a person, or has been already. */
function ifLost({ order, entries, shop, at }: Case): Conclusion[] | undefined {
  if (!isLost(order, shop, at)) return undefined;
  const orderId = order.id;
  const claims = entries.flatMap((entry) =>
    entry.type === "claim" && entry.payment && isLive(entry) ? [tellPayment(orderId, entry, entry.payment)] : [],
  );
  if (claims.length > 0) return claims;
  const [{ carrier, tracking, link, expectedOn } = {}] = partsOf(order, shop, at);
  const about = { orderId, items: namedUnits(order, "all"), topic: "lost" };
  const {
    ask,
    awaiting,
    choices,
    slots = {},
  } = whichRemedy(about, { orderId, units: "all", topic: "missing" }, remediesOf(shop));
  return [
    say("order.late", { orderId, items: about.items, carrier, tracking, link, expectedOn }),
    { ...ask, question: { flow: "claim", slots, awaiting, choices } },
  ];
}

function answer(kase: Case): Conclusion[] {
  const { order, entries, slots, shop } = kase;
  const over = ifCancelled(order, entries) ?? ifRefunded(order, entries, shop);
  const pending = entries.filter(
    (entry) => rowOf(entry).stage === "unshipped" && isUnderway(order) && waitsForShop(entry),
  );
  return [
    ...(slots.topic === "details" ? [detailsOf(order, shop)] : []),
    ...(over ? [over] : (ifLost(kase) ?? track(kase))),
    ...pending.map((entry) => requested(order.id, entry)),
  ];
}

/** Status and tracking alone: no amount, no address, no name of any goods, and no remedy for a lost parcel. */
function answerGuest({ order: whole, entries, slots: { units, ...slots }, shop, at }: Case): Conclusion[] {
  const order = { ...whole, items: whole.items.map((line) => ({ ...line, name: "", options: undefined })) };
  const cancelled = ifCancelled(order, entries);
  if (cancelled) return [cancelled];
  if (ifRefunded(order, entries, shop)) return [say("order.not_coming", { orderId: order.id })];
  return track({ order, slots, shop, at });
}

/** More than this many are a list to choose from. */
const MOST_TOLD = 3;

/** A complaint is about the order that the record bears it out for. A plain question is about every open one. */
const among: OrderFlow["among"] = (fitting, { slots: { topic, reported }, shop, at }) => {
  if (topic === "details" || topic === "missing") return [];
  const open = fitting.filter(isUnderway);
  const isTroubled = (order: Order): boolean => partsOf(order, shop, at).some(isInTrouble);
  if (!reported) {
    const meant = topic === "late" ? narrowed(open, [isTroubled]) : open;
    return meant.length <= MOST_TOLD ? meant : [];
  }
  const agrees = (order: Order): boolean => partsOf(order, shop, at).some(({ status }) => status === reported);
  const hasLeft = (order: Order): boolean => isShipped(order) || isPartlyShipped(order);
  const meant = narrowed(open, [agrees, (order) => hasLeft(order) && isTroubled(order), isTroubled, hasLeft]);
  return meant.length === 1 ? meant : [];
};

export const orderStatus: OrderFlow = {
  kind: "order",
  name: "order_status",
  intent: "order_status",
  description: "where an order is",
  topics: {
    when: "on what day it ships or arrives, or whether it will by some day",
    late: "it has not come yet",
    stuck: "its promised day has passed, or its tracking has stopped or shows a problem",
    returning: "the carrier is taking it back to the shop",
    missing: "marked delivered but not there, or part of the parcel is not",
    details: "what is in it, what it cost or where it goes",
  },
  access: "known",
  slots: ["order", "units"],
  labels: {
    order_status: {},
    "order_status.when": { topic: "when" },
    "order_status.stuck": { topic: "stuck", trouble: true },
    "order_status.returning": { topic: "returning", trouble: true },
    "order_status.late": { topic: "late", trouble: true },
    "order_status.missing": { topic: "missing", trouble: true },
    "order_status.details": { topic: "details" },
    "order_status.aside": { aside: true },
  },
  fits: (topic) => [topic === "missing" ? (order) => isDelivered(order) || isShipped(order) : isUnderway, isStanding],
  readsLedger: (order, shop, at) => order.leftToShop !== undefined || isLost(order, shop, at),
  among,
  answer,
  forGuest: { allows: ({ topic }) => topic !== "details", answer: answerGuest },
};
