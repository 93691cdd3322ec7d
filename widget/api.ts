import type { ChatView } from "../shared/contracts/chat.ts";
import { CHAT_LIMITS } from "../shared/contracts/chat-limits.ts";

/** The gateway has answered, and sending the same again at once would not help. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number) {
    super(`refused with ${status}`);
    this.status = status;
  }
}

export interface Access {
  token?: string;
  signal: AbortSignal;
}

/** A connection can die without a word. The gateway's heartbeat is what shows that one is alive. */
const SILENCE_MS = 2.5 * CHAT_LIMITS.heartbeatSeconds * 1000;

/** Runs a request, and gives it up once it has not called `heard` for too long. */
async function watched<T>(
  outer: AbortSignal,
  work: (signal: AbortSignal, heard: () => void) => Promise<T>,
): Promise<T> {
  outer.throwIfAborted();
  const request = new AbortController();
  const abort = (): void => request.abort();
  let timer = setTimeout(abort, SILENCE_MS);
  outer.addEventListener("abort", abort);
  try {
    const result = await work(request.signal, () => {
      clearTimeout(timer);
      timer = setTimeout(abort, SILENCE_MS);
    });
    outer.throwIfAborted();
    return result;
  } finally {
    clearTimeout(timer);
    outer.removeEventListener("abort", abort);
    abort();
  }
}

async function request(url: URL, token: string | undefined, init: RequestInit): Promise<Response> {
  const headers = { ...init.headers, ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(url, { ...init, headers, credentials: "omit" });
  if (response.ok) return response;
  throw response.status < 500 ? new Refused(response.status) : new Error(`failed with ${response.status}`);
}

export const post = <T>(url: URL, { token, signal }: Access, body: object): Promise<T> =>
  watched(signal, async (signal) => {
    const headers = { "content-type": "application/json" };
    return (await request(url, token, { method: "POST", headers, body: JSON.stringify(body), signal })).json();
  });

export const get = <T>(url: URL, { token, signal }: Access): Promise<T> =>
  watched(signal, async (signal) => (await request(url, token, { signal })).json());

/** Reads server-sent events until they end. `EventSource` cannot send a token, but in the address, which is logged. */
export const listen = (url: URL, { token, signal }: Access, hear: (view: ChatView) => void): Promise<void> =>
  watched(signal, async (signal, heard) => {
    const { body } = await request(url, token, { headers: { accept: "text/event-stream" }, signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk = await reader?.read(); chunk?.done === false && !signal.aborted; chunk = await reader?.read()) {
      heard();
      const events = (rest + chunk.value).split("\n\n");
      rest = events.pop() ?? "";
      for (const event of events) if (event.startsWith("data:")) hear(JSON.parse(event.slice(5)));
    }
  });

/** Waits longer after each failure, but not once the network is back. */
export function pause(failures: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(done, Math.min(500 * 2 ** failures, 30_000) * (0.5 + Math.random() / 2));
    function done(): void {
      clearTimeout(timer);
      removeEventListener("online", done);
      signal.removeEventListener("abort", done);
      resolve();
    }
    addEventListener("online", done);
    signal.addEventListener("abort", done);
  });
}
