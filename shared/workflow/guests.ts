import type { Start } from "../dialogue/commands.ts";

/** What a sender has typed towards finding an order. A key is an e-mail address or a postcode. */
export interface Typed {
  numbers: string[];
  keys: string[];
}

/** The request that carries on once a guest is let in. Its words are read again then, against the order. */
export interface Waiting {
  text: string;
  starts: Start[];
  /** What they have said since, which may correct it. */
  later?: string[];
}

/** How far one sender of a conversation has got in showing that an order is theirs. It holds no code. */
export interface Guest {
  /** A digest of the envelope's sender, and of whether the producer vouched for them. */
  sender: string;
  typed: Typed;
  /** The order whose number and key they gave. */
  order?: { id: string; customerId: string };
  waiting?: Waiting;
  /** The code that they have been sent. `id` is the ticket that asked for it. */
  code?: { id: string; customerId: string; until: string; guesses: number; isSecond?: true };
  /** What a right code gives. */
  pass?: { customerId: string; until: string };
  expiresAt: string;
}

/** A code that the channels service is to make up and mail. */
export interface CodeMail {
  /** As in `Guest.code`. */
  id: string;
  to: string;
  orderId?: string;
}

const GUESTS_KEPT = 4;

export const withGuest = (guests: Guest[], guest: Guest, at: string): Guest[] =>
  [...guests.filter(({ sender, expiresAt }) => sender !== guest.sender && expiresAt > at), guest].slice(-GUESTS_KEPT);
