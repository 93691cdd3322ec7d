import { z } from "zod";
import { Action } from "./reply.ts";
import { ApprovalView, Casework, TicketView } from "./views.ts";

/** A case is a conversation, as the people who work on it see it. */

const Standing = z.object({
  conversationId: z.string(),
  ticketId: z.string().describe("Names the case in routes: the ticket that has waited longest."),
  customer: Casework.shape.customer,
  reasons: z
    .array(z.string())
    .describe('Why it waits: the reasons of its handoffs, "draft", "approval", "delivery" or "reply".'),
  urgent: z.boolean().describe("It is about safety, legal action or a chargeback."),
  assignee: z.string().optional(),
  snoozedUntil: z.string().optional(),
});

export const CaseSummary = Standing.extend({
  since: z.string(),
  waiting: z.int().describe("How many of its tickets wait."),
  excerpt: z.string().describe("Of the ticket that makes it urgent, or else the one that has waited longest."),
  event: Casework.shape.event,
  approvals: z.array(ApprovalView).describe("The open ones."),
});
export type CaseSummary = z.output<typeof CaseSummary>;

const Counts = z.array(z.object({ name: z.string(), cases: z.int() }));

export const CasePage = z.object({
  cases: z.array(CaseSummary),
  total: z.int().describe("The cases that fit the filters, on all pages."),
  counts: z.object({
    open: z.int().describe("All that wait and are not snoozed, whatever the filters."),
    snoozed: z.int(),
    reasons: Counts.describe("What choosing each would list, with the other filters as they are."),
    assignees: Counts.describe("Likewise. The cases that nobody has are under the empty name."),
  }),
});
export type CasePage = z.output<typeof CasePage>;

export const DraftView = z.object({
  ticketId: z.string(),
  text: z.string(),
  actions: z.array(Action).describe("What sending it carries out."),
  done: z.array(Action).describe("What was carried out already, when the draft that it replaces was sent."),
  withdrawn: z.boolean().describe("It has actions and the customer has written since, so it cannot be sent."),
  replaces: z
    .object({
      edited: z.string().optional().describe("What a person had made of it."),
      gone: z.array(z.string()).describe("Its sentences that no longer hold."),
      added: z.array(z.string()),
    })
    .optional()
    .describe("The draft that was to be sent when the facts turned out to have changed."),
});
export type DraftView = z.output<typeof DraftView>;

export const CaseEntry = z.object({
  kind: z.enum(["note", "assigned", "snoozed"]),
  value: z.string().optional().describe("The note, the assignee, or the end of the snooze. Absent when undone."),
  by: z.string(),
  at: z.string(),
  key: z.string().optional(),
});
export type CaseEntry = z.output<typeof CaseEntry>;

export const CaseView = Standing.extend({
  ticketId: z.string().describe("The ticket to reply to: the latest from the sender who has waited longest."),
  subject: z.string().optional().describe("The first that it had."),
  seen: z.string().describe("Changes with each message and staff action. Send it back with an action."),
  lastBy: z.string().optional().describe("Who changed it last. Absent when the customer did."),
  held: z.boolean().describe("A person has the conversation, so Deskhand is silent in it."),
  tickets: z.array(TicketView).describe("Whole, and oldest first."),
  drafts: z.array(DraftView).describe("Those that wait."),
  entries: z.array(CaseEntry).describe("For staff only."),
  chat: z
    .object({
      address: z.string().optional().describe("Left by the visitor for the staff's answer. Nobody has proved it."),
      helped: z.boolean().optional(),
    })
    .optional()
    .describe("Present where the conversation is in the shop's own chat."),
  earlier: z
    .array(z.object({ ticketId: z.string(), at: z.string(), excerpt: z.string(), waits: z.boolean() }))
    .describe("The sender's other conversations, newest first."),
});
export type CaseView = z.output<typeof CaseView>;

export const NamedOrders = z.object({ orderIds: z.array(z.string()) });
export type NamedOrders = z.output<typeof NamedOrders>;

export const SavedReplies = z.object({ replies: z.array(z.object({ name: z.string(), text: z.string() })) });
export type SavedReplies = z.output<typeof SavedReplies>;
