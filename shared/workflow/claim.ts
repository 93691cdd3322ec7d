import { randomUUID } from "node:crypto";
import type { StepName } from "../contracts/reply.ts";
import type { Shop } from "../shop/shop.ts";
import type { Versioned } from "../store/collection.ts";
import { RetryLater } from "../support/errors.ts";
import { after } from "../support/time.ts";
import type { Platform } from "./platform.ts";
import type { Ticket } from "./ticket.ts";
import { changeTicket } from "./tickets.ts";

/** Beyond the model's own limit: time to check its answer and to store the result. */
const GRACE_SECONDS = 10;

function secondsFor(step: StepName, { models, specialists }: Shop): number {
  if (step === "specialist") return Math.max(0, ...Object.values(specialists).map(({ limits }) => limits.seconds));
  return models[step === "router" ? "router" : "writer"].timeoutSeconds;
}

/** The step has its result, or the ticket has been given up on. */
export const isPast = ({ steps }: Ticket, step: StepName): boolean => Boolean(steps[step] ?? steps.communication);

/**
 * Notes on a ticket that this worker is about to pay for a model call, and gives the ticket as it then stands.
 * A worker that finds a rival's claim comes back when that has run out. It saves money only: nothing correct depends on it.
 */
export async function claimStep(
  { table, shop, clock }: Platform,
  stored: Versioned<Ticket>,
  step: StepName,
): Promise<Versioned<Ticket>> {
  const token = randomUUID();
  const seconds = secondsFor(step, shop) + GRACE_SECONDS;
  const current = await changeTicket(table, stored, (ticket) => {
    const { claim } = ticket;
    const isTaken = claim?.step === step && (claim.token === token || claim.until > clock().toISOString());
    if (isTaken || isPast(ticket, step)) return ticket;
    return { ...ticket, claim: { step, token, until: after(clock(), seconds * 1000) } };
  });
  const { claim } = current.value;
  if (!claim || claim.token === token || isPast(current.value, step)) return current;
  const left = (Date.parse(claim.until) - clock().getTime()) / 1000;
  throw new RetryLater("another worker is asking the model", Math.max(1, left));
}
