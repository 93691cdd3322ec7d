import { randomUUID } from "node:crypto";
import { SignJWT } from "jose";
import { vi } from "vitest";
import type { ChatMessage, ChatView } from "../../shared/contracts/chat.ts";

export const CHAT_SECRET = "a-secret-for-tests-of-32-characters-or-more";

/** What a shop's server gives its page for a signed-in customer. */
export const identityOf = (claims: object, secret = CHAT_SECRET, alg = "HS256"): Promise<string> =>
  new SignJWT({ exp: Math.floor(Date.now() / 1000) + 3600, ...claims })
    .setProtectedHeader({ alg })
    .sign(Buffer.from(secret));

/** The chat's routes at one gateway, called with these headers. */
export function chatClient(url: string, headers: Record<string, string> = {}) {
  async function call(method: string, route: string, body?: object) {
    const response = await fetch(`${url}/chat/v1/${route}`, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, headers: response.headers, body: JSON.parse((await response.text()) || "null") };
  }

  /** Sends a message, and gives it as it was stored, with any reply. */
  async function send(message: object): Promise<ChatMessage[]> {
    const { status, body } = await call("POST", "messages?wait=60", { id: randomUUID(), ...message });
    if (status !== 200) throw new Error(`${status}: ${JSON.stringify(body)}`);
    return body.messages;
  }

  async function listen(query = "") {
    const over = new AbortController();
    const init = { headers: { ...headers, accept: "text/event-stream" }, signal: over.signal };
    const response = await fetch(`${url}/chat/v1/messages${query}`, init);
    let text = "";
    const write = (chunk: string) => {
      text += chunk;
    };
    const ended = response.body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
    const events = (): ChatView[] => [...text.matchAll(/^data: (.*)\n\n/gm)].map(([, json]) => JSON.parse(json));
    const find = (words: string) =>
      events()
        .flatMap(({ messages }) => messages)
        .find(({ text }) => text.includes(words)) ?? Promise.reject(new Error(`not heard: ${words}`));
    return {
      status: response.status,
      events,
      ended: ended?.catch(() => {}),
      hears: async (words: string): Promise<ChatMessage> => vi.waitFor(() => find(words), { timeout: 30_000 }),
      close: () => over.abort(),
    };
  }

  return {
    call,
    send,
    listen,
    say: (text: string) => send({ text }),
    read: async (): Promise<ChatView> => (await call("GET", "messages")).body,
    /** The same visitor at another gateway. */
    at: (other: string) => chatClient(other, headers),
  };
}

export type ChatClient = ReturnType<typeof chatClient>;

/** Starts a chat. Without claims, the visitor is anonymous. */
export async function visit(url: string, claims?: object, headers: Record<string, string> = {}): Promise<ChatClient> {
  const identity = claims && (await identityOf(claims));
  const { status, body } = await chatClient(url, headers).call("POST", "sessions", { identity });
  if (status !== 200) throw new Error(`${status}: ${JSON.stringify(body)}`);
  return chatClient(url, { ...headers, authorization: `Bearer ${body.token}` });
}
