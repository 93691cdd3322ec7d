import { z } from "zod";
import { Intent, Outcome } from "./reply.ts";
import { Rank } from "./staff.ts";
import { Casework, OrderView, TicketView } from "./views.ts";

/** The answers that the console is built from. It imports these types, so nothing here may need Node. */

export const Session = z.object({
  name: z.string().describe("Recorded with what the caller decides."),
  rank: Rank,
  signedInBy: z.enum(["cookie", "cognito"]).optional().describe("Absent for a key."),
  canSignOut: z.boolean(),
  shop: z.object({
    name: z.string(),
    currency: z.string(),
    timeZone: z.string(),
    locale: z.string(),
    sample: z.boolean().describe("It is the sample shop, whose orders are there to be changed."),
  }),
});
export type Session = z.output<typeof Session>;

export const TicketSummary = z.object({
  ...TicketView.pick({ id: true, status: true, receivedAt: true }).shape,
  ...Casework.pick({ author: true, event: true, dryRun: true, customer: true, approvals: true, waitsFor: true }).shape,
  excerpt: z.string(),
  outcome: Outcome.optional(),
  intents: z.array(Intent),
  handoffReason: z.string().optional(),
});
export type TicketSummary = z.output<typeof TicketSummary>;

export const TicketPage = z.object({
  tickets: z.array(TicketSummary),
  orderId: z.string().optional().describe("The order that a search names, if any."),
  cursor: z.string().optional().describe("Present when there may be more."),
});
export type TicketPage = z.output<typeof TicketPage>;

export const ConversationView = z.object({
  turns: z.array(z.object({ from: z.enum(["customer", "deskhand", "agent"]), text: z.string(), at: z.string() })),
  held: z.boolean().describe("A person has the conversation, so Deskhand is silent in it."),
});
export type ConversationView = z.output<typeof ConversationView>;

export const CustomerView = z.looseObject({
  id: z.string(),
  email: z.string(),
  name: z.string().optional(),
  tier: z.string().optional(),
});
export type CustomerView = z.output<typeof CustomerView>;

export const CustomerWithOrders = CustomerView.extend({
  orders: z.array(z.object(OrderView.pick({ id: true, status: true, items: true }).shape)).describe("The newest few."),
});
export type CustomerWithOrders = z.output<typeof CustomerWithOrders>;

export const Overview = z.object({
  days: z.array(z.object({ day: z.string(), outcomes: z.record(Outcome, z.int()), refunded: z.string() })),
  outcomes: z.record(Outcome, z.int()),
  intents: z.record(Intent, z.int()),
  replyTimes: z.array(z.object({ upToMs: z.int().optional().describe("Absent on the last."), replies: z.int() })),
  refunds: z.int(),
  refunded: z.string(),
  modelCalls: z.int(),
  modelCostUsd: z.string(),
  ratings: z.object({ helped: z.int(), notHelped: z.int() }).optional().describe("Of chats, where the shop has chat."),
});
export type Overview = z.output<typeof Overview>;

const Asked = z.object({ ticketId: z.string(), text: z.string(), at: z.string() });

export const KnowledgeGaps = z.object({
  gaps: z.array(z.object({ count: z.int(), examples: z.array(Asked).describe("Its wordings, the latest first.") })),
  partial: z.boolean().describe("The period holds more questions than were read."),
});
export type KnowledgeGaps = z.output<typeof KnowledgeGaps>;

export const QueueDepth = z.object({
  name: z.string(),
  consumer: z.string().optional().describe("Absent on a queue that is the shop's to read."),
  waiting: z.int(),
  inFlight: z.int(),
  deadLetters: z.int(),
});
export type QueueDepth = z.output<typeof QueueDepth>;

export const DeadLetterView = z.object({
  id: z.string(),
  queue: z.string(),
  at: z.string(),
  reason: z.string(),
  body: z.string(),
  unreadable: z.boolean().describe("Sent back, it would only fail again."),
});
export type DeadLetterView = z.output<typeof DeadLetterView>;

export const Controls = z.object({ paused: z.boolean(), by: z.string().optional(), at: z.string().optional() });
export type Controls = z.output<typeof Controls>;
