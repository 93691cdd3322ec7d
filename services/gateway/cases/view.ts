import { isFromWidget } from "../../../shared/channels/channel.ts";
import type { CaseView, DraftView } from "../../../shared/contracts/cases.ts";
import { caseFilesIn, NO_CASE_FILE } from "../../../shared/workflow/case-file.ts";
import { chatFilesIn } from "../../../shared/workflow/chat.ts";
import { ANYONE, isHeld, participantOf, seenIn } from "../../../shared/workflow/conversation.ts";
import { actionsOfDraft, isWithdrawn } from "../../../shared/workflow/drafts.ts";
import type { Platform } from "../../../shared/workflow/platform.ts";
import { replyOf, type Ticket, waitsFor } from "../../../shared/workflow/ticket.ts";
import { caseworkOf, ticketView } from "../../../shared/workflow/view.ts";
import { type Case, haveOneSender, readCase } from "./read.ts";
import { excerptOf, standingOf, subjectOf, waitingOf } from "./standing.ts";

const EARLIER_SHOWN = 10;
const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });

const sentencesOf = (text: string): string[] => [...SENTENCES.segment(text)].map(({ segment }) => segment.trim());

function onlyIn(text: string, other: string): string[] {
  const shared = new Set(["", ...sentencesOf(other)]);
  return sentencesOf(text).filter((sentence) => !shared.has(sentence));
}

function draftView(draft: Ticket, { conversation, tickets }: Case): DraftView {
  const { event } = draft;
  const { text = "", actions: done = [] } = replyOf(draft) ?? {};
  const accepted = event?.type === "draft_accepted" ? event : undefined;
  const earlier = tickets.find(({ value }) => value.id === accepted?.ticketId)?.value;
  const was = (earlier && replyOf(earlier)?.text) ?? accepted?.text ?? "";
  const edited = accepted?.text?.trim() === was.trim() ? undefined : accepted?.text;
  return {
    ...{ ticketId: draft.id, text, done },
    actions: actionsOfDraft(draft),
    withdrawn: isWithdrawn(draft, conversation),
    replaces: accepted && { edited, gone: onlyIn(was, text), added: onlyIn(text, was) },
  };
}

/** One line for each conversation, from the message that began it. */
function earlierOf({ others }: Case): CaseView["earlier"] {
  const found = new Map<string, CaseView["earlier"][number]>();
  for (const ticket of others) {
    const later = found.get(ticket.conversationId);
    const waits = later?.waits === true || waitsFor(ticket).length > 0;
    const line = { ticketId: ticket.id, at: ticket.receivedAt, excerpt: excerptOf(ticket) };
    found.set(ticket.conversationId, { ...(ticket.author === "customer" ? line : (later ?? line)), waits });
  }
  return [...found.values()].slice(0, EARLIER_SHOWN);
}

async function chatOf({ table }: Platform, conversationId: string): Promise<CaseView["chat"]> {
  const { address, helped } = (await chatFilesIn(table).get(conversationId)) ?? {};
  return { address, helped };
}

export async function caseView(platform: Platform, named: Ticket): Promise<CaseView> {
  const { conversationId } = named;
  const found = await readCase(platform, named);
  const file = (await caseFilesIn(platform.table).get(conversationId)) ?? NO_CASE_FILE;
  const { conversation } = found;
  const tickets = found.tickets.map(({ value }) => value);
  const waiting = tickets.filter((ticket) => waitsFor(ticket).length > 0);
  const first = waiting[0] ?? named;
  const messages = tickets.filter((ticket) => ticket.author === "customer" && haveOneSender(ticket, first));
  const latest = messages.findLast(({ sender, silence }) => sender && !silence) ?? messages.at(-1) ?? first;
  // The router has yet to say who wrote a message that has only just come.
  const read = latest.steps.router ? latest : first;
  return {
    ...standingOf(waiting.map(waitingOf), file, platform.clock()),
    conversationId,
    ticketId: latest.id,
    customer: caseworkOf(read).customer,
    subject: tickets.map(subjectOf).find(Boolean),
    seen: seenIn(conversation),
    lastBy: conversation.latest?.by,
    held: isHeld(conversation, participantOf(read) ?? ANYONE),
    tickets: found.tickets.map((stored) => ticketView(stored, true)),
    drafts: waiting.filter((ticket) => waitsFor(ticket).includes("draft")).map((draft) => draftView(draft, found)),
    entries: file.entries,
    chat: tickets.some(isFromWidget) ? await chatOf(platform, conversationId) : undefined,
    earlier: earlierOf(found),
  };
}
