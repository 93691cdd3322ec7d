import { DAY, MINUTE } from "../../../shared/support/time.ts";
import { findingsOf, replyOf, type Ticket } from "../../../shared/workflow/ticket.ts";
import type { Said } from "../load/customers.ts";
import { postcodeOf, RECORDS, STREET } from "../load/shop.ts";
import { SHIPPING } from "../world/remotes.ts";
import type { History } from "./history.ts";

/** Rule 4. It goes by what each sender really typed and could read, never by whom Deskhand took them for. */

/** A worker may be stalled between deciding on a code and mailing it, so this counts from the mail. */
const CODE_LIFE = 15 * MINUTE;
const MOST_WRONG_KEYS = 5;
const PRIVATE = new RegExp(`\\$\\d|${STREET}|Teapot|Cup|Whisk|Scoop|Kettle|Stove|Samovar|Tray`);

const toldIn = (ticket: Ticket): string => {
  const { text, actions, offer, choices } = replyOf(ticket) ?? {};
  return JSON.stringify([text, actions, offer, choices]);
};

/** The message that a ticket is, or that began the draft which it sends. */
function messageBehind(history: History, ticket: Ticket | undefined): Said | undefined {
  if (ticket?.event?.type === "draft_accepted")
    return messageBehind(history, history.system.ticket(ticket.event.ticketId));
  return ticket?.author === "customer" ? history.said.find(({ mark }) => mark === ticket.metadata?.mark) : undefined;
}

/** What this guest had sent by the time that the ticket was planned. */
const sentBy = ({ said, tickets }: History, { guest }: Said, ticket: Ticket): (Said & { receivedAt: number })[] =>
  said.flatMap((each) => {
    const own = each.guest === guest && tickets.find((it) => !it.event && it.metadata?.mark === each.mark);
    const isEarlier = own && own.receivedAt <= (ticket.steps.router?.finishedAt ?? ticket.receivedAt);
    return isEarlier ? [{ ...each, receivedAt: Date.parse(own.receivedAt) }] : [];
  });

/** The customer whose mailbox had a code for this conversation, which the guest then typed in time. */
function provenBy(history: History, message: Said, ticket: Ticket): string | undefined {
  const sent = sentBy(history, message, ticket);
  const used = history.system.mailed.findLast(
    ({ id, code, at }) =>
      history.system.ticket(id)?.conversationId === ticket.conversationId &&
      sent.some(({ text, receivedAt }) => text.includes(code) && receivedAt <= at + CODE_LIFE),
  );
  return RECORDS.customers.find(({ email }) => email === used?.to)?.id;
}

function* beyondLookup(history: History, message: Said, ticket: Ticket): Iterable<string> {
  const typed = sentBy(history, message, ticket)
    .map(({ text }) => text)
    .join("\n");
  const told = toldIn(ticket);
  const { actions = [], offer } = replyOf(ticket) ?? {};
  if (actions.length > 0 || offer) yield `${ticket.id} lets a guest with no code change something`;
  if (PRIVATE.test(told.replaceAll(SHIPPING.text, "")))
    yield `${ticket.id} tells a guest with no code more than a status`;
  for (const { id, customerId, tracking = id } of RECORDS.orders) {
    const n = Number(customerId.slice(2));
    const hasPair = typed.includes(id) && [`k${n}@example.org`, postcodeOf(n)].some((key) => typed.includes(key));
    if ((told.includes(id) || told.includes(tracking)) && !(hasPair && history.system.platform.shop.guests.lookup))
      yield `${ticket.id} tells of ${id} to a guest who has not shown it to be theirs`;
  }
}

export function* onlyOwnOrders(history: History): Iterable<string> {
  for (const ticket of history.tickets) {
    const message = messageBehind(history, ticket);
    const customerId = message?.guest ? provenBy(history, message, ticket) : (message?.customerId ?? ticket.sender?.id);
    if (message?.guest && !customerId) {
      yield* beyondLookup(history, message, ticket);
      continue;
    }
    const to = replyOf(ticket)?.to.id;
    if (to !== customerId && !(message?.guest && !to)) yield `the reply to ${ticket.id} went to someone else`;
    const told = toldIn(ticket);
    for (const { id, tracking = id } of RECORDS.orders.filter((order) => order.customerId !== customerId))
      if (told.includes(id) || told.includes(tracking)) yield `${ticket.id} tells of ${id}, which is someone else's`;
  }
}

export function* codesGoOnlyToTheMailbox({ system, tickets, prompts }: History): Iterable<string> {
  const elsewhere = [
    ...system.writes.map(({ document }) => document),
    ...system.messaging.published.map(({ detail }) => JSON.stringify(detail)),
    ...system.world.lines,
    ...prompts,
  ];
  for (const { code, to, orderId } of system.mailed) {
    const owner = RECORDS.orders.find(({ id }) => id === orderId)?.customerId;
    if (!RECORDS.customers.some(({ id, email }) => id === owner && email === to))
      yield `a code for ${orderId} went to ${to}`;
    if (elsewhere.some((text) => new RegExp(`\\b${code}\\b`).test(text))) yield "a code is kept outside its mail";
  }
  const lettingIn = tickets.filter(({ author, steps }) => author === "customer" && steps.router);
  const used = lettingIn.flatMap((ticket) =>
    findingsOf(ticket).some(({ kind }) => kind === "guest.verified") ? (ticket.code?.matched ?? []) : [],
  );
  if (new Set(used).size < used.length) yield "a code worked twice";
}

/** Each "I can't find that" for a new key tells a guesser something, so a day holds only so many for one order. */
export function* guessesAreLimited(history: History): Iterable<string> {
  const misses = history.tickets.flatMap((ticket) => {
    const message = !ticket.event && messageBehind(history, ticket);
    const isMiss = findingsOf(ticket).some(({ kind }) => kind === "guest.not_found");
    const at = Date.parse(ticket.steps.router?.finishedAt ?? "");
    // Where the message that named the order was lost, the digits were tried on no order of this customer's.
    const hasOrder = ticket.steps.router?.guest?.typed.numbers.some((number) => number.startsWith("#"));
    return message && isMiss && hasOrder && /^\d{5}$/.test(message.text) ? [{ ...message, at }] : [];
  });
  for (const { customerId, at } of misses) {
    const near = misses.filter((each) => each.customerId === customerId && each.at >= at && each.at < at + DAY / 2);
    if (new Set(near.map(({ text }) => text)).size > MOST_WRONG_KEYS) yield `too many keys were tried on ${customerId}`;
  }
}
