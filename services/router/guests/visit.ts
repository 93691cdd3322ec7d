import type { Commerce } from "../../../shared/commerce/commerce.ts";
import type { Command, Start } from "../../../shared/dialogue/commands.ts";
import { type Conclusion, say } from "../../../shared/findings/findings.ts";
import type { CodeMail, Guest } from "../../../shared/workflow/guests.ts";
import type { Platform } from "../../../shared/workflow/platform.ts";
import type { Ticket } from "../../../shared/workflow/ticket.ts";
import type { Access, GuestAccess } from "../assign.ts";
import type { CodeVerdict } from "./pass.ts";
import { needsCustomer, onOrder, STATUS } from "./requests.ts";

export type Sources = Platform & { commerce: Commerce };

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

export const toPerson = (kind: "guest.too_many" | "guest.no_code" | "guest.no_number"): Conclusion =>
  say(kind, {}, { handoff: "unverified" });

export const waitingStarts = ({ waiting }: Guest): Start[] => waiting?.starts ?? [STATUS];

/** What anyone may ask is answered beside whatever a guest is told. */
export const openToAll = (commands: Command[]): Command[] =>
  commands.filter((command) => command.type === "start" && !needsCustomer(command));

/** The waiting request is run, so that the reply names its intent, but it gets only `refusal`. */
export function refusing({ guest, commands }: Pick<Visit, "guest" | "commands">, refusal: Conclusion): Received {
  const starts = waitingStarts(guest).map((start) => onOrder(start, guest.order?.id));
  return {
    commands: [...starts, ...openToAll(commands)],
    guest: refusal.handoff ? { ...guest, waiting: undefined, code: undefined } : guest,
    // The person who takes over is shown the order.
    access: { orderIds: guest.order && refusal.handoff ? [guest.order.id] : [], refusal },
  };
}
