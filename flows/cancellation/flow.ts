import { isLost, isShipped, isUnshipped } from "../../shared/commerce/stages.ts";
import { isPartlyShipped, selectionOf } from "../../shared/commerce/values.ts";
import type { Case, ChangeFlow, Decision, Proposal } from "../../shared/dialogue/flow.ts";
import { namedUnits } from "../../shared/findings/describe.ts";
import { say } from "../../shared/findings/findings.ts";
import { ifHeldUp } from "../../shared/findings/tracking.ts";
import { unclaimed } from "../../shared/ledger/claims.ts";
import { unitsIn } from "../../shared/ledger/ledger.ts";
import { claimsInDoubt } from "../../shared/ledger/order-changes.ts";
import { ifCancelled } from "../../shared/ledger/standing.ts";
import { worthOf } from "../../shared/ledger/units.ts";
import { type Amount, toAmount } from "../../shared/money/money.ts";
import { goodsToTake } from "../../shared/returns/taking.ts";

declare module "../../shared/findings/statements.ts" {
  interface Statements {
    "cancel.offer": About & { amount: Amount };
    "cancel.done": { orderId: string };
    "cancel.too_late": { orderId: string; delivered: boolean };
    "cancel.items_offer": About & { amount: Amount };
    "cancel.items_requested": About;
    "cancel.items_done": About;
    "cancel.in_part": { orderId: string };
  }
}

/** Some units come off the order, and the rest ships. */
function inPart(kase: Case): Decision {
  const { order, shop } = kase;
  const orderId = order.id;
  if (!shop.orderChanges.includes("cancel_items") || isPartlyShipped(order))
    return { tell: say("cancel.in_part", { orderId }, { handoff: "partial_cancellation" }) };
  const goods = goodsToTake(kase);
  if (!("lines" in goods)) return goods;

  const { lines, refusals } = goods;
  const amount = toAmount(worthOf(lines), shop.currency);
  const rule = { name: "orderChanges", inputs: { status: order.status } };
  const values = { orderId, items: namedUnits(order, lines), amount };
  const proposal: Proposal = {
    effect: { type: "item_cancellation", lines, amount },
    offer: say("cancel.items_offer", values, { rule }),
    requested: say("cancel.items_requested", values, { rule }),
    done: () => say("cancel.items_done", values, { rule }),
  };
  return { remarks: refusals, propose: [proposal], slots: selectionOf(order, lines, "listed") };
}

function decide(kase: Case): Decision {
  const {
    order,
    entries,
    slots: { units },
    shop,
    at,
  } = kase;
  const orderId = order.id;
  const items = namedUnits(order, "all");
  const rule = { name: "cancel only before shipping", inputs: { status: order.status } };

  const cancelled = ifCancelled(order, entries);
  if (cancelled) return { tell: cancelled };
  if (isPartlyShipped(order)) return inPart(kase);
  if (isLost(order, shop, at))
    return { instead: "claim", slots: { orderId, units, topic: "missing", remedy: "refund" } };
  if (!isUnshipped(order))
    return (
      ifHeldUp(kase) ?? { tell: say("cancel.too_late", { orderId, delivered: order.status === "delivered" }, { rule }) }
    );

  const changes = claimsInDoubt(order, entries, shop);
  if (changes.length > 0)
    return { tell: say("change.needs_person", { orderId }, { handoff: "order_changed", changes }) };

  const { lines, amount } = unclaimed(order, entries, shop).rest();
  if (Array.isArray(units) && lines.some(({ lineId, quantity }) => unitsIn([units], lineId) < quantity))
    return inPart(kase);
  const proposal: Proposal = {
    effect: { type: "cancellation", lines, amount },
    offer: say("cancel.offer", { orderId, items, amount }, { rule }),
    done: () => say("cancel.done", { orderId }, { rule }),
  };
  return { propose: [proposal], slots: { orderId, units: "all" } };
}

export const cancellation: ChangeFlow = {
  kind: "change",
  name: "cancellation",
  intent: "cancel_order",
  description: "stop an order, or some of its goods, before it ships",
  access: "verified",
  slots: ["order", "units"],
  labels: { cancel_order: { trouble: true } },
  wholeOrder: true,
  followUps: { timing: { flow: "refund_status", underOffer: "timing" }, amount: { flow: "refund_status" } },
  fits: () => [isUnshipped, isShipped],
  decide,
};
