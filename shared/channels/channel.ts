import type { Reply } from "../contracts/reply.ts";
import type { TicketInput } from "../contracts/ticket.ts";
import type { Shop } from "../shop/shop.ts";
import type { IncomingFile } from "./files.ts";

/** What was left out of a message's body. */
export interface Trimmed {
  /** The start of the message as it came, for staff. */
  original: string;
  /** What was left out, less the shop's own sentences. The router looks in it for an injury, and then discards it. */
  unread?: string;
  /** The start of the history, to be held against the shop's last reply. It is discarded too. */
  quoted?: string;
  /** Sentences in or below the signature, which may be a slogan or an afterthought. */
  unsure?: string;
  /**
   * `incomplete`: the body is not all that the customer typed, or is someone else's text.
   * `resent`: the body is an earlier mail of their own, forwarded with no note.
   * `own_mail`: it stands above an earlier mail of their own.
   * `context`: it stands above a forward, or history with no visible end, and may only point at that.
   */
  doubt?: "incomplete" | "resent" | "own_mail" | "context";
}

/** A message on its way in, with what only Deskhand's own adapters may say about it. */
export interface Arrival {
  input: TicketInput;
  /** What the adapter needs in order to answer in the same thread. It comes back in `Outgoing`. */
  origin?: Record<string, string>;
  /** File names, listed for the person who takes over. */
  attachments?: string[];
  /** One for each of those names, where the shop keeps files. */
  files?: IncomingFile[];
  trimmed?: Trimmed;
  /** Why the message gets no answer, such as "automatic reply". It is stored with the outcome `ignored`. */
  silence?: string;
  /** With `silence`: a customer may have written it all the same, so it waits for a person. */
  forStaff?: true;
  /** The built-in reader and the templates serve it, since the day's spending on such senders is used up. */
  withoutModels?: true;
  /** Decide and word the reply, but change and send nothing. */
  dryRun?: boolean;
}

/** Stores a ticket. Once it resolves the ticket cannot be lost, and the same arrival again is the same ticket. */
export type Accept = (arrival: Arrival) => Promise<void>;

/** A reply on its way out. With `reply.draft` it is for staff only, and must not reach the customer. */
export interface Outgoing {
  reply: Reply;
  subject?: string;
  origin?: Record<string, string>;
  writtenAt?: string;
  /** A member of staff wrote it, or read it before it went out. */
  isFromStaff?: boolean;
}

/** The channel certainly did not take the reply, and may later. */
export class NotSent extends Error {
  override name = "NotSent";
  readonly retryAfterSeconds: number | undefined;

  constructor(message: string, retryAfterSeconds?: number) {
    super(message);
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** The channel will never take the reply: the address does not exist, or the helpdesk ticket is closed. */
export class Undeliverable extends Error {
  override name = "Undeliverable";
}

/** Carries replies to customers. The delivery worker claims each one first, so two sends never overlap. */
export interface Channel {
  /** Takes at most `SEND_TIMEOUT_MS`. An error other than `NotSent` or `Undeliverable` means the result is unknown. */
  send(outgoing: Outgoing): Promise<void>;
  /** Asked after a send of unknown result. `false` sends again; `"unknown"` leaves it to a person. */
  wasSent(outgoing: Outgoing): Promise<boolean | "unknown">;
}

export const SEND_TIMEOUT_MS = 45_000;

export type ChannelName = "email" | "zendesk" | "chat" | "webhook";

interface Source {
  author: string;
  origin?: Record<string, string>;
}

/** Any producer may call its channel "chat". Only the gateway's own chat can name a visitor. */
export const isFromWidget = ({ origin }: Pick<Source, "origin">): boolean => origin?.visitor !== undefined;

/** The adapter that delivers a reply, if the shop has switched one on. */
export function channelFor(shop: Shop, reply: Reply, source: Source): ChannelName | undefined {
  // A visitor is there for the answer to their own message, but may have left before any other.
  const mayBeMissed = isFromWidget(source) && source.author !== "customer" && !reply.draft;
  if (mayBeMissed && shop.chat && shop.email?.send) return "chat";
  if (reply.channel === "zendesk" && shop.zendesk) return "zendesk";
  if (reply.channel === "email" && shop.email?.send && !reply.draft) return "email";
  return shop.webhook ? "webhook" : undefined;
}

/** A signed call from a helpdesk to `POST /hooks/NAME`. It answers with the HTTP status to give. */
export type Hook = (request: {
  headers: Record<string, string | string[] | undefined>;
  body: Buffer;
}) => Promise<number>;

/** The body of a message that has only attachments or quoted text. */
export const NO_TEXT = "(no text)";
