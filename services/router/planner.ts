import type { Commerce } from "../../shared/commerce/commerce.ts";
import { withoutOutright } from "../../shared/dialogue/commands.ts";
import type { Message, Reader, Reading } from "../../shared/dialogue/reader.ts";
import { say } from "../../shared/findings/findings.ts";
import { type Guard, responseTo, type Verdict } from "../../shared/guard/guard.ts";
import type { Memory } from "../../shared/memory/memory.ts";
import { dayOf } from "../../shared/support/time.ts";
import { combine } from "../../shared/telemetry/work-report.ts";
import {
  ANYONE,
  addresseeOf,
  type Conversation,
  customerParticipant,
  isHeld,
  strangerParticipant,
  type Thread,
  threadOf,
} from "../../shared/workflow/conversation.ts";
import { isWithdrawn } from "../../shared/workflow/drafts.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import { findingsOf, type Plan, replyOf, type Ticket, waitsFor } from "../../shared/workflow/ticket.ts";
import { ticketsIn } from "../../shared/workflow/tickets.ts";
import { type Caller, createGuests } from "./guests/index.ts";
import { codeOfDraft } from "./guests/pass.ts";
import { identify } from "./identify.ts";
import { commandOfButton, declinedCourse, isDraft, planCourse, stoppedCourse } from "./plan.ts";
import { type ReadAhead, readAhead } from "./read-ahead.ts";
import { type Aside, unexplainedCourse, unreadCourse } from "./unread.ts";
import { wordsOf } from "./words.ts";

/** A button has no words to guard against. */
const NOTHING_FOUND: Verdict = { kinds: [] };

export interface RouterParts {
  commerce: Commerce;
  guard: Guard;
  reader: Reader;
  memory: Memory;
}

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

/** Both readers ask, and a customer may have bought one product twice. */
function rememberingVariants(commerce: Commerce): Commerce["variantsOf"] {
  const asked = new Map<string, ReturnType<Commerce["variantsOf"]>>();
  return (goods) =>
    asked.get(goods.sku) ?? asked.set(goods.sku, commerce.variantsOf(goods)).get(goods.sku) ?? Promise.resolve([]);
}

/** Gathers what a plan is made from: who wrote, what the guard found and what the words ask for. */
export function createPlanner(
  platform: Platform,
  { commerce, guard, reader, memory }: RouterParts,
): (ticket: Ticket, conversation: Conversation) => Promise<Plan> {
  const { shop, table, clock } = platform;
  const guests = createGuests(platform, commerce);

  /** Staff can settle a ticket without writing in its conversation: by accepting a draft or deciding an approval. */
  async function waitsForStaff({ awaitingStaff }: Thread): Promise<boolean> {
    const tickets = await Promise.all(awaitingStaff.map((id) => ticketsIn(table).get(id)));
    return tickets.some((ticket) => ticket && waitsFor(ticket).some((matter) => matter !== "delivery"));
  }

  /** A signature or a quote is no threat, but an injury counts wherever it stands. */
  async function guarded(text: string, unread: string | undefined, { injuryReported }: Thread): Promise<Verdict> {
    const verdict = await guard.check(text, "input");
    if (!unread || injuryReported) return verdict;
    const { kinds } = await guard.check(unread, "trimmed");
    return { ...verdict, kinds: [...new Set([...verdict.kinds, ...kinds])] };
  }

  async function readAside(message: Message): Promise<Aside> {
    const [verdict, reading] = await Promise.all([guard.check(message.body, "input"), reader.read(message)]);
    return { verdict, reading };
  }

  async function planMessage(ticket: Ticket, thread: Thread, caller: Caller, ahead: ReadAhead): Promise<Partial<Plan>> {
    const { customer, viaTag, byCode } = caller;
    const { answer, receivedAt, attachments = [] } = ticket;
    const { turns, dialogue } = thread;
    const discussed = caller.guest?.order?.id ?? dialogue.stack.at(-1)?.slots.orderId ?? dialogue.focus.orderId;
    const words = guests.wordsOf(caller, wordsOf(ticket, thread, customer?.name));
    const { subject, body } = words;
    const text = answer ? "" : [subject, body].filter(Boolean).join("\n");
    const [verdict, recollection, orders = [], handoffWaits] = await Promise.all([
      answer ? NOTHING_FOUND : guarded(text, words.unread, thread),
      customer && ahead.recall(customer.id),
      customer && !answer ? ahead.orders(customer.id, discussed) : undefined,
      waitsForStaff(thread),
    ]);
    const known = { guard: verdict.kinds, recollection, said: dialogue.said, ...(handoffWaits && { handoffWaits }) };
    const response = responseTo(verdict.kinds);
    const stopped = stoppedCourse(response) ?? (answer ? undefined : unreadCourse(text, words, attachments, thread));
    if (stopped) return { ...stopped, ...combine(verdict), ...known };

    const maySwap = shop.exchanges !== undefined || shop.orderChanges.includes("change_items");
    const variantsOf = rememberingVariants(commerce);
    const facts = {
      turns,
      dialogue,
      orders: guests.ordersOf(caller, orders),
      address: customer?.address,
      variantsOf: maySwap ? variantsOf : undefined,
      catalogue: { variantsOf, searchProducts: commerce.searchProducts },
      today: dayOf(receivedAt, shop.timeZone),
      withoutModels: ticket.withoutModels,
    };
    const read: Reading = answer
      ? { commands: [commandOfButton(answer)], confidence: 1 }
      : guests.isOnlyProof(caller, text)
        ? { commands: [], confidence: 1 }
        : await ahead.read({ subject, body, ...facts });
    const aside = words.unsure && !answer ? await readAside({ body: words.unsure, ...facts }) : undefined;
    const reading = words.isPartial ? { ...read, commands: read.commands.map(withoutOutright) } : read;
    const understood = {
      ...combine(verdict, reading, ...(aside ? [aside.verdict, aside.reading] : [])),
      ...known,
      confidence: reading.confidence,
      language: reading.language ?? thread.language ?? "en",
      stated: reading.stated,
    };
    const vouched = {
      known: customer !== undefined,
      verified: byCode ?? (!viaTag && (ticket.sender?.verified ?? true)),
    };
    const { commands, access, remarks, ...kept } = await guests.receive(
      caller,
      { ticket, access: vouched, text, commands: reading.commands },
      async (body, dialogue) => (await reader.read({ ...facts, body, dialogue, withoutModels: true })).commands,
    );
    const forPerson = unexplainedCourse({ ...reading, commands }, aside, words, attachments, thread);
    if (forPerson) return { ...forPerson, ...understood };

    const preferences = { name: reading.stated?.name ?? recollection?.name };
    const heard = access.guest || remarks.length > 0 ? { commands } : { ...reading, commands };
    const situation = { receivedAt, reading: heard, dialogue, handoffWaits, access, preferences, shop };
    const declined = response.response === "decline" && response.kind;
    const course =
      declined === "haggling" || declined === "competitor"
        ? declinedCourse(declined, situation)
        : planCourse(situation);
    return { ...course, findings: [...remarks, ...course.findings], ...understood, ...kept };
  }

  return async (ticket, conversation) => {
    const { sender, event, removed } = ticket;
    const ahead = await readAhead({ commerce, reader, memory }, ticket, conversation);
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
