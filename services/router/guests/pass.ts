import type { Sender } from "../../../shared/contracts/ticket.ts";
import type { Shop } from "../../../shared/shop/shop.ts";
import { digest } from "../../../shared/support/ids.ts";
import { after, DAY, HOUR, MINUTE } from "../../../shared/support/time.ts";
import { CODE_MINUTES } from "../../../shared/workflow/codes.ts";
import type { Conversation } from "../../../shared/workflow/conversation.ts";
import type { Guest } from "../../../shared/workflow/guests.ts";
import type { Plan, Ticket } from "../../../shared/workflow/ticket.ts";

/** Pure: what a sender has proved so far, and what the code in their message adds to that. */

export const MOST_GUESSES = 5;

export type CodeVerdict = "right" | "wrong" | "expired" | "last_guess";

/** Whoever only claims an address gains nothing from what its proven owner did in the same conversation. */
export function guestIn({ guests = [] }: Conversation, ticket: Ticket, shop: Shop): Guest {
  const { id, email, verified } = ticket.sender ?? {};
  const sender = digest(id, email, verified).slice(0, 16);
  const known = guests.find((guest) => guest.sender === sender && guest.expiresAt > ticket.receivedAt);
  const expiresAt = after(ticket.receivedAt, shop.conversations.keepDays * DAY);
  return { sender, typed: { numbers: [], keys: [] }, ...known, expiresAt };
}

export function judgeCode(
  guest: Guest,
  { code: given, receivedAt }: Ticket,
  shop: Shop,
): { guest: Guest; verdict?: CodeVerdict } {
  const { code, ...rest } = guest;
  if (!given || !code) return { guest };
  if (receivedAt > code.until) return { guest: rest, verdict: "expired" };
  const guesses = code.guesses + given.guesses;
  // As long as the offer that follows, so that it can still be taken up.
  const pass = { customerId: code.customerId, until: after(receivedAt, shop.conversations.offerHours * HOUR) };
  if (guesses <= MOST_GUESSES && given.matched.includes(code.id)) return { guest: { ...rest, pass }, verdict: "right" };
  if (guesses >= MOST_GUESSES) return { guest: rest, verdict: "last_guess" };
  return { guest: { ...rest, code: { ...code, guesses } }, verdict: "wrong" };
}

/** From here on the ticket is the customer's own. It is still answered where it came from, if that is to be trusted. */
export const provenSender = ({ sender, channel }: Ticket, { customer }: Plan): Sender => ({
  id: customer?.id,
  email: sender?.verified || channel === "email" ? sender?.email : undefined,
  verified: true,
});

/** A draft's code is mailed when a person accepts it, so its minutes count from then. */
export function codeOfDraft({ guest, codeMail }: Plan, now: Date): Pick<Plan, "guest" | "codeMail"> {
  if (!guest?.code || !codeMail) return {};
  return { codeMail, guest: { ...guest, code: { ...guest.code, until: after(now, CODE_MINUTES * MINUTE) } } };
}
