import type { Order } from "../../shared/commerce/commerce.ts";
import { asItStands } from "../../shared/commerce/edits.ts";
import { totalPaid } from "../../shared/commerce/values.ts";
import { wordChange } from "../../shared/contracts/order-change-words.ts";
import type { Customer } from "../../shared/contracts/records.ts";
import type { Reply } from "../../shared/contracts/reply.ts";
import { type Finding, HANDOFF_REASONS, type HoldReason } from "../../shared/findings/findings.ts";
import { formatMoney } from "../../shared/money/money.ts";
import type { Shop } from "../../shared/shop/shop.ts";
import { clip, oneLine } from "../../shared/support/text.ts";
import { dayOf } from "../../shared/support/time.ts";
import type { Ticket } from "../../shared/workflow/ticket.ts";

const HOLD_REASONS: Record<HoldReason, string> = {
  over_limit: "the order's refunds would pass refunds.autoApproveUpTo",
  customer_cap: "it would pass the customer's daily cap",
  daily_cap: "it would pass the shop's daily cap",
  paused: "automatic actions are switched off",
  refunded_elsewhere: "the order was also refunded outside Deskhand",
  order_changed: "the order has changed since the refund was promised",
  claim_limit: "the claim passes claims.autoUpTo, or the rules under claims do not cover it",
  claim_count: "the customer has had claims.perCustomerPerYear claims within a year",
  agent_limit: "it would pass staff.agentUpTo, so a lead decides",
  unconfirmed: "an earlier try has no known result; check at the payment provider first",
};

const listed = (parts: unknown[]): string => parts.filter(Boolean).join(", ");

const customerLine = ({ name, id, email, tier }: Customer): string => `Customer: ${listed([name, id, email, tier])}`;

export function orderLine(order: Order, shop: Shop): string {
  const on = (label: string, time: string | undefined): string | undefined =>
    time && `${label} ${dayOf(time, shop.timeZone)}`;
  const items = asItStands(order).items.map(({ quantity, name }) => `${quantity} × ${name}`);
  return `Order ${order.id}: ${listed([
    order.status,
    on("ordered", order.orderedAt),
    on("delivered", order.deliveredAt),
    !order.deliveredAt && order.estimatedDelivery && `expected ${order.estimatedDelivery}`,
    [order.carrier, order.tracking].filter(Boolean).join(" "),
    `${formatMoney(totalPaid(order, shop).toFixed(), shop.currency)} paid`,
  ])}; ${clip(listed(items), 300)}`;
}

/** What the person who takes over needs to know, written by code from the findings. */
export function handoffFor(ticket: Ticket, findings: Finding[], isDraft: boolean, shop: Shop): Reply["handoff"] {
  const reasons = [...new Set(findings.flatMap((finding) => finding.handoff ?? []))];
  const reason = isDraft ? "draft" : reasons.includes("failed") ? "failed" : reasons[0];
  if (!reason) return undefined;

  const { sender, attachments, trimmed, context, steps } = ticket;
  const customer = steps.router?.customer;
  const money = (amount: string): string => formatMoney(amount, shop.currency);
  const message = oneLine([ticket.subject, ticket.body].filter(Boolean).join(": "));
  const lines = [
    isDraft && "A draft reply waits for a person to accept it.",
    ...reasons.map((each) => HANDOFF_REASONS[each]),
    customer ? customerLine(customer) : `Sender: ${listed([sender?.id, sender?.email]) || "unknown"}`,
    sender?.verified === false && "The sender is not verified.",
    steps.router?.byCode && "The sender is verified by a code sent to the customer's address.",
    steps.router?.tasks.some(({ forGuest }) => forGuest) &&
      "The sender gave the order's number with its e-mail address or postcode. That does not prove it is theirs.",
    message && `Message: "${clip(message, 600)}"`,
    trimmed &&
      reasons.some((each) => each === "trimmed" || each === "injury") &&
      `Original: "${clip(oneLine(trimmed.original), 3000)}"`,
    attachments?.length && `Attachments: ${clip(listed(attachments), 500)}`,
    ...(steps.inventory?.orders.map((order) => orderLine(order, shop)) ?? []),
    ...findings.map(({ action, rehearsed }) => {
      if (!action) return undefined;
      const what = listed([
        `${action.type} ${action.id} on ${action.orderId ?? "the account"}`,
        action.type === "claim" &&
          `${action.remedy} for ${listed(action.items?.map(({ sku, quantity }) => `${quantity} × ${sku}`) ?? [])}`,
        action.amount && money(action.amount),
        action.status,
      ]);
      return `${rehearsed ? "Would record" : "Recorded"}: ${what}`;
    }),
    ...findings.map(
      ({ approval }) => approval && `Approval ${approval.id} is needed because ${HOLD_REASONS[approval.reason]}.`,
    ),
    ...findings
      .flatMap(({ approval, changes }) => approval?.changes ?? changes ?? [])
      .map((change) => wordChange(change, money))
      .map(({ label, before, after }) => `Changed: ${clip(oneLine(label), 120)} was ${before}, and is now ${after}`),
    ...(context?.history.map((line) => `Earlier: ${line}`) ?? []),
  ];
  return { reason, summary: lines.filter(Boolean).join("\n") };
}
