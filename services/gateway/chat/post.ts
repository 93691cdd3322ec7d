import { NO_TEXT } from "../../../shared/channels/channel.ts";
import { type IncomingFile, screenFile } from "../../../shared/channels/files.ts";
import type { ChatInput } from "../../../shared/contracts/chat.ts";
import { CHAT_LIMITS } from "../../../shared/contracts/chat-limits.ts";
import type { Answer } from "../../../shared/contracts/ticket.ts";
import { safeId } from "../../../shared/guard/ids.ts";
import type { ChatSection } from "../../../shared/shop/sections/chat.ts";
import type { Versioned } from "../../../shared/store/collection.ts";
import { acceptWithFiles, type FileKeeper, keepsFiles } from "../../../shared/workflow/attachments.ts";
import { hasSpentTheDay } from "../../../shared/workflow/chat.ts";
import { parseTicket } from "../../../shared/workflow/intake.ts";
import type { Ticket } from "../../../shared/workflow/ticket.ts";
import { ticketsIn } from "../../../shared/workflow/tickets.ts";
import { refusal } from "../problem.ts";
import type { Visitor } from "./door.ts";
import type { Tokens } from "./tokens.ts";
import { transcriptOf } from "./transcript.ts";

/** The words on a pressed button, which both sides are shown. They are never the client's, since nobody reads them. */
async function labelOf(keeper: FileKeeper, ticketId: string, conversationId: string, answer: Answer): Promise<string> {
  if ("accept" in answer) return answer.accept ? "Yes" : "No";
  const repeated = await ticketsIn(keeper.table).get(ticketId);
  if (repeated) return repeated.body;
  const { messages } = await transcriptOf(keeper, conversationId)();
  return messages.flatMap(({ choices = [] }) => choices).findLast(({ id }) => id === answer.choiceId)?.label ?? "";
}

function attach(keeper: FileKeeper, base64: string): { attachments: string[]; files: IncomingFile[] } {
  if (!keepsFiles(keeper)) throw refusal(409, "this shop keeps no attachments", "photo");
  const content = Buffer.from(base64, "base64");
  if (content.length > CHAT_LIMITS.photoBytes)
    throw refusal(413, `is past the limit of ${CHAT_LIMITS.photoBytes / 1024 / 1024} MB`, "photo");
  const file = screenFile(content);
  if (!("image" in file) || !file.image) throw refusal(415, "must be a JPEG, PNG, GIF or WebP image", "photo");
  return { attachments: [file.image.replace("image/", "photo.")], files: [file] };
}

/** Makes a visitor's message a ticket. Whose it is and where it belongs come from the token alone. */
export async function postMessage(
  keeper: FileKeeper,
  { chat, tokens }: { chat: ChatSection; tokens: Tokens },
  { conversationId, customer, network }: Visitor,
  { id, text, answer, photo }: ChatInput & { photo?: string },
): Promise<Versioned<Ticket>> {
  const attached = photo === undefined ? undefined : attach(keeper, photo);
  const ticketId = `chat-${tokens.keyed("ticket", conversationId, id)}`;
  const [body, hasSpent] = await Promise.all([
    answer ? labelOf(keeper, ticketId, conversationId, answer) : text || NO_TEXT,
    hasSpentTheDay(keeper, chat),
  ]);
  return acceptWithFiles(keeper, {
    input: parseTicket({ id: ticketId, conversationId, channel: "chat", customer, body, answer }),
    origin: { visitor: network, message: safeId(id) },
    ...attached,
    ...(hasSpent && { withoutModels: true }),
  });
}
