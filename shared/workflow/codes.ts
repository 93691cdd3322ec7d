import { digitsOnly } from "../guard/check-digits.ts";
import { Collection } from "../store/collection.ts";
import { digest } from "../support/ids.ts";
import { after, DAY } from "../support/time.ts";
import { conversationsIn } from "./conversation.ts";
import type { Platform } from "./platform.ts";
import type { Ticket } from "./ticket.ts";

/** One-time codes. Only the mail that carries one ever holds it: the table has its hash, and intake takes it out. */

export const CODE_MINUTES = 15;
export const CODE_REMOVED = "[code removed]";

export interface Issued {
  /** The ticket that asked for it. */
  id: string;
  hash: string;
  at: string;
  sent?: true;
}

/** An old code is still taken out of a mail that quotes it, or of a dead letter, which SQS keeps for 14 days. */
const KEPT_FOR = 15 * DAY;

/** Each is listed twice: under its conversation, and under the mailbox that it went to, whose owner may answer the mail. */
export const codesIn = ({ table, clock }: Platform): Collection<Issued[]> =>
  new Collection<Issued[]>(table, { name: "code", expiresAt: () => after(clock(), KEPT_FOR) });

export const codesOfConversation = (conversationId: string): string => digest("conversation", conversationId);
export const codesOfMailbox = (address: string): string => digest("mailbox", address);
export const hashOf = (id: string, code: string): string => digest(id, code);

const SIX_DIGITS = /(?<!\d)(?:\d{6}|\d{3}[ -]\d{3}|\d(?: \d){5})(?!\d)/g;
/** A message of a digit too few or too many would give most of the code away. */
const MISTYPED = /^(?:\d{5}|\d{7})$/;
const candidatesIn = (text: string): string[] => [...new Set(text.match(SIX_DIGITS)?.map(digitsOnly))];

type Words = Pick<Ticket, "subject" | "body" | "trimmed" | "origin">;

function hiding({ subject, body, trimmed, origin }: Words, isHidden: (digits: string) => boolean): Words {
  const hide = (text: string): string =>
    text.replace(SIX_DIGITS, (typed) => (isHidden(digitsOnly(typed)) ? CODE_REMOVED : typed));
  const { original = "", unread = "", quoted = "", unsure = "" } = trimmed ?? {};
  return {
    subject: subject && hide(subject),
    body: hide(body),
    trimmed: trimmed && {
      ...trimmed,
      original: hide(original),
      unread: hide(unread),
      quoted: hide(quoted),
      unsure: hide(unsure),
    },
    origin: origin?.subject ? { ...origin, subject: hide(origin.subject) } : origin,
  };
}

/**
 * A customer's words without any code, and what the router needs to know of it. While a code is awaited, every
 * number that could be one goes: were only the right one taken out, a guesser would see which it is.
 */
export async function withoutCodes(
  platform: Platform,
  message: Words & Pick<Ticket, "conversationId" | "sender">,
  receivedAt: string,
): Promise<Partial<Words & Pick<Ticket, "code">>> {
  const { conversationId, sender, subject = "", body, trimmed } = message;
  const isMistyped = MISTYPED.test(body);
  if (!isMistyped && candidatesIn([subject, body, ...Object.values(trimmed ?? {})].join("\n")).length === 0) return {};
  const codes = codesIn(platform);
  const [conversation, own = [], mailed = []] = await Promise.all([
    conversationsIn(platform.table).get(conversationId),
    codes.get(codesOfConversation(conversationId)),
    sender?.email ? codes.get(codesOfMailbox(sender.email)) : undefined,
  ]);
  const issuedAs = (digits: string, among: Issued[]): Issued | undefined =>
    among.findLast(({ id, hash }) => hashOf(id, digits) === hash);
  const awaiting = conversation?.guests?.filter(({ code }) => code && code.until >= receivedAt) ?? [];
  const isOrderNumber = (digits: string): boolean =>
    awaiting.some(({ order }) => digitsOnly(order?.id ?? "") === digits);
  const isGuess = (digits: string): boolean =>
    (awaiting.length > 0 && !isOrderNumber(digits)) || issuedAs(digits, own) !== undefined;

  if (isMistyped && isGuess(body))
    return { ...hiding(message, isGuess), body: CODE_REMOVED, trimmed: undefined, code: { guesses: 1, matched: [] } };

  const guesses = candidatesIn(body).filter(isGuess);
  const matched = guesses.flatMap((digits) => issuedAs(digits, own)?.id ?? []);
  return {
    ...hiding(message, (digits) => isGuess(digits) || issuedAs(digits, mailed) !== undefined),
    ...(guesses.length > 0 && { code: { guesses: guesses.length, matched } }),
  };
}
