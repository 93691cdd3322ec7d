import type { StepName } from "../contracts/reply.ts";
import type { Handler } from "../messaging/bus.ts";
import type { Versioned } from "../store/collection.ts";
import { Unprocessable } from "../support/errors.ts";
import { parseJson } from "../support/json.ts";
import { once } from "../support/once.ts";
import { idsOf } from "../telemetry/log.ts";
import { span } from "../telemetry/span.ts";
import { claimStep, isPast } from "./claim.ts";
import { DueEvent, dueEvent, dueSteps } from "./due.ts";
import type { Platform } from "./platform.ts";
import type { Plan, StepResults, Ticket } from "./ticket.ts";
import { changeTicket, sweepAfterProgress, ticketsIn } from "./tickets.ts";

/**
 * The steps that may start from the ticket as this process last wrote it. They change nothing before their own
 * conditional write, which a stale copy loses. Any other acts on what it reads, and so reads consistently.
 */
const TAKE_HANDOVERS: StepName[] = ["inventory", "policy", "communication"];

const handoverKey = (eventType: string, ticketId: string): string => `${eventType}#${ticketId}`;

/** A handler for `NAME.due` events, which carry only a ticket's id and the version that made the step due. */
export function onDue(platform: Platform, handle: (stored: Versioned<Ticket>) => Promise<unknown>): Handler {
  return {
    async handle(message) {
      const event = DueEvent.safeParse(parseJson(message.body));
      if (!event.success) throw new Unprocessable("not an event that this version of Deskhand publishes");
      const { ticketId, version } = event.data.detail;
      const left = platform.handover?.take<Versioned<Ticket>>(handoverKey(event.data["detail-type"], ticketId));
      const stored = left && left.version === version ? left : await ticketsIn(platform.table).read(ticketId);
      if (stored) await handle(stored);
    },
  };
}

/** To be awaited before a model is asked. It rejects if a rival is asking already, or has the answer. */
export type Claim = () => Promise<void>;

class Overtaken extends Error {}

/**
 * Stores a step's result once. After a conflict the write is repeated and the work is not;
 * if a rival's result is there by then, or the ticket has been given up on, this one is dropped.
 * `alongside` gives what else changes in the same write, or nothing to drop the result.
 */
export async function record<Step extends StepName>(
  platform: Platform,
  stored: Versioned<Ticket>,
  step: Step,
  work: (claim: Claim) => Promise<StepResults[Step]>,
  alongside: (result: StepResults[Step], ticket: Ticket) => Partial<Ticket> | undefined = () => ({}),
): Promise<Versioned<Ticket>> {
  const { id: ticketId, traceparent } = stored.value;
  const { table, clock, log, signals } = platform;
  const startedAt = clock();
  let latest = stored;
  const claim = once(async () => {
    latest = await claimStep(platform, stored, step);
    if (isPast(latest.value, step)) throw new Overtaken();
  });
  const recordWork = async (): Promise<Versioned<Ticket>> => {
    const found = await work(claim).catch((error: unknown) => {
      if (!(error instanceof Overtaken)) throw error;
    });
    if (!found) return latest;
    const now = clock();
    const result = { ...found, startedAt: startedAt.toISOString(), finishedAt: now.toISOString() };
    const written = await changeTicket(table, latest, (ticket) => {
      const more = !isPast(ticket, step) && alongside(found, ticket);
      if (!more) return ticket;
      const changed = { ...ticket, ...more, steps: { ...ticket.steps, [step]: result } };
      const isClaimed = ticket.claim && !isPast(changed, ticket.claim.step);
      return { ...changed, sweep: sweepAfterProgress(ticket, now), claim: isClaimed ? ticket.claim : undefined };
    });
    if (written.value.steps[step] === result) {
      log.info({ ...idsOf(stored.value), step, ms: now.getTime() - startedAt.getTime() }, "step done");
      signals.emit("step", written.value, step);
    }
    return written;
  };
  return span(step, { "deskhand.ticket.id": ticketId }, recordWork, traceparent);
}

export async function publishDue(
  { bus, handover }: Platform,
  stored: Versioned<Ticket>,
  after?: StepName,
): Promise<void> {
  const { value, version } = stored;
  const due = dueSteps(value, after);
  for (const step of due.filter((each) => TAKE_HANDOVERS.includes(each)))
    handover?.leave(handoverKey(`${step}.due`, value.id), stored);
  await bus.publish(due.map((step) => dueEvent(step, value.id, version)));
}

/** Read, work if it is still due, write, publish what that made due. A redelivery repeats only the publishing. */
export function stepHandler<Step extends StepName>(
  platform: Platform,
  step: Step,
  work: (ticket: Ticket, plan: Plan, claim: Claim) => Promise<StepResults[Step]>,
): Handler {
  return onDue(platform, async (stored) => {
    const ticket = stored.value;
    const plan = ticket.steps.router;
    const due = plan && dueSteps(ticket).includes(step);
    const written = due ? await record(platform, stored, step, (claim) => work(ticket, plan, claim)) : stored;
    await publishDue(platform, written, step);
  });
}
