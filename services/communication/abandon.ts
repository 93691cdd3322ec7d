import type { Conclusion } from "../../shared/findings/findings.ts";
import { rowOf } from "../../shared/ledger/effects.ts";
import {
  claimOf,
  dueToShip,
  EMPTY_LEDGER,
  type Entry,
  isLive,
  ledgersIn,
  withdrawalsPending,
} from "../../shared/ledger/ledger.ts";
import { withPayment } from "../../shared/ledger/payouts.ts";
import type { OrderWork } from "../../shared/workflow/order-work.ts";
import {
  announceChange,
  concludeTask,
  held,
  reportPayment,
  withDispatch,
  withNews,
} from "../../shared/workflow/payments.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import type { Ticket } from "../../shared/workflow/ticket.ts";

const isOwn = ({ id, event }: Ticket, entry: Entry): boolean =>
  event && "entryId" in event
    ? entry.id === event.entryId
    : entry.ticketId === id || (entry.acts ?? []).some(({ ticketId }) => ticketId === id);

/** No later ticket brings this news, so it cannot wait for a withdrawal. It covers what that would leave. */
function withLastNews(work: OrderWork, entry: Entry, entries: Entry[]): Entry {
  const left = withdrawalsPending(entry.id, entries).reduce((rest, each) => rowOf(each).applyTo(rest, each), entry);
  return { ...withNews(work, left, []), state: entry.state, lines: entry.lines, amount: entry.amount };
}

/** A refund that the ticket was to pay, or to decide, waits for an approval instead. */
function withRefundHeld(work: OrderWork, entry: Entry): Entry {
  const { id, event } = work.ticket;
  const { payment } = entry;
  if (event?.type === "task_done") return entry;
  if (payment?.state === "held" && event?.type === "approval" && payment.approval?.id === event.approvalId)
    return { ...entry, payment: held(work, entry, payment.approval.reason) };
  const owed =
    isLive(entry) && (rowOf(entry).refunds === "at_once" || entry.receipt) && Number(claimOf(entry).amount) > 0;
  const unfinished = payment ? payment.state === "paying" && payment.ticketId === id : owed;
  return unfinished ? { ...entry, payment: held(work, entry, "unconfirmed") } : entry;
}

/**
 * The order cannot be read here, so the old goods of an exchange may have been refunded by hand. The new ones wait for
 * the person who gets this ticket: a shop's system may carry a task out with nobody looking.
 */
const withGoodsWithheld = (work: OrderWork, entry: Entry): Entry =>
  entry.state === "done" && dueToShip(entry).length > 0 ? withDispatch(work, entry, "withheld") : entry;

async function abandonOrder(work: OrderWork): Promise<Conclusion[]> {
  const { table, ticket, orderId } = work;
  const { value } = await ledgersIn(table).update(orderId, EMPTY_LEDGER, (ledger) => ({
    ...ledger,
    entries: ledger.entries.map((entry) =>
      isOwn(ticket, entry)
        ? withRefundHeld(work, withGoodsWithheld(work, withLastNews(work, entry, ledger.entries)))
        : entry,
    ),
    abandoned: [...new Set([...(ledger.abandoned ?? []), ticket.id])],
  }));

  const conclusions: Conclusion[] = [];
  for (const entry of value.entries.filter((each) => isOwn(ticket, each))) {
    await announceChange(work, entry);
    const told = entry.ticketId === ticket.id && entry.state === "done" ? entry.conclusions : [];
    if (ticket.event?.type === "task_done") conclusions.push(concludeTask(orderId, entry));
    else conclusions.push(...withPayment(entry, told, await reportPayment(work, entry)));
  }
  return conclusions;
}

/**
 * Closes the books of a ticket that is being given up on, and gives what they show of it. It needs only the table and the
 * bus. A refund is not lost with its ticket: it becomes an approval. And a worker that wakes up later starts nothing.
 */
export async function abandon(platform: Platform, ticket: Ticket): Promise<Conclusion[]> {
  const { event, steps, dryRun } = ticket;
  if (steps.refund || dryRun) return [];
  const targets = event && "orderId" in event ? [event] : (steps.inventory?.targets ?? []);
  const orderIds = [...new Set(targets.map(({ orderId }) => orderId))];
  return (await Promise.all(orderIds.map((orderId) => abandonOrder({ ...platform, ticket, orderId })))).flat();
}
