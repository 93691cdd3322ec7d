import { flowNamed } from "../../../flows/index.ts";
import { commandsOf, type Start } from "../../../shared/dialogue/commands.ts";
import { isAboutOrder, showsGuest } from "../../../shared/dialogue/flow.ts";
import { say } from "../../../shared/findings/findings.ts";
import { sendsCodes } from "../../../shared/shop/sections/guests.ts";
import type { Guest } from "../../../shared/workflow/guests.ts";
import { isGeneral } from "../assign.ts";
import { lacksNumber } from "../reader/proof.ts";
import { aboutCode, askForCode } from "./codes.ts";
import { look, typedBy } from "./look.ts";
import { isChange, needsCustomer, onOrder, STATUS, waitingAfter, withLater } from "./requests.ts";
import { isEmail } from "./typed.ts";
import { openToAll, type Received, refusing, type Sources, toPerson, type Visit, waitingStarts } from "./visit.ts";

const LONGEST_REQUEST = 3000;

/** The guest has shown these orders to be theirs, as far as a number and a key can. */
async function admit(sources: Sources, visit: Visit, orderIds: string[], before: Guest["waiting"]): Promise<Received> {
  const { shop } = sources;
  const { guest, commands, customerId } = visit;
  const starts = waitingStarts(guest);
  const isLookup = shop.guests.lookup && starts.every(({ flow, slots }) => showsGuest(flowNamed(flow), slots));
  // A code would make a customer someone else for the rest of the conversation.
  if (!isLookup && sendsCodes(shop) && !customerId) return askForCode(sources, visit);
  const each = starts.flatMap((start) => (isLookup ? orderIds : orderIds.slice(0, 1)).map((id) => onOrder(start, id)));
  return {
    commands: [...each, ...openToAll(commands)],
    guest: { ...guest, waiting: guest.code ? before : undefined },
    access: { orderIds, refusal: toPerson("guest.no_code"), mayLookUp: shop.guests.lookup },
  };
}

async function receiveStranger(sources: Sources, visit: Visit): Promise<Received> {
  const { shop } = sources;
  const { guest: known, commands, text, ticket } = visit;
  const starts = commandsOf(commands, "start").filter(needsCustomer);
  const asked = starts.filter((start) => known.order || !isGeneral(start));
  // With no code to send, nothing that an unverified sender adds could spare them the handoff.
  if (ticket.sender?.verified === false && asked.some(isChange) && !sendsCodes(shop)) return { commands, guest: known };

  const fresh = typedBy(visit, shop);
  if (known.waiting && !known.order && fresh.numbers.length === 0 && lacksNumber(text))
    return refusing({ guest: known, commands: [] }, toPerson("guest.no_number"));
  const isAimless = commands.every(({ type }) => type === "confirm" || type === "stay");
  const hasTyped = fresh.numbers.length + fresh.keys.length > 0;
  const goesOn = known.waiting ? hasTyped || isAimless : isAimless && fresh.keys.some(isEmail);
  if (asked.length === 0 && !goesOn) return { commands, guest: known };

  const isRestated = asked.every(({ flow }) => known.waiting?.starts.some((start) => start.flow === flow));
  const waiting =
    known.waiting && isRestated && (known.order ? fresh.numbers.length === 0 : !hasTyped)
      ? withLater(known.waiting, text)
      : waitingAfter(known.waiting, asked, text.slice(0, LONGEST_REQUEST), hasTyped && !known.order);
  const { guest, found, failure } = await look(sources, { ...visit, guest: { ...known, waiting } }, fresh);
  if (guest.order)
    return admit(sources, { ...visit, guest }, found.length > 0 ? found : [guest.order.id], known.waiting);
  const given = { hasNumber: guest.typed.numbers.length > 0, hasKey: guest.typed.keys.length > 0 };
  const asking = { ...guest, waiting: waiting ?? { text: "", starts: [STATUS] } };
  return refusing({ guest: asking, commands }, failure ?? say("customer.guest", given, { asks: true }));
}

/** A customer may also have ordered with another address. Unless that is shown, they are served as ever. */
async function receiveCustomer(sources: Sources, visit: Visit): Promise<Received> {
  const { shop } = sources;
  const { guest: known, commands, text, access } = visit;
  const starts = commandsOf(commands, "start");
  const isAnothers = ({ flow, slots: { orderRef, orderId } }: Start): boolean =>
    isAboutOrder(flowNamed(flow)) && (orderRef !== undefined || (orderId !== undefined && orderId === known.order?.id));
  const asked = shop.guests.lookup ? starts.filter(isAnothers) : [];
  let guest: Guest = known.code ? known : { ...known, waiting: undefined };

  if (asked.length > 0 || (known.waiting && !known.code)) {
    const fresh = typedBy(visit, shop);
    const waiting = waitingAfter(known.waiting, asked, "", fresh.keys.length > 0);
    const looked = await look(sources, { ...visit, guest: { ...known, waiting } }, fresh);
    const { order } = looked.guest;
    const isMeant = order && (looked.found.length > 0 || asked.length > 0);
    if (isMeant) return admit(sources, { ...visit, guest: looked.guest }, [order.id], undefined);
    if (looked.failure && commands.length === 0) return refusing({ ...visit, guest: looked.guest }, looked.failure);
    guest = asked.length > 0 || fresh.numbers.length > 0 ? looked.guest : guest;
  }
  const changes = starts.filter(isChange);
  if (access.verified || changes.length === 0 || !sendsCodes(shop)) return { commands, guest };
  const waiting = { text: text.slice(0, LONGEST_REQUEST), starts: starts.filter(needsCustomer) };
  return askForCode(sources, { ...visit, guest: { ...guest, order: undefined, waiting } });
}

/** Lets guests as far in as they have proved, and asks them for the rest. docs/guests.md has the rules. */
export async function receive(sources: Sources, visit: Visit): Promise<Received> {
  const { guest, commands } = visit;
  const onCode = await aboutCode(sources, visit);
  if (onCode) return onCode;
  if (guest.waiting && commands.length > 0 && commands.every(({ type }) => type === "deny" || type === "drop"))
    return { commands, guest: { ...guest, waiting: undefined, code: undefined } };
  return visit.customerId ? receiveCustomer(sources, visit) : receiveStranger(sources, visit);
}
