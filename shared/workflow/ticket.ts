import type { Trimmed } from "../channels/channel.ts";
import { accountHolder } from "../commerce/account.ts";
import type { Order, Units } from "../commerce/commerce.ts";
import type { StaffAction } from "../contracts/actions.ts";
import type { ImageType, NotKept } from "../contracts/attachments.ts";
import type { Customer, Product } from "../contracts/records.ts";
import type { Intent, Reply, StepName } from "../contracts/reply.ts";
import type { Rank } from "../contracts/staff.ts";
import type { Answer, Sender } from "../contracts/ticket.ts";
import type { Turn } from "../contracts/turn.ts";
import type { Dialogue, Move, Run } from "../dialogue/dialogue.ts";
import type { Conclusion, Finding } from "../findings/findings.ts";
import type { Slots } from "../findings/question.ts";
import type { Statement } from "../findings/statements.ts";
import type { GuardKind } from "../guard/guard.ts";
import type { Entry } from "../ledger/ledger.ts";
import type { Preferences, Recollection } from "../memory/memory.ts";
import type { Versioned } from "../store/collection.ts";
import type { WorkReport } from "../telemetry/work-report.ts";
import type { Conversation } from "./conversation.ts";
import type { CodeMail, Guest } from "./guests.ts";

/** What staff ask for. The ids of its entries follow from `key`. */
export interface StaffEvent {
  type: "staff_action";
  orderId: string;
  key: string;
  action: StaffAction;
}

/** On what terms they ask for it. */
export interface Mandate {
  reason: string;
  /** Their own words for the customer. */
  text?: string;
  previewId?: string;
  /** The ticket whose handoff it deals with. */
  settles?: string;
  language?: string;
}

export interface ActResult {
  overruled: string[];
  previewId?: string;
  needsLead?: true;
  /** The author's words, where they still hold. */
  text?: string;
  refusal?: string;
}

/** Something that happened without a customer's message. It becomes a ticket, so it is finished like one. */
export type SystemEvent =
  | { type: "return_received"; orderId: string; entryId: string; accepted: Units[] }
  | { type: "refund_paid"; orderId: string; entryId: string }
  | { type: "task_done"; orderId: string; entryId: string }
  | { type: "approval"; orderId: string; entryId: string; approvalId: string; approved: boolean }
  | { type: "draft_accepted"; ticketId: string; text?: string }
  | StaffEvent
  | { type: "staff_reply" };

/** A run of a flow, and who carries it out. */
export interface Task extends Run {
  intent: Intent;
  /** The step that takes it up. Absent when the router's own findings answer it. */
  worker?: "inventory" | "policy" | "specialist" | "communication";
  /** Set where the help pages are only a last resort: what to say unless one of them clearly answers. */
  otherwise?: Conclusion;
  /** Set where a page is quoted only beside the answer to another task, and only if it clearly helps. */
  aside?: "rule" | "tip";
  /** Its order is not the sender's by their envelope: they gave its number and a key. `instead` is all that is said. */
  forGuest?: { instead?: Conclusion };
}

export interface Findings extends WorkReport {
  findings: Finding[];
}

export interface Plan extends Findings, Partial<Pick<Move, "parked" | "ended" | "missed">> {
  tasks: Task[];
  /** Set when the sender is known, and may be told about their orders. */
  customer?: Customer;
  /** The customer was found without the `+tag` of the sender's address, so the sender is not verified as them. */
  viaTag?: true;
  /** The sender is this customer by a code, and not by their envelope. */
  byCode?: true;
  /** What the conversation is to remember of a guest. */
  guest?: Guest;
  codeMail?: CodeMail;
  /** Whose thread of the conversation this is. */
  participant: string;
  language: string;
  guard: GuardKind[];
  confidence?: number;
  /** What the last reply said, so that this one does not say it again. */
  said?: Dialogue["said"];
  /** An earlier handoff has had no answer yet. */
  handoffWaits?: true;
  /** Why nothing is sent. */
  silence?: string;
  /** This message waits for a person, who has the conversation or must find whom to answer. */
  held?: true;
  draft?: true;
  /** The draft that a person accepted. Only what it showed them is done and sent. */
  accepted?: { rootId: string; text: string; findings: Finding[] };
  /** The handoffs and drafts that this message from staff deals with. */
  settles?: string[];
  stated?: Preferences;
  recollection?: Recollection;
}

