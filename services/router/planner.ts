import { say } from "../../shared/findings/findings.ts";
import { combine } from "../../shared/telemetry/work-report.ts";
import {
  ANYONE,
  addresseeOf,
  type Conversation,
  customerParticipant,
  isHeld,
  strangerParticipant,
  threadOf,
} from "../../shared/workflow/conversation.ts";
import { isWithdrawn } from "../../shared/workflow/drafts.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import { findingsOf, type Plan, replyOf, type Ticket } from "../../shared/workflow/ticket.ts";
import { ticketsIn } from "../../shared/workflow/tickets.ts";
import { createGuests } from "./guests/index.ts";
import { codeOfDraft } from "./guests/pass.ts";
import { identify } from "./identify.ts";
import { isDraft } from "./plan.ts";
import { createMessagePlanner, NOTHING_FOUND, type RouterParts } from "./plan-message.ts";
import { readAhead } from "./read-ahead.ts";

/** An accepted draft runs again, so that stale facts are noticed. What was searched for or written is kept. */
function replan(draft: Ticket, text: string | undefined, now: Date): Partial<Plan> {
  const plan = draft.steps.router;
  const kept = (request: number | undefined): boolean =>
    ["policy", "specialist"].includes(plan?.tasks[request ?? -1]?.worker ?? "");
  return {
    tasks: plan?.tasks.map((task, index) => (kept(index) ? { ...task, worker: undefined } : task)) ?? [],
    findings: [...(plan?.findings ?? []), ...findingsOf(draft).filter((finding) => kept(finding.request))],
    language: plan?.language ?? "en",
    missed: plan?.missed,
    parked: plan?.parked,
    ended: plan?.ended,
    said: plan?.said,
    ...(plan && codeOfDraft(plan, now)),
    handoffWaits: plan?.handoffWaits,
    recollection: plan?.recollection,
    accepted: {
      rootId: plan?.accepted?.rootId ?? draft.id,
      text: text ?? replyOf(draft)?.text ?? "",
      findings: findingsOf(draft),
    },
  };
}

/** Plans any ticket: finds who it is from, and whether it is a message that Deskhand should answer. */
export function createPlanner(
  platform: Platform,
  parts: RouterParts,
): (ticket: Ticket, conversation: Conversation) => Promise<Plan> {
  const { shop, table, clock } = platform;
  const { commerce, guard } = parts;
  const guests = createGuests(platform, commerce);
  const planMessage = createMessagePlanner(platform, parts, guests);

  return async (ticket, conversation) => {
    const { sender, event, removed } = ticket;
    const ahead = await readAhead(parts, ticket, conversation);
    const caller = await guests.callerOf(ticket, conversation, await identify(commerce, ticket));
    const { found, customer, viaTag, byCode } = caller;
    const stranger = ticket.author === "agent" ? ANYONE : strangerParticipant(sender);
    const participant = customer ? customerParticipant(customer.id) : stranger;
    const thread = threadOf(conversation, participant, clock());
    const empty: Plan = {
      tasks: [],
      findings: [],
      guard: [],
      customer,
      ...(viaTag && { viaTag }),
      ...(byCode && { byCode }),
      ...(caller.verdict && { guest: caller.guest }),
      participant,
      language: thread.language ?? "en",
    };

    if (event?.type === "draft_accepted") {
      const draft = await ticketsIn(table).get(event.ticketId);
      // The gateway looked too, but a message may have come between its look and this ticket's place in line.
      if (draft && isWithdrawn(draft, conversation))
        return { ...empty, silence: "the customer wrote again, which withdrew the draft", held: true };
      return { ...empty, ...(draft ? replan(draft, event.text, clock()) : { silence: "the draft no longer exists" }) };
    }
    if (ticket.author === "agent") {
      const { awaitingStaff } = threadOf(conversation, addresseeOf(conversation, participant), clock());
      const settles = awaitingStaff.filter((id) => ticket.shown?.includes(id) ?? true);
      return { ...empty, settles, silence: event ? undefined : "written by the shop's staff" };
    }
    if (event) return { ...empty, language: ticket.mandate?.language ?? empty.language };
    if (ticket.silence) return { ...empty, silence: ticket.silence, ...(ticket.forStaff && { held: true }) };
    // A guest stays with the person who took over, before their code and after their pass has run out.
    const claimed = [found?.id, caller.guest?.pass?.customerId].flatMap((id) => (id ? customerParticipant(id) : []));
    if ([participant, ...claimed, ...(byCode && sender ? [stranger] : [])].some((each) => isHeld(conversation, each))) {
      // Nothing is answered, but an injury or a threat still moves the case to the top of the inbox.
      const verdict = ticket.answer ? NOTHING_FOUND : await guard.check(ticket.body || (ticket.subject ?? ""), "input");
      return {
        ...empty,
        ...combine(verdict),
        guard: verdict.kinds,
        silence: "a person has the conversation",
        held: true,
      };
    }

    const plan = { ...empty, ...(await planMessage(ticket, thread, caller, ahead)) };
    const warning = say("message.sensitive", { card: removed.includes("card"), ssn: removed.includes("ssn") });
    return {
      ...plan,
      findings: [...plan.findings, ...(removed.length > 0 ? [{ ...warning, request: plan.tasks.length }] : [])],
      ...(isDraft(shop, plan.tasks) && !ticket.dryRun && { draft: true }),
    };
  };
}
