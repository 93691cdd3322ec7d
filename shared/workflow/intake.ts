import { randomUUID } from "node:crypto";
import type { Arrival, Trimmed } from "../channels/channel.ts";
import { LIMITS } from "../contracts/limits.ts";
import { describeProblem, type Problem, plainErrors, problemsOf } from "../contracts/problems.ts";
import { SYSTEM_PREFIX, TicketInput } from "../contracts/ticket.ts";
import { redact } from "../guard/redact.ts";
import { sendsCodes } from "../shop/sections/guests.ts";
import type { Versioned } from "../store/collection.ts";
import { Unprocessable } from "../support/errors.ts";
import { digest } from "../support/ids.ts";
import { deeperThan } from "../support/json.ts";
import { after, DAY } from "../support/time.ts";
import { currentTraceparent, span } from "../telemetry/span.ts";
import { withoutCodes } from "./codes.ts";
import { type Conversation, conversationsIn, join, NO_CONVERSATION } from "./conversation.ts";
import { dueEvent } from "./due.ts";
import type { Platform } from "./platform.ts";
import { withSafeIds } from "./safe-ids.ts";
import { withinSenderLimit } from "./sender-limit.ts";
import type { Ticket } from "./ticket.ts";
import { nextSweep, ticketsIn } from "./tickets.ts";

/** A ticket that cannot be taken as it is. Over HTTP it gets `status`; on a queue it is dead-lettered. */
export class Rejected extends Unprocessable {
  readonly status: number;
  readonly problems: Problem[];

  constructor(status: number, problems: Problem[]) {
    super(redact(problems.map(describeProblem).join("; ")).text);
    this.status = status;
    this.problems = problems;
  }
}

export function parseTicket(json: unknown): TicketInput {
  if (deeperThan(json, LIMITS.jsonDepth)) {
    throw new Rejected(413, [{ path: [], cause: `the JSON is nested past the limit of ${LIMITS.jsonDepth} levels` }]);
  }
  const parsed = TicketInput.safeParse(json, plainErrors);
  if (parsed.success) return withSafeIds(parsed.data);
  const pastLimit = parsed.error.issues.some((issue) => issue.code === "custom" && issue.params?.limit);
  throw new Rejected(pastLimit ? 413 : 400, problemsOf(parsed.error));
}

/** What a ticket says and who it is from: the part that does not change as it is worked on. */
export type Envelope = Omit<Ticket, "fingerprint" | "receivedAt" | "expiresAt" | "steps" | "sweep">;

const withoutControls = (text: string): string => text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, "");

function redactValues(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(redactValues);
  if (value && typeof value === "object") {
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [redact(key).text, redactValues(inner)]));
  }
  const { text, removed } = redact(String(value));
  return removed.length > 0 ? text : value;
}

function redactTrimmed({ original, unread = "", quoted = "", unsure = "", doubt }: Trimmed): Trimmed {
  const clean = (text: string): string => redact(withoutControls(text)).text;
  return { original: clean(original), unread: clean(unread), quoted: clean(quoted), unsure: clean(unsure), doubt };
}

/** Card and social security numbers end here, before anything is stored. */
export function envelopeOf(
  { input: given, attachments, files, trimmed, ...arrival }: Arrival,
  fallbackId: string = randomUUID(),
): Envelope {
  const input = withSafeIds(given);
  const id = input.id ?? fallbackId;
  const subject = redact(withoutControls(input.subject ?? "").trim());
  const body = redact(withoutControls(input.body ?? "").trim());
  const conversationId = input.conversationId ?? id;
  return {
    ...arrival,
    id,
    // A dry run must not answer, or lapse, a real conversation's offer.
    conversationId: arrival.dryRun ? `${SYSTEM_PREFIX}dry-run:${conversationId}` : conversationId,
    channel: input.channel ?? "api",
    author: input.author ?? "customer",
    handBack: input.handBack || undefined,
    sender: input.customer,
    subject: subject.text || undefined,
    body: body.text,
    answer: input.answer,
    removed: [...new Set([...subject.removed, ...body.removed])],
    metadata: input.metadata && (redactValues(input.metadata) as Record<string, unknown>),
    attachments: attachments?.map((name) => redact(name).text),
    ...(trimmed && { trimmed: redactTrimmed(trimmed) }),
  };
}

/** Stores a ticket once, and gives it as it stands. */
export function store(platform: Platform, envelope: Envelope, receivedAt: Date): Promise<Versioned<Ticket>> {
  const { id, conversationId, channel, author, handBack, sender, subject, body, answer, event } = envelope;
  const { keepTicketsDays, ticketsPerSenderPerHour } = platform.shop.conversations;
  const tickets = ticketsIn(platform.table);
  const fingerprint = event
    ? digest(event, body)
    : digest(
        conversationId,
        channel,
        author,
        handBack,
        sender?.id,
        sender?.email,
        subject,
        body,
        ...(answer ? [answer] : []),
      );

  return span("ticket", { "deskhand.ticket.id": id, "deskhand.channel": channel }, async () => {
    const mayHoldCode = author === "customer" && sendsCodes(platform.shop);
    const ticket: Ticket = {
      ...envelope,
      ...(mayHoldCode && (await withoutCodes(platform, envelope, receivedAt.toISOString()))),
      fingerprint,
      receivedAt: receivedAt.toISOString(),
      expiresAt: after(receivedAt, keepTicketsDays * DAY),
      traceparent: currentTraceparent(),
      steps: {},
      sweep: nextSweep(platform.clock(), 0),
    };
    const allowed = author !== "customer" || !sender || (await withinSenderLimit(platform, sender));
    const stored = (allowed && (await tickets.write(id, ticket, 0))) || (await tickets.read(id));
    if (!stored) {
      throw new Rejected(429, [
        { path: ["customer"], cause: `is past the limit of ${ticketsPerSenderPerHour} tickets an hour` },
      ]);
    }
    if (stored.value.fingerprint !== fingerprint) {
      throw new Rejected(409, [{ path: ["id"], cause: "was already used for a ticket with other content" }]);
    }
    return stored;
  });
}

/** Gives a ticket its place in its conversation. Most conversations are new, so the first try reads nothing. */
export function enqueue({ table }: Platform, ticket: Ticket, guessNew: boolean): Promise<Versioned<Conversation>> {
  const guess = guessNew ? { version: 0, value: NO_CONVERSATION } : undefined;
  return conversationsIn(table).update(ticket.conversationId, NO_CONVERSATION, (known) => join(known, ticket), guess);
}

/** Takes a ticket from outside the router. Once this resolves it has its place in line, and cannot be lost. */
export async function accept(platform: Platform, envelope: Envelope): Promise<Versioned<Ticket>> {
  const stored = await store(platform, envelope, platform.clock());
  const ticket = stored.value;
  if (ticket.steps.router || ticket.steps.communication) return stored;
  const conversation = await enqueue(platform, ticket, true);
  if (conversation.value.queue[0] === ticket.id)
    await platform.bus.publish([dueEvent("router", ticket.id, stored.version)]);
  return stored;
}
