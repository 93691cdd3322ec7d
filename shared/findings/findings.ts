import type { OrderChange } from "../contracts/order-change.ts";
import type { Action, Citation } from "../contracts/reply.ts";
import type { Amount } from "../money/money.ts";
import type { Choice, Question } from "./question.ts";
import type { Statement, StatementKind, Statements } from "./statements.ts";

/** Why a person is needed, and how the summary for that person says it. */
export const HANDOFF_REASONS = {
  asked_for_person: "The customer asked for a person.",
  billing: "The customer asks about a charge or an invoice.",
  complaint: "The customer has a complaint.",
  not_understood: "The customer was not understood twice in a row.",
  objection: "The customer objects to the last answer.",
  repeated: "Deskhand has nothing new to say, and the customer keeps asking.",
  language: "The message is in a language that Deskhand cannot read.",
  attachments: "The message has attachments, and no text that says what is wanted.",
  trimmed: "What the customer wants may be in a forward, a quote or a signature. Read the original.",
  too_many_requests: "The message holds more requests than are answered automatically.",
  legal: "The message mentions legal action.",
  chargeback: "The message mentions a chargeback or payment dispute.",
  injury: "The message reports an injury or a safety problem.",
  unverified: "The sender could not be verified, and wants to change an order or see more than its status.",
  account: "The customer needs help with their account.",
  late_parcel: "The parcel is late.",
  parcel_problem:
    "A parcel is stuck, going back to the shop or not to be traced, by its record or the customer's word.",
  no_date:
    "The customer asks when an order ships or arrives. Neither the order nor shop.yaml's shipping rules give a date.",
  no_return_on_file: "The customer asks about a return or refund, and none is on record.",
  missing_parcel: "The customer says that a delivery, or part of it, never came.",
  damaged: "The customer reports damaged or faulty goods.",
  wrong_item: "The customer reports a wrong item.",
  exchange: "The customer wants an exchange.",
  sold_out: "The goods that were promised in an exchange are out of stock.",
  unsettled_swap: "An exchange or item change is unfinished: goods are not all back or sent, or a difference is due.",
  used: "The customer says that the goods to be sent back were used.",
  partial_cancellation: "Only part of the order would be cancelled.",
  order_change: "The customer wants a change that Deskhand does not make.",
  order_too_large: "The order, or the orders together, are too large for Deskhand to change in one ticket.",
  no_return_rules: "shop.yaml sets no return window.",
  refunded_elsewhere: "The order's payments do not cover this, or it was refunded outside Deskhand.",
  order_changed: "The shop's record of the order has changed since Deskhand acted on it.",
  refused_by_shop: "The shop's system refused the change.",
  unfinished_change: "An earlier change to this order has no known result. Check it in the shop's system.",
  paused: "Automatic actions are switched off.",
  approval: "A refund or a claim waits for approval.",
  return_withdrawn: "Goods arrived for a return that the customer had withdrawn. No refund was made.",
  nothing_accepted: "The warehouse accepted none of the returned goods.",
  page_promise: "The customer asks for what a help page holds out, which Deskhand does not do.",
  knowledge_gap: "No policy page answers the question.",
  knowledge_unavailable: "A knowledge base could not be searched.",
  failed: "Deskhand could not finish the ticket. Check the order before acting: a change may have been started.",
} as const;
export type HandoffReason = keyof typeof HANDOFF_REASONS;

export type HoldReason =
  | "over_limit"
  | "customer_cap"
  | "daily_cap"
  | "paused"
  | "refunded_elsewhere"
  | "order_changed"
  | "claim_limit"
  | "claim_count"
  | "agent_limit"
  | "unconfirmed";

/** A person's decision that one refund waits for. It binds to this amount and these changes, and expires. */
export interface Approval {
  id: string;
  orderId: string;
  amount: Amount;
  /** Set where it is not a refund. */
  form?: "credit" | "replacement";
  reason: HoldReason;
  changes?: OrderChange[];
  expiresAt: string;
}

export interface Consequences {
  handoff?: HandoffReason;
  question?: Question;
  /** The orders that it lists. Nothing is asked, but "the second one" will be understood. */
  lists?: Choice[];
  /** It asks the customer something that no later message is matched against. */
  asks?: true;
  declined?: true;
  action?: Action;
  /** The action would be taken, but was not: the ticket is a draft or a dry run. */
  rehearsed?: true;
  approval?: Approval;
  /** Why the order is in doubt, for the person who takes over. */
  changes?: OrderChange[];
  citations?: Citation[];
  /** The rule that decided, and what it was given. */
  rule?: { name: string; inputs: Record<string, string | number | undefined> };
}

/** Something to tell the customer, and what follows from it. */
export type Conclusion = Statement & Consequences;

/** A conclusion about one of the plan's requests, by index, or about the whole message. */
export type Finding = Conclusion & { request?: number };

export const say = <Kind extends StatementKind>(
  kind: Kind,
  values: Statements[Kind],
  consequences: Consequences = {},
): Conclusion => ({ kind, values, ...consequences }) as Conclusion;

export const forRequest = (request: number, conclusions: Conclusion[]): Finding[] =>
  conclusions.map((conclusion) => ({ ...conclusion, request }));
