import { randomUUID } from "node:crypto";
import {
  type Channel,
  type ChannelName,
  channelFor,
  NotSent,
  type Outgoing,
  SEND_TIMEOUT_MS,
  Undeliverable,
} from "../../shared/channels/channel.ts";
import { mask } from "../../shared/guard/redact.ts";
import type { Handler } from "../../shared/messaging/bus.ts";
import { RetryLater } from "../../shared/support/errors.ts";
import { after } from "../../shared/support/time.ts";
import { span } from "../../shared/telemetry/span.ts";
import { isFromStaff } from "../../shared/workflow/chat.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import { onDue } from "../../shared/workflow/step.ts";
import { type Delivery, replyOf } from "../../shared/workflow/ticket.ts";
import { changeTicket } from "../../shared/workflow/tickets.ts";

/** Long enough to look for an earlier send and then to send. */
const LEASE_MS = 2.5 * SEND_TIMEOUT_MS;

const isOver = ({ state }: Delivery): boolean => state === "sent" || state === "failed";

/** A claim that ran out mid-send leaves the result unknown. */
function claimed(delivery: Delivery, token: string, now: Date): Delivery {
  const taken = delivery.claim && delivery.claim.until > now.toISOString();
  if (isOver(delivery) || taken) return delivery;
  return { state: delivery.state === "due" ? "sending" : "unknown", claim: { token, until: after(now, LEASE_MS) } };
}

async function attempt(
  channel: Channel,
  outgoing: Outgoing,
  { state }: Delivery,
  inTime: () => boolean,
): Promise<Delivery & { error?: unknown }> {
  let certain = state === "sending";
  try {
    const sent = certain ? false : await channel.wasSent(outgoing);
    if (sent === "unknown") return { state: "failed", cause: "a send had no known result; check whether it arrived" };
    if (sent) return { state: "sent" };
    certain = true;
    if (!inTime()) throw new NotSent("the claim ran out before sending");
    await channel.send(outgoing);
    return { state: "sent" };
  } catch (error) {
    if (error instanceof Undeliverable) return { state: "failed", cause: mask(error.message) };
    const wait = error instanceof NotSent && error.retryAfterSeconds;
    return {
      state: certain && error instanceof NotSent ? "due" : "unknown",
      error: wait ? new RetryLater(error.message, wait) : error,
    };
  }
}

/** Claims a reply, sends it and records the result, so that a redelivered event sends nothing twice. */
export function createDelivery(platform: Platform, channels: Partial<Record<ChannelName, Channel>>): Handler {
  const { table, shop, clock } = platform;

  return onDue(platform, async (found) => {
    const token = randomUUID();
    const stored = await changeTicket(table, found, (ticket) => {
      const delivery = ticket.delivery && claimed(ticket.delivery, token, clock());
      return delivery === ticket.delivery ? ticket : { ...ticket, delivery };
    });
    const { id, delivery, subject, origin, steps, traceparent } = stored.value;
    const reply = replyOf(stored.value);
    if (!reply || !delivery || isOver(delivery)) return;
    const { claim } = delivery;
    if (claim?.token !== token) throw new RetryLater("another worker is sending this reply", SEND_TIMEOUT_MS / 1000);

    const name = channelFor(shop, reply, stored.value);
    const channel = name && channels[name];
    const writtenAt = steps.communication?.finishedAt;
    const outgoing = { reply, subject, origin, writtenAt, isFromStaff: isFromStaff(stored.value) };
    const inTime = (): boolean => after(clock(), SEND_TIMEOUT_MS) < claim.until;
    const { error, ...result } = channel
      ? await span(
          "delivery",
          { "deskhand.ticket.id": id },
          () => attempt(channel, outgoing, delivery, inTime),
          traceparent,
        )
      : ({ state: "failed", cause: "its channel is no longer switched on", error: undefined } as const);

    await changeTicket(table, stored, (ticket) => {
      const counts =
        ticket.delivery?.claim?.token === token || (result.state === "sent" && ticket.delivery?.state !== "sent");
      return counts ? { ...ticket, delivery: result } : ticket;
    });
    if (error) throw error;
  });
}
