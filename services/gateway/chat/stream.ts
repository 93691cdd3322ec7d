import { PassThrough, type Readable } from "node:stream";
import type { ChatView } from "../../../shared/contracts/chat.ts";
import { CHAT_LIMITS } from "../../../shared/contracts/chat-limits.ts";
import { digest } from "../../../shared/support/ids.ts";

export interface Source {
  read(): Promise<ChatView>;
  follow(wake: () => void): () => void;
  /** Hears of each view that was written. */
  sent(view: ChatView): Promise<void>;
  ended(error?: unknown): void;
  signal: AbortSignal;
  lastsMs: number;
}

/** A client that leaves this much unread is cut off. It gets the whole chat again when it comes back. */
const BACKLOG_BYTES = 256 * 1024;

/** Server-sent events: first the whole chat, and then what is new. After any fault it ends, and the client returns. */
export function streamOf({ read, follow, sent, ended, signal, lastsMs }: Source): Readable {
  const stream = new PassThrough();
  // A ticket that may still change is read again, and most often has not.
  let shown = new Set<string>();
  let lastState: string | undefined;
  let [isDue, isReading, isOver] = [false, false, false];

  function write(text: string): void {
    if (stream.writableLength > BACKLOG_BYTES) stream.destroy();
    else if (stream.writable) stream.write(text);
  }

  async function catchUp(): Promise<void> {
    isDue = true;
    if (isReading) return;
    isReading = true;
    while (isDue && !isOver) {
      isDue = false;
      const view = await read();
      const news = { ...view, messages: view.messages.filter((message) => !shown.has(digest(message))) };
      const state = JSON.stringify(view.state);
      if (isOver || (news.messages.length === 0 && state === lastState)) continue;
      [shown, lastState] = [new Set(view.messages.map((message) => digest(message))), state];
      write(`data: ${JSON.stringify(news)}\n\n`);
      await sent(news);
    }
    isReading = false;
  }

  function end(error?: unknown): void {
    if (isOver) return;
    isOver = true;
    clearInterval(heartbeat);
    clearTimeout(expiry);
    unfollow();
    stream.end();
    ended(error);
  }

  const wake = (): void => void catchUp().catch(end);
  const unfollow = follow(wake);
  // A load balancer closes a connection that is silent for a minute.
  const heartbeat = setInterval(write, CHAT_LIMITS.heartbeatSeconds * 1000, ":\n\n");
  const expiry = setTimeout(end, lastsMs);
  stream.once("close", () => end());
  signal.addEventListener("abort", () => end(), { once: true });
  if (signal.aborted) end();
  else wake();
  return stream;
}
