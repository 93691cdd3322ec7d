import type { ChatMessage } from "../shared/contracts/chat.ts";
import { post } from "./api.ts";
import { Conversation, type Unsent } from "./conversation.ts";
import { ownerOf, type Saved, type Slot, slotIn } from "./saved.ts";

/** Which conversation this page shows: that of whoever is signed in, and the same in every tab. */
export class Chat {
  conversation: Conversation;
  onChange = (): void => {};
  /** Nothing of the earlier conversation may stay on the page, not even what was only typed. */
  onReset = (): void => {};

  #identity: string | undefined;
  #isIdentified = false;
  readonly #api: URL;
  readonly #saved: Slot<Saved>;

  constructor(api: URL) {
    const key = `deskhand-chat ${api}`;
    this.#api = api;
    this.#saved = slotIn(() => localStorage, key);
    this.conversation = this.#open();
    addEventListener("storage", (event) => (event.key ?? key) === key && this.#sync());
    // A page that comes back from the browser's history has missed those events.
    addEventListener("pageshow", () => this.#sync());
    document.addEventListener("visibilitychange", () => this.conversation.listenWhileVisible());
  }

  identify(identity: string | undefined): void {
    const isAnother = ownerOf(identity) !== ownerOf(this.#identity);
    this.#identity = identity;
    this.#isIdentified = true;
    if (!this.#own()) this.#saved.set(undefined);
    if (isAnother) this.#switchTo(this.#own()?.token);
    else this.#sync();
  }

  /** Forgets the conversation in this browser. */
  end(): void {
    if (this.#own()) this.#saved.set(undefined);
    this.#switchTo(undefined);
  }

  get unseen(): ChatMessage[] {
    const seenAt = this.#own()?.seenAt ?? "";
    return this.conversation.messages.filter(({ from, at }) => from !== "customer" && at > seenAt);
  }

  markSeen(): void {
    const [saved, unseen] = [this.#own(), this.unseen];
    const seenAt = unseen.at(-1)?.at;
    if (!saved || !seenAt) return;
    this.#saved.set({ ...saved, seenAt });
    if (unseen.some(({ unprompted }) => unprompted)) void this.conversation.confirmRead(seenAt);
  }

  #own(): Saved | undefined {
    const saved = this.#saved.get();
    return saved?.owner === ownerOf(this.#identity) ? saved : undefined;
  }

  #sync(): void {
    const token = this.#own()?.token;
    if (!this.#isIdentified) return;
    if (token === this.conversation.token) this.onChange();
    else this.#switchTo(token);
  }

  #switchTo(token: string | undefined): void {
    this.conversation.end();
    this.conversation = this.#open(token);
    this.onReset();
    this.onChange();
  }

  async #begin(signal: AbortSignal): Promise<string> {
    const identity = this.#identity;
    const { token } = await post<{ token: string }>(new URL("sessions", this.#api), { signal }, { identity });
    this.#saved.set({ token, owner: ownerOf(identity) });
    return token;
  }

  /** What they had typed starts a new conversation. A button's press meant something only in the old one. */
  #lapsed(unsent: Unsent[]): void {
    this.end();
    for (const { text, photo, answer } of unsent) if (!answer) this.conversation.send({ text, photo });
  }

  #open(token?: string): Conversation {
    const owner = {
      begin: (signal: AbortSignal) => this.#begin(signal),
      changed: () => this.onChange(),
      lapsed: (unsent: Unsent[]) => this.#lapsed(unsent),
    };
    return new Conversation(this.#api, owner, token);
  }
}
