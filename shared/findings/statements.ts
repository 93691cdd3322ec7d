import type { Amount } from "../money/money.ts";

/** A calendar day in the shop's time zone, as `2026-12-25`. */
export type Day = string;
export type Nothing = Record<string, never>;

export interface NamedUnits {
  name: string;
  quantity: number;
}

export interface About {
  orderId: string;
  items: NamedUnits[];
}

export interface OrderSummary extends About {
  status: string;
  orderedOn: Day;
}

export interface Parcel extends About {
  carrier?: string;
  tracking?: string;
  expectedOn?: Day;
  deliveredOn?: Day;
}

interface Refund {
  orderId: string;
  amount: Amount;
}

type Remedy = Refund & About;

/**
 * What Deskhand can say, and the facts that each sentence needs. Each key has a template.
 * These belong to no one flow. A flow adds its own to this interface, and words them in its wording.yaml.
 */
export interface Statements {
  "smalltalk.noted": Nothing;
  "memory.again": { orderId: string; wroteOn: Day };
  "message.unclear": Nothing;
  "message.no_answer": Nothing;
  "message.still_unclear": Nothing;
  "message.unreadable": Nothing;
  "message.too_many_requests": { limit: number };
  "message.sensitive": { card: boolean; ssn: boolean };
  "message.attachments": Nothing;
  "message.trimmed": Nothing;
  "message.failed": Nothing;
  "message.objection": Nothing;
  "message.nothing_more": Nothing;

  "offer.none": Nothing;
  "offer.expired": Nothing;
  "offer.withdrawn": Nothing;
  "offer.lapsed": Nothing;
  "offer.stale": Nothing;
  "offer.refund_time": Nothing;
  "offer.no_rush": Nothing;
  "offer.as_shown": Nothing;
  "again.chat": Nothing;
  "again.offer": Nothing;
  "again.question": Nothing;
  "again.answer": Nothing;
  "again.waiting": Nothing;
  "again.stuck": Nothing;
  "handoff.waiting": Nothing;

  "guard.injury": Nothing;
  "guard.dispute": Nothing;
  "guard.abuse": Nothing;
  "guard.haggling": Nothing;
  "guard.competitor": Nothing;

  "customer.unknown": Nothing;
  "customer.unverified": Nothing;
  "customer.guest": { hasNumber: boolean; hasKey: boolean };
  "guest.not_found": Nothing;
  "guest.too_many": Nothing;
  "guest.no_code": Nothing;
  "guest.code_sent": { why: "first" | "again" | "expired"; minutes: number };
  "guest.code_awaited": Nothing;
  "guest.no_number": Nothing;
  "guest.code_spent": Nothing;
  "guest.code_wrong": Nothing;
  "guest.verified": Nothing;

  "order.none": Nothing;
  "order.not_found": { orders: OrderSummary[] };
  "order.which": { orders: OrderSummary[]; more: number };
  "order.cancelled": About;
  "order.shipped_anyway": { orderId: string };
  "order.refunded": About & { amount: Amount };
  "item.not_found": { words: string; orderId?: string };
  "item.which": { options: About[] };
  "item.which_of_order": About;

  "policy.answer": { text: string; source: string; heading: string };
  "policy.check": Nothing;
  "policy.unsure": Nothing;
  "policy.unknown": Nothing;
  "product.described": { name: string; text: string };
  "specialist.answer": { text: string };

  "return.problem": { orderId?: string; topic: string };
  "return.already": About & { returnId?: string; type?: string };
  "return.received": About & { returnId: string; inPart: boolean };
  "return.not_accepted": { lines: { name: string; accepted: number; sent: number }[] };
  "return.deducted": { amount: Amount };
  "return.none_accepted": { returnId: string };
  "return.was_withdrawn": { returnId: string };
  "change.needs_person": { orderId?: string };
  "change.unverified": Nothing;
  "change.requested": { orderId: string; type: string; address?: string };
  "change.made": { orderId?: string };

  "refund.paid": Refund;
  "refund.requested": Refund;
  "refund.held": Refund & { orderChanged?: boolean };
  "refund.rejected": Refund;
  "refund.stuck": Refund;
  "credit.paid": Remedy;
  "credit.requested": Remedy;
  "credit.held": Remedy;
  "credit.rejected": Remedy;
  "credit.stuck": Remedy;
  "replacement.paid": Remedy;
  "replacement.requested": Remedy;
  "replacement.held": Remedy;
  "replacement.rejected": Remedy;
  "replacement.stuck": Remedy;
}

export type StatementKind = keyof Statements;
export type Statement = { [Kind in StatementKind]: { kind: Kind; values: Statements[Kind] } }[StatementKind];
