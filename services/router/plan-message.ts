import type { Commerce } from "../../shared/commerce/commerce.ts";
import { withoutOutright } from "../../shared/dialogue/commands.ts";
import type { Message, Reader, Reading } from "../../shared/dialogue/reader.ts";
import { type Guard, responseTo, type Verdict } from "../../shared/guard/guard.ts";
import type { Memory } from "../../shared/memory/memory.ts";
import { dayOf } from "../../shared/support/time.ts";
import { combine } from "../../shared/telemetry/work-report.ts";
import type { Thread } from "../../shared/workflow/conversation.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import { type Plan, type Ticket, waitsFor } from "../../shared/workflow/ticket.ts";
import { ticketsIn } from "../../shared/workflow/tickets.ts";
import type { Caller, Guests } from "./guests/index.ts";
import { commandOfButton, declinedCourse, planCourse, stoppedCourse } from "./plan.ts";
import type { ReadAhead } from "./read-ahead.ts";
import { type Aside, unexplainedCourse, unreadCourse } from "./unread.ts";
import { wordsOf } from "./words.ts";

/** A button has no words to guard against. */
export const NOTHING_FOUND: Verdict = { kinds: [] };

export interface RouterParts {
  commerce: Commerce;
  guard: Guard;
  reader: Reader;
  memory: Memory;
}

/** Both readers ask, and a customer may have bought one product twice. */
function rememberingVariants(commerce: Commerce): Commerce["variantsOf"] {
  const asked = new Map<string, ReturnType<Commerce["variantsOf"]>>();
  return (goods) =>
    asked.get(goods.sku) ?? asked.set(goods.sku, commerce.variantsOf(goods)).get(goods.sku) ?? Promise.resolve([]);
}

/** Plans a message that is to be answered, from what the guard finds in it and what its words ask for. */
export function createMessagePlanner(
  { shop, table }: Platform,
  { commerce, guard, reader }: RouterParts,
  guests: Guests,
): (ticket: Ticket, thread: Thread, caller: Caller, ahead: ReadAhead) => Promise<Partial<Plan>> {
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

  return async (ticket, thread, caller, ahead) => {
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
  };
}