/** The order that a task turned out to be about. */
export interface Located {
  task: number;
  orderId: string;
}

/** A task that may change its order. `slots` are the task's own, with the order filled in. */
export interface Target extends Located {
  slots: Slots;
}

export interface Facts extends Findings {
  located: Located[];
  targets: Target[];
  /** Tasks that the catalogue could not answer, for the policy step. */
  referred: number[];
  /** The descriptions of the products that those are about. */
  described?: { task: number; name: string; text: string }[];
  /** The orders that the tasks are about. */
  orders: Order[];
}

/** All that a decision was made from, kept so that it can be made again under other rules. */
export interface Basis {
  target: Target;
  order: Order;
  entries: Entry[];
  variants?: Record<string, Product[]>;
  at: string;
}

export interface Decisions extends Findings {
  bases: Basis[];
  act?: ActResult;
}

/** A sentence of a help page or of a product's description. */
export type Quotation = Extract<Statement, { kind: "policy.answer" | "product.described" }>;

/** The sentences among which the writer chooses for one task. */
export interface Shortlist {
  request: number;
  sentences: Quotation[];
  /** What to say if none of them answers. */
  otherwise: Conclusion;
}

export interface StepResults {
  router: Plan;
  inventory: Facts;
  refund: Decisions;
  /** Its findings are those of no model. `findingsIn` gives the ones that stand. */
  policy: Findings & { shortlists?: Shortlist[] };
  specialist: Findings;
  /** `chosen` is what the writer made of the shortlists. */
  communication: Findings & { reply: Reply; chosen?: Finding[] };
}

export interface Timing {
  startedAt: string;
  finishedAt: string;
}

export interface Delivery {
  state: "due" | "sending" | "unknown" | "sent" | "failed";
  /** The attempt that holds the claim, and until when. */
  claim?: { token: string; until: string };
  cause?: string;
}

/** What became of each attachment, in the order of their names. */
export interface KeptFiles {
  /** So that `forget` finds them without the stack's settings. */
  bucket?: string;
  files: ({ bytes: number; image?: ImageType } | { notKept: NotKept })[];
}

export interface Ticket {
  id: string;
  conversationId: string;
  channel: string;
  author: "customer" | "agent" | "system";
  handBack?: boolean;
  /** The unsettled tickets that the member of staff had read. This one deals with no others. */
  shown?: string[];
  sender?: Sender;
  /** Like `body` and `metadata`, without card and social security numbers. */
  subject?: string;
  body: string;
  /** The button that the customer pressed. */
  answer?: Answer;
  removed: ("card" | "ssn")[];
  /** How many numbers were taken out of the body as guesses at a one-time code, and the ids of the codes that fit. */
  code?: { guesses: number; matched: string[] };
  metadata?: Record<string, unknown>;
  origin?: Record<string, string>;
  attachments?: string[];
  kept?: KeptFiles;
  trimmed?: Trimmed;
  silence?: string;
  forStaff?: true;
  withoutModels?: true;
  dryRun?: boolean;
  event?: SystemEvent;
  /** The member of staff behind the event. */
  by?: string;
  /** Absent for a lead, on any ticket but a staff action. */
  rank?: Rank;
  mandate?: Mandate;
  /** Tells a repeat of this ticket from another with the same id. */
  fingerprint: string;
  receivedAt: string;
  expiresAt: string;
  traceparent?: string;

  steps: { [Step in StepName]?: StepResults[Step] & Timing };
  /** The conversation as the router found it, until the reply is published. */
  context?: { turns: Turn[]; history: string[]; known?: Versioned<Conversation> };

