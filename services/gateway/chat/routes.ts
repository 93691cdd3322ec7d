import type { Readable } from "node:stream";
import { z } from "zod";
import { ChatInput, ChatMessages, ChatState, ChatView, PhotoInput } from "../../../shared/contracts/chat.ts";
import { CHAT_LIMITS } from "../../../shared/contracts/chat-limits.ts";
import { LIMITS } from "../../../shared/contracts/limits.ts";
import { EmailAddress } from "../../../shared/contracts/ticket.ts";
import type { ChatSection } from "../../../shared/shop/sections/chat.ts";
import { messageOf } from "../../../shared/support/errors.ts";
import { HOUR } from "../../../shared/support/time.ts";
import type { FileKeeper } from "../../../shared/workflow/attachments.ts";
import { replyOf } from "../../../shared/workflow/ticket.ts";
import { waitForReply } from "../../../shared/workflow/wait.ts";
import { type Answer, type Call, type Route, route, Waiting } from "../route.ts";
import type { Door, Visitor } from "./door.ts";
import type { News } from "./news.ts";
import { postMessage } from "./post.ts";
import type { Seats } from "./seats.ts";
import { streamOf } from "./stream.ts";
import type { Tokens } from "./tokens.ts";
import { messagesOf, transcriptOf } from "./transcript.ts";
import { leaveAddress, markRead, rate } from "./wishes.ts";

export interface ChatParts {
  chat: ChatSection;
  tokens: Tokens;
  door: Door;
  seats: Seats;
  news: News;
}

/** Room for the longest text, all in escapes. */
const BODY_BYTES = 32 * 1024;
/** Shorter than a day, after which the table forgets whose a stream is. */
const STREAM_MS = 12 * HOUR;
const EVENTS = "text/event-stream";

const Reading = z.object({
  receipts: z
    .stringbool()
    .default(false)
    .describe("The client says what was read. Otherwise a message counts as read once it is served."),
});

export function chatRoutes(keeper: FileKeeper, parts: ChatParts): Route[] {
  const { shop, clock, log } = keeper;
  const { tokens, door, seats, news } = parts;
  const posting = { method: "POST", bodyBytes: BODY_BYTES, token: "chat" } as const;

  async function post({
    caller,
    body,
    query,
    signal,
  }: Call<z.output<typeof Waiting>, ChatInput, Visitor>): Promise<Answer<ChatMessages>> {
    const stored = await postMessage(keeper, parts, caller, body);
    news.tell(caller.conversationId);
    const { value } = await waitForReply(keeper, stored, Math.min(query.wait, LIMITS.waitSeconds), signal);
    return { status: replyOf(value) ? 200 : 202, body: { messages: messagesOf(value, shop) } };
  }

  async function show(call: Call<z.output<typeof Reading>, unknown, Visitor>): Promise<Answer<ChatView | Readable>> {
    const { conversationId, network, tokenEndsAt } = call.caller;
    const read = transcriptOf(keeper, conversationId);
    async function sent({ messages }: ChatView): Promise<void> {
      const last = messages.findLast(({ unprompted }) => unprompted);
      if (last && !call.query.receipts) await markRead(keeper, conversationId, last.at);
    }
    if (!call.headers.accept?.includes(EVENTS)) {
      const view = await read();
      return sent(view).then(() => ({ body: view }));
    }
    const leave = await seats.take(network);
    const body = streamOf({
      ...{ read, sent, signal: call.signal },
      follow: (wake) => news.follow(conversationId, wake),
      lastsMs: Math.min(tokenEndsAt - clock().getTime(), STREAM_MS),
      ended(error) {
        if (error) log.warn({ reason: messageOf(error) }, "a chat's stream was ended");
        leave();
      },
    });
    return { headers: { "content-type": EVENTS, "x-accel-buffering": "no" }, body };
  }

  /** The visitor's other tabs are told too. */
  function told(conversationId: string, state: ChatState): Answer<ChatState> {
    news.tell(conversationId);
    return { body: state };
  }

  return [
    route({
      method: "POST",
      path: "/chat/v1/sessions",
      summary: "Start a chat, and get the token that opens it",
      open: true,
      admit: door.newcomer,
      bodyBytes: BODY_BYTES,
      body: z.object({ identity: z.string().nullish().describe("A JWT from the shop's server.") }).default({}),
      response: z.object({ token: z.string() }),
      handle: async ({ body }) => ({ body: { token: await tokens.issue(body.identity ?? undefined) } }),
    }),
    route({
      ...posting,
      path: "/chat/v1/messages",
      summary: "Send a message, or press a button",
      admit: door.visitor("messages"),
      deferred: true,
      query: Waiting,
      body: ChatInput,
      response: ChatMessages,
      handle: post,
    }),
    route({
      ...posting,
      path: "/chat/v1/photos",
      summary: "Send a message with a photo",
      admit: door.uploader,
      bodyBytes: BODY_BYTES + (CHAT_LIMITS.photoBytes * 4) / 3,
      deferred: true,
      query: Waiting,
      body: PhotoInput,
      response: ChatMessages,
      handle: post,
    }),
    route({
      method: "GET",
      path: "/chat/v1/messages",
      summary: `The chat so far. With "Accept: ${EVENTS}" that is the first event, and each later one has what is new`,
      token: "chat",
      admit: door.visitor("requests"),
      streams: true,
      query: Reading,
      response: ChatView,
      handle: show,
    }),
    route({
      ...posting,
      path: "/chat/v1/receipts",
      summary: "Say that the messages up to this time were read, so that they are not mailed",
      admit: door.visitor("requests"),
      body: z.object({ at: z.iso.datetime({ precision: 3 }) }),
      response: z.object({}),
      handle: ({ caller, body }) => markRead(keeper, caller.conversationId, body.at).then(() => ({ body: {} })),
    }),
    route({
      ...posting,
      path: "/chat/v1/address",
      summary: "Leave an e-mail address for the staff's answer",
      admit: door.visitor("requests"),
      body: z.object({ email: EmailAddress }),
      response: ChatState,
      handle: async ({ caller: { conversationId: id }, body }) => told(id, await leaveAddress(keeper, id, body.email)),
    }),
    route({
      ...posting,
      path: "/chat/v1/rating",
      summary: "Say whether the chat helped. The first rating stands",
      admit: door.visitor("requests"),
      body: z.object({ helped: z.boolean() }),
      response: ChatState,
      handle: async ({ caller: { conversationId: id }, body }) => told(id, await rate(keeper, id, body.helped)),
    }),
  ];
}
