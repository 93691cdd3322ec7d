import { numbered } from "../../../shared/commerce/naming.ts";
import { commandsOf } from "../../../shared/dialogue/commands.ts";
import { type Conclusion, say } from "../../../shared/findings/findings.ts";
import { addressText } from "../../../shared/findings/question.ts";
import { emailsIn } from "../../../shared/guard/redact.ts";
import type { Shop } from "../../../shared/shop/shop.ts";
import type { Guest, Typed } from "../../../shared/workflow/guests.ts";
import { search } from "./find.ts";
import { MOST_TYPED, pairsOf, remembering, typedIn } from "./typed.ts";
import { type Sources, toPerson, type Visit } from "./visit.ts";

/** What the message gives towards an order. A new address is no key, and neither is the sender's own. */
export function typedBy({ ticket, guest, text, commands, customerId }: Visit, shop: Shop): Typed {
  const { sender, trimmed, body, subject = "" } = ticket;
  const expects = guest.code
    ? "code"
    : guest.order || customerId
      ? "nothing"
      : guest.typed.numbers.length > 0
        ? "key"
        : "number";
  const { numbers, keys } = typedIn(guest.waiting ? body : [subject, body].join("\n"), expects);
  const moves = guest.waiting ? [] : commandsOf(commands, "start").flatMap(({ slots }) => slots.address ?? []);
  // An address on a line of its own is taken for a signature.
  const signed = keys.length > 0 || text === "" ? [] : emailsIn(trimmed?.unread?.slice(0, 500) ?? "");
  const known = [sender?.verified && sender.email, shop.email?.address];
  const isKey = (key: string): boolean => !known.includes(key) && !moves.some((to) => addressText(to).includes(key));
  return {
    numbers: numbers.filter((number) => numbered(number, [guest.order?.id ?? ""], String).length === 0),
    keys: [...keys, ...signed.map((email) => email.toLowerCase())].filter(isKey).slice(0, MOST_TYPED),
  };
}

/** Looks for the order that the message names with what was typed before. `found` is empty unless it is new. */
export async function look(
  sources: Sources,
  visit: Visit,
  fresh: Typed,
): Promise<{ guest: Guest; found: string[]; failure?: Conclusion }> {
  const { guest, ticket, customerId } = visit;
  if (guest.order && fresh.numbers.length === 0) return { guest, found: [] };
  const pairs = pairsOf(guest.typed, fresh);
  const { found, isBarred } = await search(sources, ticket, pairs);
  const others = found.filter(({ order }) => order.customerId !== customerId);
  const [first] = others;
  const left = { ...guest, order: undefined, code: undefined };
  if (first) {
    const typed = { numbers: [], keys: [first.pair.key] };
    const order = { id: first.order.id, customerId: first.order.customerId };
    return { guest: { ...left, typed, order }, found: others.map(({ order }) => order.id) };
  }
  const failure = isBarred ? toPerson("guest.too_many") : say("guest.not_found", {}, { asks: true });
  const typed = remembering(guest.typed, fresh);
  return { guest: { ...left, typed }, found: [], ...(pairs.length > found.length && { failure }) };
}
