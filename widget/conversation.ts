import type { ChatMessage, ChatMessages, ChatState, ChatView } from "../shared/contracts/chat.ts";
import type { Answer } from "../shared/contracts/ticket.ts";
import { type Access, get, listen, pause, post, Refused } from "./api.ts";
import type { Photo } from "./photo.ts";

export interface Draft {
  /** With an answer, the words on its button. */
  text: string;
  answer?: Answer;
  photo?: Photo;
}

/** A message that the gateway has yet to store. */
export interface Unsent extends Draft {
  id: string;
  /** The status with which it was refused. */
  refused?: number;
}

export interface Owner {
  /** Gets the token for a conversation that has none yet. */
  begin(signal: AbortSignal): Promise<string>;
  changed(): void;
  /** The token opens nothing any more. */
  lapsed(unsent: Unsent[]): void;
}

const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
const statusOf = (error: unknown): number | undefined => (error instanceof Refused ? error.status : undefined);

/** One conversation as this page knows it, kept in step with the gateway over any connection. */
export class Conversation {
  token: string | undefined;
  state: ChatState = { withStaff: false, mayRate: false };
  unsent: Unsent[] = [];
  isOffline = false;
  /** The pictures of the photos that were sent from this page. */
  readonly previews = new Map<string, HTMLCanvasElement>();

  #stored = new Map<string, ChatMessage>();
  #isSending = false;
  #listening: AbortController | undefined;
  readonly #life = new AbortController();
  readonly #api: URL;
  readonly #owner: Owner;

  constructor(api: URL, owner: Owner, token?: string) {
    this.#api = api;
    this.#owner = owner;
    this.token = token;
    this.listenWhileVisible();
  }

  get messages(): ChatMessage[] {
    return [...this.#stored.values()].sort((a, b) => a.at.localeCompare(b.at));
  }

  send(draft: Draft): void {
    const id = newId();
    if (draft.photo) this.previews.set(id, draft.photo.preview);
    this.unsent.push({ ...draft, id });
    this.sendAgain();
  }

  /** Each keeps its id, so one that had arrived after all is not taken twice. */
  sendAgain(message?: Unsent): void {
    if (message) message.refused = undefined;
    this.#owner.changed();
    void this.#flush();
  }

  async tell(route: "rating" | "address", body: object): Promise<void> {
    this.state = await post<ChatState>(this.#url(route), this.#access(), body);
    this.#owner.changed();
  }

  async confirmRead(at: string): Promise<void> {
    for (let failures = 0; !this.#life.signal.aborted; await pause(failures++, this.#life.signal)) {
      try {
        return void (await post(this.#url("receipts"), this.#access(), { at }));
      } catch (error) {
        if (error instanceof Refused) return;
      }
    }
  }

  /** A hidden tab holds no connection: a browser has few to spare, and the shop a limit. */
  listenWhileVisible(): void {
    this.#listening?.abort();
    if (!this.token || document.hidden || this.#life.signal.aborted) return;
    this.#listening = new AbortController();
    void this.#listen(this.#listening.signal);
  }

  end(): void {
    this.#life.abort();
    this.#listening?.abort();
  }

  #url(route: string): URL {
    return new URL(route, this.#api);
  }

  #access(signal = this.#life.signal): Access {
    return { token: this.token, signal };
  }

  /** The stored message takes the place of what was typed, which may have held a card number. */
  #store(messages: ChatMessage[]): void {
    for (const message of messages) {
      // The answer to a POST can come after the stream's later news of it.
      if (!message.pending || !this.#stored.has(message.id)) this.#stored.set(message.id, message);
    }
    this.unsent = this.unsent.filter(({ id }) => !this.#stored.has(id));
    this.#setOffline(false);
  }

  #setOffline(isOffline: boolean): void {
    this.isOffline = isOffline;
    this.#owner.changed();
  }

  async #listen(signal: AbortSignal): Promise<void> {
    const url = this.#url("messages?receipts=true");
    for (let failures = 0; !signal.aborted; await pause(failures++, signal)) {
      let isWhole = true;
      const hear = ({ messages, state }: ChatView): void => {
        if (isWhole) this.#stored = new Map([...this.#stored].filter(([, { pending }]) => pending));
        isWhole = false;
        this.state = state;
        this.#store(messages);
      };
      const began = Date.now();
      try {
        // Where no more streams are allowed, it asks from time to time.
        await listen(url, this.#access(signal), hear).catch(async (error: unknown) =>
          statusOf(error) === 429 ? hear(await get(url, this.#access(signal))) : Promise.reject(error),
        );
      } catch (error) {
        if (signal.aborted) return;
        if (statusOf(error) === 401) return this.#owner.lapsed(this.unsent);
        if (isWhole) this.#setOffline(true);
      }
      const isAwaited = this.messages.some(({ pending }) => pending);
      if (!isWhole && Date.now() - began > 5000) failures = 0;
      else if (isAwaited) failures = Math.min(failures, 3);
    }
  }

  async #deliver({ id, text, answer, photo }: Unsent): Promise<void> {
    const isNew = !this.token;
    this.token ??= await this.#owner.begin(this.#life.signal);
    if (isNew) this.listenWhileVisible();
    const body = answer ? { id, answer } : { id, text, photo: photo?.base64 };
    const { messages } = await post<ChatMessages>(this.#url(photo ? "photos" : "messages"), this.#access(), body);
    this.unsent = this.unsent.filter((each) => each.id !== id);
    this.#store(messages);
  }

  /** One at a time, so that they arrive in the order in which they were written. */
  async #flush(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    const { signal } = this.#life;
    const next = (): Unsent | undefined => this.unsent.find(({ refused }) => !refused);
    for (let failures = 0, message = next(); message && !signal.aborted; message = next()) {
      const hadToken = this.token !== undefined;
      try {
        await this.#deliver(message);
        failures = 0;
      } catch (error) {
        if (signal.aborted) return;
        if (statusOf(error) === 401 && hadToken) return this.#owner.lapsed(this.unsent);
        message.refused = statusOf(error);
        this.#setOffline(!message.refused);
        if (!message.refused) await pause(failures++, signal);
      }
    }
    this.#isSending = false;
  }
}
