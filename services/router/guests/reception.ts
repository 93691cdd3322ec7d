import { flowNamed } from "../../../flows/index.ts";
import type { Commerce } from "../../../shared/commerce/commerce.ts";
import { numbered } from "../../../shared/commerce/naming.ts";
import { type Command, commandsOf, type Start } from "../../../shared/dialogue/commands.ts";
import { isAboutOrder, showsGuest } from "../../../shared/dialogue/flow.ts";
import { type Conclusion, say } from "../../../shared/findings/findings.ts";
import { addressText } from "../../../shared/findings/question.ts";
import { emailsIn } from "../../../shared/guard/redact.ts";
import { sendsCodes } from "../../../shared/shop/sections/guests.ts";
import { after, MINUTE } from "../../../shared/support/time.ts";
import { CODE_MINUTES } from "../../../shared/workflow/codes.ts";
import type { CodeMail, Guest, Typed } from "../../../shared/workflow/guests.ts";
import type { Platform } from "../../../shared/workflow/platform.ts";
import type { Ticket } from "../../../shared/workflow/ticket.ts";
import { type Access, type GuestAccess, isGeneral } from "../assign.ts";
import { afterCode } from "../reader/after-code.ts";
import { search } from "./find.ts";
import type { CodeVerdict } from "./pass.ts";
import { isChange, needsCustomer, onOrder, STATUS, waitingAfter } from "./requests.ts";
import { triesOf } from "./tries.ts";
import { isEmail, MOST_TYPED, pairsOf, remembering, typedIn } from "./typed.ts";

/** A message from someone who may not be able to have all that it asks for. */
export interface Visit {
  ticket: Ticket;
  guest: Guest;
  verdict?: CodeVerdict;
  /** Whom the envelope names, where they may be told about their own orders. */
  customerId?: string;
  access: Access;
  text: string;
  commands: Command[];
}

/** The commands to go on with, and what those that need a customer may have. */
export interface Received {
  commands: Command[];
  guest: Guest;
  access?: GuestAccess;
  codeMail?: CodeMail;
}

const LONGEST_REQUEST = 3000;

const toPerson = (kind: "guest.too_many" | "guest.no_code"): Conclusion => say(kind, {}, { handoff: "unverified" });

const isStart = (command: Command): command is Start => command.type === "start";

