import type { Trimmed } from "../../shared/channels/channel.ts";
import { besideTitles, withoutSignature } from "../../shared/channels/signature.ts";
import { fold, oneLine } from "../../shared/support/text.ts";
import type { Thread } from "../../shared/workflow/conversation.ts";
import type { Ticket } from "../../shared/workflow/ticket.ts";

/** The words of a message that are read, and what is known of the rest. */
export interface Words extends Partial<Trimmed> {
  subject?: string;
  body: string;
  /** Something was passed over that the customer may have meant, so no change is made without an offer. */
  isPartial: boolean;
}

/** A first name alone on the last line is a signature only to someone who knows the writer's name. */
function withoutName(body: string, writer = ""): string {
  const end = body.lastIndexOf("\n");
  const last = fold(body.slice(end + 1).trim());
  return end > 0 && [writer, writer.split(" ")[0] ?? ""].some((name) => fold(name) === last)
    ? body.slice(0, end).trim()
    : body;
}

/** Mail comes trimmed. A helpdesk or a web form passes signatures on, so they are taken off here. */
export function wordsOf(
  { subject: given, body: signed, trimmed }: Ticket,
  { turns }: Pick<Thread, "turns">,
  writer?: string,
): Words {
  // A reply repeats the subject of the first message, which must not be acted on again.
  const subject = turns.length === 0 || !signed ? given : undefined;
  const body = withoutName(signed, writer);
  if (trimmed) return { ...trimmed, subject, body, isPartial: trimmed.doubt === "resent" || Boolean(trimmed.unsure) };
  const { kept, dropped, unsure } = withoutSignature(body.split("\n").map(oneLine), writer);
  if (kept.length === 0 || dropped.length === 0) return { subject, body, isPartial: false };
  const isPartial = dropped.length > 1 || unsure.length > 0;
  return {
    subject,
    body: kept.join("\n"),
    unread: besideTitles(dropped).join("\n"),
    unsure: unsure.join("\n"),
    isPartial,
  };
}