  /** The worker that is asking a model, so that a duplicate does not ask too. */
  claim?: { step: StepName; token: string; until: string };

  /** When the sweeper looks next, and how often it has since the last progress. */
  sweep: { at: string; attempts: number };
  failed?: true;
  published?: true;
  delivery?: Delivery;
  /** Its draft was dropped, and nothing was said in its place. */
  setAside?: true;
  /** What a person has dealt with: `handoff`, `draft`, `delivery`, or an approval's id. */
  settled?: Record<string, { by: string; at: string }>;
}

export const replyOf = (ticket: Ticket): Reply | undefined => ticket.steps.communication?.reply;

/** A code is mailed only once the guest is told so. */
export function codeMailOf(ticket: Ticket): CodeMail | undefined {
  const reply = replyOf(ticket);
  return reply && !reply.draft && !ticket.dryRun && !ticket.failed ? ticket.steps.router?.codeMail : undefined;
}

export const statusOf = (ticket: Ticket): "open" | "done" | "failed" =>
  ticket.failed ? "failed" : replyOf(ticket) ? "done" : "open";

/** Nothing more is due, now or later. */
export const isClosed = ({ published, delivery }: Ticket): boolean =>
  published === true && (!delivery || delivery.state === "sent" || delivery.state === "failed");

const byRequest = (a: Finding, b: Finding): number => (a.request ?? -1) - (b.request ?? -1);

/** The policy step's findings, with the writer's choice in their place for each request that it answered. */
export const overruled = (findings: Finding[], chosen: Finding[] = []): Finding[] =>
  [...findings.filter(({ request }) => !chosen.some((each) => each.request === request)), ...chosen].sort(byRequest);

/** The findings of one step that stand. */
export function findingsIn({ steps }: Ticket, step: StepName): Finding[] {
  const findings = steps[step]?.findings ?? [];
  return step === "policy" ? overruled(findings, steps.communication?.chosen) : findings;
}

/** Every step's findings: those about the whole message first, then in the order of the requests. */
export const findingsOf = (ticket: Ticket, more: Finding[] = []): Finding[] =>
  [...(Object.keys(ticket.steps) as StepName[]).flatMap((step) => findingsIn(ticket, step)), ...more].sort(byRequest);

/** The ids of the orders that a ticket is about, and of the account if it changes that. */
export function ledgerIdsOf({ event, steps: { inventory } }: Ticket): string[] {
  if (event && "orderId" in event) return [event.orderId];
  const { orders = [], targets = [] } = inventory ?? {};
  return [...new Set([...orders.map(({ id }) => id), ...targets.map(({ orderId }) => orderId)])];
}

export const orderIdsOf = (ticket: Ticket): string[] =>
  ledgerIdsOf(ticket).filter((id) => accountHolder(id) === undefined);

/** The customer's questions that no policy page answered. */
export function unansweredIn(ticket: Ticket): string[] {
  if (ticket.author !== "customer" || ticket.dryRun) return [];
  const gaps = findingsOf(ticket).filter((finding) => finding.handoff === "knowledge_gap");
  return gaps.flatMap(({ request = -1 }) => ticket.steps.router?.tasks[request]?.slots.query ?? []);
}

/** What the ticket still wants from a person. While there is anything, it is in the inbox. */
export function waitsFor(ticket: Ticket): string[] {
  const reply = replyOf(ticket);
  if (!reply || ticket.dryRun) return [];
  const findings = findingsOf(ticket);
  const handedOff = findings.some((finding) => finding.handoff && finding.handoff !== "approval");
  return [
    ...(reply.draft && !ticket.setAside ? ["draft"] : handedOff || ticket.steps.router?.held ? ["handoff"] : []),
    ...findings.flatMap((finding) => finding.approval?.id ?? []),
    ...(ticket.delivery?.state === "failed" ? ["delivery"] : []),
  ].filter((matter) => !ticket.settled?.[matter]);
}