/** Lets guests as far in as they have proved, and asks them for the rest. docs/guests.md has the rules. */
export function createReception(platform: Platform, commerce: Commerce): (visit: Visit) => Promise<Received> {
  const { shop } = platform;

  /** The waiting request is run, so that the reply names its intent, but it gets only `refusal`. */
  function refusing({ guest, commands }: Pick<Visit, "guest" | "commands">, refusal: Conclusion): Received {
    const starts = (guest.waiting?.starts ?? [STATUS]).map((start) => onOrder(start, guest.order?.id));
    return {
      commands: [...starts, ...commands.filter((command) => isStart(command) && !needsCustomer(command))],
      guest: refusal.handoff ? { ...guest, waiting: undefined, code: undefined } : guest,
      access: { orderIds: guest.order && refusal.handoff ? [guest.order.id] : [], refusal },
    };
  }

  async function sendCode(visit: Visit, why: "first" | "again" | "expired"): Promise<Received> {
    const { ticket, guest } = visit;
    const customerId = visit.customerId ?? guest.order?.customerId;
    const owner = customerId && (await commerce.findCustomer({ id: customerId }));
    if (!owner) return refusing(visit, toPerson("guest.no_code"));
    if (!ticket.dryRun && !(await triesOf(platform, "codes", owner.id).take(ticket.id)))
      return refusing(visit, toPerson("guest.too_many"));
    const until = after(platform.clock(), CODE_MINUTES * MINUTE);
    const code = { id: ticket.id, customerId: owner.id, until, guesses: 0 };
    const sent = say("guest.code_sent", { why, minutes: CODE_MINUTES }, { asks: true });
    return {
      ...refusing({ ...visit, guest: { ...guest, code } }, sent),
      codeMail: { id: code.id, to: owner.email, orderId: visit.customerId ? undefined : guest.order?.id },
    };
  }

  /** A code that is still good is not sent again for a second request. */
  function needCode(visit: Visit): Promise<Received> | Received {
    const { code } = visit.guest;
    const isAwaited = code && code.until >= visit.ticket.receivedAt;
    return isAwaited ? refusing(visit, say("guest.code_awaited", {}, { asks: true })) : sendCode(visit, "first");
  }

  /** A message that is a code, or is about the one that was sent. */
  function aboutCode(visit: Visit): Promise<Received> | Received | undefined {
    const only = { ...visit, commands: [] };
    const meaning = visit.verdict ?? (visit.guest.code && afterCode(visit.text));
    if (meaning === "wrong") return refusing(only, say("guest.code_wrong", {}, { asks: true }));
    if (meaning === "last_guess") return refusing(only, toPerson("guest.too_many"));
    if (meaning === "no_mailbox") return refusing(only, toPerson("guest.no_code"));
    return meaning === "expired" || meaning === "again" ? sendCode(only, meaning) : undefined;
  }

  /** What the message gives towards an order. A new address is no key, and neither is the sender's own. */
  function typedBy({ ticket, guest, text, commands, customerId }: Visit): Typed {
    const { sender, trimmed, body, subject = "" } = ticket;
    const expects = guest.order || customerId ? "nothing" : guest.typed.numbers.length > 0 ? "key" : "number";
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

  /** The guest has shown these orders to be theirs, as far as a number and a key can. */
  function admit(visit: Visit, orderIds: string[], before: Guest["waiting"]): Promise<Received> | Received {
    const { guest, commands, customerId } = visit;
    const starts = guest.waiting?.starts ?? [STATUS];
    const isLookup = shop.guests.lookup && starts.every(({ flow, slots }) => showsGuest(flowNamed(flow), slots));
    // A code would make a customer someone else for the rest of the conversation.
    if (!isLookup && sendsCodes(shop) && !customerId) return needCode(visit);
    const each = starts.flatMap((start) =>
      (isLookup ? orderIds : orderIds.slice(0, 1)).map((id) => onOrder(start, id)),
    );
    return {
      commands: [...each, ...commands.filter((command) => isStart(command) && !needsCustomer(command))],
      guest: { ...guest, waiting: guest.code ? before : undefined },
      access: { orderIds, refusal: toPerson("guest.no_code"), mayLookUp: shop.guests.lookup },
    };
  }

  /** Looks for the order that the message names with what was typed before. `found` is empty unless it is new. */
  async function look(visit: Visit, fresh: Typed): Promise<{ guest: Guest; found: string[]; failure?: Conclusion }> {
    const { guest, ticket, customerId } = visit;
    if (guest.order && fresh.numbers.length === 0) return { guest, found: [] };
    const pairs = pairsOf(guest.typed, fresh);
    const { found, isBarred } = await search(platform, commerce, ticket, pairs);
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

  async function receiveStranger(visit: Visit): Promise<Received> {
    const { guest: known, commands, text, ticket } = visit;
    const starts = commandsOf(commands, "start").filter(needsCustomer);
    const asked = starts.filter((start) => known.order || !isGeneral(start));
    if (ticket.sender?.verified === false && asked.some(isChange) && !sendsCodes(shop))
      return { commands, guest: known };

    const fresh = typedBy(visit);
    const isAimless = commands.every(({ type }) => type === "confirm" || type === "stay");
    const hasTyped = fresh.numbers.length + fresh.keys.length > 0;
    const goesOn = known.waiting ? hasTyped || isAimless : isAimless && fresh.keys.some(isEmail);
    if (asked.length === 0 && !goesOn) return { commands, guest: known };

    const waiting = waitingAfter(known.waiting, asked, text.slice(0, LONGEST_REQUEST), hasTyped && !known.order);
    const { guest, found, failure } = await look({ ...visit, guest: { ...known, waiting } }, fresh);
    if (guest.order) return admit({ ...visit, guest }, found.length > 0 ? found : [guest.order.id], known.waiting);
    const given = { hasNumber: guest.typed.numbers.length > 0, hasKey: guest.typed.keys.length > 0 };
    const asking = { ...guest, waiting: waiting ?? { text: "", starts: [STATUS] } };
    return refusing({ guest: asking, commands }, failure ?? say("customer.guest", given, { asks: true }));
  }

  /** A customer may also have ordered with another address. Unless that is shown, they are served as ever. */
  async function receiveCustomer(visit: Visit): Promise<Received> {
    const { guest: known, commands, text, access } = visit;
    const starts = commandsOf(commands, "start");
    const isAnothers = ({ flow, slots: { orderRef, orderId } }: Start): boolean =>
      isAboutOrder(flowNamed(flow)) &&
      (orderRef !== undefined || (orderId !== undefined && orderId === known.order?.id));
    const asked = shop.guests.lookup ? starts.filter(isAnothers) : [];
    let guest: Guest = known.code ? known : { ...known, waiting: undefined };

    if (asked.length > 0 || (known.waiting && !known.code)) {
      const fresh = typedBy(visit);
      const waiting = waitingAfter(known.waiting, asked, "", fresh.keys.length > 0);
      const looked = await look({ ...visit, guest: { ...known, waiting } }, fresh);
      const { order } = looked.guest;
      const isMeant = order && (looked.found.length > 0 || asked.length > 0);
      if (isMeant) return admit({ ...visit, guest: looked.guest }, [order.id], undefined);
      if (looked.failure && commands.length === 0) return refusing({ ...visit, guest: looked.guest }, looked.failure);
      guest = asked.length > 0 || fresh.numbers.length > 0 ? looked.guest : guest;
    }
    const changes = starts.filter(isChange);
    if (access.verified || changes.length === 0 || !sendsCodes(shop)) return { commands, guest };
    const waiting = { text: text.slice(0, LONGEST_REQUEST), starts: starts.filter(needsCustomer) };
    return needCode({ ...visit, guest: { ...guest, order: undefined, waiting } });
  }

  return async (visit) => {
    const { guest, commands } = visit;
    const onCode = await aboutCode(visit);
    if (onCode) return onCode;
    if (guest.waiting && commands.length > 0 && commands.every(({ type }) => type === "deny" || type === "drop"))
      return { commands, guest: { ...guest, waiting: undefined, code: undefined } };
    return visit.customerId ? receiveCustomer(visit) : receiveStranger(visit);
  };
}
