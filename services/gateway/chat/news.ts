import { messageOf } from "../../../shared/support/errors.ts";
import { CHAT_NEWS, newsSlotOf } from "../../../shared/workflow/chat.ts";
import type { Platform } from "../../../shared/workflow/platform.ts";
import type { Ticket } from "../../../shared/workflow/ticket.ts";

const POLL_MS = 500;

export interface News {
  /** Calls `wake` whenever the conversation may have changed, until the function that it gives is called. */
  follow(conversationId: string, wake: () => void): () => void;
  /** For a change that this process has made. */
  tell(conversationId: string): void;
  close(): void;
}

/** Hears of this process's replies at once, and of the others' by reading one item, however many chats are open. */
export function watchNews({ table, signals, log }: Platform): News {
  const followers = new Map<string, Set<{ conversationId: string; wake(): void }>>();
  let known: Record<string, number> = {};
  let isPolling = false;

  async function poll(): Promise<void> {
    if (isPolling || followers.size === 0) return;
    isPolling = true;
    try {
      const counters = await table.counters(CHAT_NEWS);
      for (const [slot, inSlot] of followers) if (counters[slot] !== known[slot]) for (const { wake } of inSlot) wake();
      known = counters;
    } catch (error) {
      log.warn({ reason: messageOf(error) }, "the chats' news could not be read");
    }
    isPolling = false;
  }

  function tell(conversationId: string): void {
    if (followers.size === 0) return;
    for (const each of followers.get(newsSlotOf(conversationId)) ?? [])
      if (each.conversationId === conversationId) each.wake();
  }

  const onFinished = ({ conversationId }: Ticket): void => tell(conversationId);
  const timer = setInterval(poll, POLL_MS).unref();
  signals.on("finished", onFinished);

  return {
    tell,
    follow(conversationId, wake) {
      const [slot, follower] = [newsSlotOf(conversationId), { conversationId, wake }];
      const inSlot = followers.get(slot) ?? new Set();
      followers.set(slot, inSlot.add(follower));
      return () => {
        if (inSlot.delete(follower) && inSlot.size === 0) followers.delete(slot);
      };
    },
    close() {
      clearInterval(timer);
      signals.off("finished", onFinished);
    },
  };
}
