import { z } from "zod";
import { CHAT_LIMITS } from "./chat-limits.ts";
import { Choice, Offer } from "./reply.ts";
import { Answer, Id } from "./ticket.ts";

const MessageId = Id.describe("Names the message within its conversation. The same id again is the same message.");
const Text = z.string().trim().max(CHAT_LIMITS.textChars);

export const ChatInput = z
  .object({ id: MessageId, text: Text.optional(), answer: Answer.optional() })
  .refine(({ text, answer }) => text || answer, { path: ["text"], error: "a message needs a text or an answer" });
export type ChatInput = z.output<typeof ChatInput>;

export const PhotoInput = z.object({
  id: MessageId,
  text: Text.optional(),
  photo: z.string().min(1).describe("A JPEG, PNG, GIF or WebP image, in Base64."),
});
export type PhotoInput = z.output<typeof PhotoInput>;

export const ChatMessage = z.object({
  id: z.string().describe("On the visitor's own message, the id that they gave it."),
  from: z.enum(["customer", "deskhand", "agent"]),
  text: z.string(),
  at: z.string(),
  offer: Offer.optional(),
  choices: z.array(Choice).optional(),
  citations: z.array(z.object({ heading: z.string(), url: z.string().optional() })).optional(),
  photo: z.enum(["kept", "not_kept"]).optional(),
  pending: z.literal(true).optional().describe("Deskhand is still working on this message."),
  unprompted: z.literal(true).optional().describe("It goes by e-mail too, unless it is read in time."),
});
export type ChatMessage = z.output<typeof ChatMessage>;

export const ChatState = z.object({
  withStaff: z.boolean().describe("A person has the conversation, or is waited for."),
  address: z.enum(["wanted", "left"]).optional().describe("Of an e-mail address for the staff's answer."),
  mayRate: z.boolean(),
  helped: z.boolean().optional(),
});
export type ChatState = z.output<typeof ChatState>;

export const ChatMessages = z.object({ messages: z.array(ChatMessage) });
export type ChatMessages = z.output<typeof ChatMessages>;

export const ChatView = ChatMessages.extend({ state: ChatState });
export type ChatView = z.output<typeof ChatView>;

/** What `/chat.js` tells the widget about the shop. */
export interface WidgetSettings {
  name: string;
  colour: string;
  welcome?: string;
  suggestions: string[];
  takesPhotos: boolean;
}
