import { provision } from "../infra/local/provision.ts";
import type { Arrival } from "../shared/channels/channel.ts";
import type { Reply } from "../shared/contracts/reply.ts";
import { SERVICES } from "../shared/messaging/topology.ts";
import type { Shop } from "../shared/shop/shop.ts";
import { UserError } from "../shared/support/errors.ts";
import { accept, envelopeOf } from "../shared/workflow/intake.ts";
import type { Platform } from "../shared/workflow/platform.ts";
import { replyOf, type Ticket } from "../shared/workflow/ticket.ts";
import { waitForReply } from "../shared/workflow/wait.ts";
import { type Instance, type InstanceOptions, openEmbedded, orStop } from "./instance.ts";
import { createParts, type Parts, startWorkers } from "./wiring/services.ts";

const PATIENCE_SECONDS = 180;

export interface Answered {
  ticket: Ticket;
  reply: Reply;
}

/** Sends one ticket through the pipeline, and waits for its reply. */
export async function answer(platform: Platform, arrival: Arrival): Promise<Answered> {
  const { value: ticket } = await waitForReply(platform, await accept(platform, envelopeOf(arrival)), PATIENCE_SECONDS);
  const reply = replyOf(ticket);
  if (!reply)
    throw new UserError(`The ticket had no reply after ${PATIENCE_SECONDS} seconds. The warnings above say why.`);
  return { ticket, reply };
}

export interface Trial extends Instance {
  parts: Parts;
  answer(arrival: Arrival): Promise<Answered>;
}

export const TRIAL_SERVICES = SERVICES.filter((service) => service !== "channels");

/**
 * A trial sends nothing to customers. Where the orders are in a real system, every ticket is a dry run: a trial's
 * ledger will not be there to stop a second refund.
 */
export function asTrial(
  folder: Shop,
  options: InstanceOptions,
): { shop: Shop; options: InstanceOptions; guarded(arrival: Arrival): Arrival } {
  const email = folder.email && { ...folder.email, send: undefined, receive: undefined };
  const live = Boolean(folder.shopify ?? folder.commerce) || undefined;
  return {
    shop: { ...folder, email, zendesk: undefined, webhook: undefined },
    options: { ...options, env: { ...(options.env ?? process.env), DESKHAND_MEMORY_ID: undefined } },
    guarded: (arrival) => ({ ...arrival, dryRun: arrival.dryRun ?? live }),
  };
}

/** The whole pipeline on a store in memory, for `ask` and `chat`. */
export async function startTrial(folder: Shop, given: InstanceOptions = {}): Promise<Trial> {
  const { shop, options, guarded } = asTrial(folder, given);
  const instance = await openEmbedded(shop, undefined, options);
  return orStop(instance, async () => {
    const parts = createParts(instance);
    // The embedding model takes longest, and loads on a thread of its own.
    await Promise.all([parts.embedder(), provision(instance.aws)]);
    await startWorkers(instance, parts, TRIAL_SERVICES);
    return { ...instance, parts, answer: (arrival) => answer(instance, guarded(arrival)) };
  });
}
