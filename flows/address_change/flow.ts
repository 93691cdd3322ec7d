import { isShipped, isUnshipped } from "../../shared/commerce/stages.ts";
import { isPartlyShipped } from "../../shared/commerce/values.ts";
import type { Case, ChangeFlow, Decision, Proposal } from "../../shared/dialogue/flow.ts";
import { parcelOf } from "../../shared/findings/describe.ts";
import { say } from "../../shared/findings/findings.ts";
import { addressText } from "../../shared/findings/question.ts";
import { ifHeldUp } from "../../shared/findings/tracking.ts";
import { ifCancelled, ifRefunded } from "../../shared/ledger/standing.ts";
import { toAmount } from "../../shared/money/money.ts";
import { isAbroad } from "./abroad.ts";

declare module "../../shared/findings/statements.ts" {
  interface Statements {
    "address.ask": { orderId: string };
    "address.offer": { orderId: string; address: string };
    "address.done": { orderId: string; address: string };
    "address.too_late": Parcel;
  }
}

function decide(kase: Case): Decision {
  const { order, entries, slots, shop } = kase;
  const orderId = order.id;
  const rule = { name: "change the address only before shipping", inputs: { status: order.status } };

  const over = ifCancelled(order, entries) ?? ifRefunded(order, entries, shop, { handoff: "refunded_elsewhere" });
  if (over) return { tell: over };
  if (isPartlyShipped(order)) return { tell: say("change.needs_person", { orderId }, { handoff: "order_change" }) };
  if (!isUnshipped(order))
    return ifHeldUp(kase) ?? { tell: say("address.too_late", parcelOf(order, shop.timeZone), { rule }) };
  if (!slots.address?.parts.length) return { ask: say("address.ask", { orderId }), awaiting: "address" };
  if (isAbroad(slots.address, order.shippingAddress, shop.locale))
    return { tell: say("change.needs_person", { orderId }, { handoff: "order_change" }) };

  const address = addressText(slots.address);
  const proposal: Proposal = {
    effect: { type: "address_change", address, lines: [], amount: toAmount(0, shop.currency) },
    offer: say("address.offer", { orderId, address }, { rule }),
    done: () => say("address.done", { orderId, address }, { rule }),
  };
  return { propose: [proposal] };
}

export const addressChange: ChangeFlow = {
  kind: "change",
  name: "address_change",
  intent: "change_order",
  description: "have an order delivered to another address, or mend its address",
  access: "verified",
  slots: ["order", "address"],
  labels: { "change_order.address": { topic: "address", trouble: true } },
  wholeOrder: true,
  fits: () => [isUnshipped, isShipped],
  decide,
};
