import { say } from "../../../shared/findings/findings.ts";
import { after, MINUTE } from "../../../shared/support/time.ts";
import { CODE_MINUTES } from "../../../shared/workflow/codes.ts";
import { afterCode } from "../reader/proof.ts";
import { triesOf } from "./tries.ts";
import { type Received, refusing, type Sources, toPerson, type Visit } from "./visit.ts";

async function sendCode(sources: Sources, visit: Visit, why: "first" | "again" | "expired"): Promise<Received> {
  const { ticket, guest } = visit;
  const customerId = visit.customerId ?? guest.order?.customerId;
  const owner = customerId && (await sources.commerce.findCustomer({ id: customerId }));
  if (!owner) return refusing(visit, toPerson("guest.no_code"));
  if (!ticket.dryRun && !(await triesOf(sources, "codes", owner.id).take(ticket.id)))
    return refusing(visit, toPerson("guest.too_many"));
  const until = after(sources.clock(), CODE_MINUTES * MINUTE);
  const code = {
    id: ticket.id,
    customerId: owner.id,
    until,
    guesses: 0,
    ...(why === "again" && { isSecond: true as const }),
  };
  const sent = say("guest.code_sent", { why, minutes: CODE_MINUTES }, { asks: true });
  return {
    ...refusing({ ...visit, guest: { ...guest, code } }, sent),
    codeMail: { id: code.id, to: owner.email, orderId: visit.customerId ? undefined : guest.order?.id },
  };
}

/** A code that is still good is not sent again for a second request. */
export async function askForCode(sources: Sources, visit: Visit): Promise<Received> {
  const { code } = visit.guest;
  const isAwaited = code && code.until >= visit.ticket.receivedAt;
  return isAwaited ? refusing(visit, say("guest.code_awaited", {}, { asks: true })) : sendCode(sources, visit, "first");
}

/** Answers a message that holds a code which lets nobody in, or that is about the one that was sent. */
export async function aboutCode(sources: Sources, visit: Visit): Promise<Received | undefined> {
  const only = { ...visit, commands: [] };
  const { ticket, guest, text, verdict, customerId } = visit;
  if (ticket.code && !verdict && !customerId) return refusing(only, say("guest.code_spent", {}, { asks: true }));
  const meaning = verdict ?? (guest.code && afterCode(text));
  if (meaning === "about") return refusing(only, say("guest.code_awaited", {}, { asks: true }));
  if (meaning === "wrong") return refusing(only, say("guest.code_wrong", {}, { asks: true }));
  if (meaning === "last_guess") return refusing(only, toPerson("guest.too_many"));
  // Where two have not come, a third will not.
  if (meaning === "no_mailbox" || (meaning === "again" && guest.code?.isSecond))
    return refusing(only, toPerson("guest.no_code"));
  return meaning === "expired" || meaning === "again" ? sendCode(sources, only, meaning) : undefined;
}
