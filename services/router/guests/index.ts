import { isDeepStrictEqual } from "node:util";
import type { Commerce, Order } from "../../../shared/commerce/commerce.ts";
import type { Command } from "../../../shared/dialogue/commands.ts";
import { type Conclusion, say } from "../../../shared/findings/findings.ts";
import { emailsIn } from "../../../shared/guard/redact.ts";
import { sendsCodes, servesGuests } from "../../../shared/shop/sections/guests.ts";
import { CODE_REMOVED } from "../../../shared/workflow/codes.ts";
import type { Conversation } from "../../../shared/workflow/conversation.ts";
import type { Guest } from "../../../shared/workflow/guests.ts";
import type { Platform } from "../../../shared/workflow/platform.ts";
import type { Plan, Ticket } from "../../../shared/workflow/ticket.ts";
import type { Access } from "../assign.ts";
import type { Identity } from "../identify.ts";
import { wordsIn } from "../reader/text/tokens.ts";
import type { Words } from "../words.ts";
import { type CodeVerdict, guestIn, judgeCode } from "./pass.ts";
import { receive } from "./reception.ts";
import { type Reread, resumed } from "./resume.ts";
import { without, withoutKeys } from "./typed.ts";
import type { Visit } from "./visit.ts";

/** Who a ticket is from, by its envelope or by a code. `guest` is absent where the shop serves no guests. */
export interface Caller extends Identity {
  byCode?: true;
  guest?: Guest;
  verdict?: CodeVerdict;
}

interface Heard extends Pick<Plan, "guest" | "codeMail"> {
  commands: Command[];
  access: Access;
  remarks: Conclusion[];
}

/** What guests change in the planning of a message. For everyone else, each step gives back what it was given. */
export interface Guests {
  callerOf(ticket: Ticket, conversation: Conversation, identity: Identity): Promise<Caller>;
  /** After a right code, the request that waited is read in the message's place. */
  wordsOf(caller: Caller, words: Words): Words;
  /** And it is read against the order that it named. */
  ordersOf(caller: Caller, orders: Order[]): Order[];
  /** A code or an e-mail address alone needs no reader. */
  isOnlyProof(caller: Caller, text: string): boolean;
  receive(
    caller: Caller,
    message: Pick<Visit, "ticket" | "access" | "text" | "commands">,
    reread: Reread,
  ): Promise<Heard>;
}

const withoutCode = (body: string): string => body.replaceAll(CODE_REMOVED, " ").trim();

export function createGuests(platform: Platform, commerce: Commerce): Guests {
  const { shop } = platform;

  return {
    async callerOf(ticket, conversation, identity) {
      if (!servesGuests(shop) || ticket.author !== "customer" || ticket.silence) return identity;
      const { guest, verdict } = judgeCode(guestIn(conversation, ticket, shop), ticket, shop);
      const { pass } = guest;
      const isValid = pass && pass.until >= ticket.receivedAt && sendsCodes(shop);
      const customer = isValid && (await commerce.findCustomer({ id: pass.customerId }));
      return customer ? { found: customer, customer, byCode: true, guest, verdict } : { ...identity, guest, verdict };
    },

    wordsOf({ guest, verdict, customer }, words) {
      if (!guest) return words;
      if (verdict === "right" && guest.waiting) return { body: guest.waiting.text, isPartial: true };
      const body = withoutCode(words.body);
      return { ...words, body: customer ? body : withoutKeys(body, guest.order === undefined) };
    },

    ordersOf: ({ guest, verdict }, orders) =>
      verdict === "right" && guest?.order ? orders.filter(({ id }) => id === guest.order?.id) : orders,

    isOnlyProof: ({ guest }, text) =>
      (guest?.waiting !== undefined || text === "") && wordsIn(without(text, emailsIn(text))).length === 0,

    async receive({ guest, verdict, byCode, customer }, { ticket, access, text, commands }, reread) {
      if (!guest || ticket.answer) return { commands, access, remarks: [] };
      if (byCode && verdict === "right") {
        const { sender, pass, expiresAt, waiting } = guest;
        const later = [...(waiting?.later ?? []), withoutCode(ticket.body)].filter((each) => wordsIn(each).length > 0);
        return {
          commands: await resumed(guest, commands, later, ticket.receivedAt, reread),
          access,
          remarks: [say("guest.verified", {})],
          guest: { sender, typed: { numbers: [], keys: [] }, pass, expiresAt },
        };
      }
      const visit = { ticket, guest, verdict, customerId: customer?.id, access, text, commands };
      const { access: granted, guest: next, ...received } = await receive({ ...platform, commerce }, visit);
      const isUnchanged = !verdict && isDeepStrictEqual(JSON.parse(JSON.stringify(next)), guest);
      return { ...received, access: { ...access, guest: granted }, remarks: [], ...(!isUnchanged && { guest: next }) };
    },
  };
}
