import { QUEUE_NAMES, RETENTION_SECONDS } from "../../shared/messaging/topology.ts";
import { type Message, messagesOn, type Queue, SqsStore, type Stores, takeOff } from "./fauxqs.ts";
import { type Journal, openJournal } from "./journal.ts";
import { nameOf, type Place, type Saved, toSaved } from "./saved-message.ts";

export interface Queues {
  stores: Stores;
  /** Resolves once every send and delete so far is on disk. */
  written(): Promise<void>;
  /** Removes the messages with such a body, whether waiting, delayed, in flight or dead, and gives their number. */
  discard(unwanted: (body: string) => boolean): Promise<number>;
  compact(): Promise<void>;
}

const PLACES = new Map(
  QUEUE_NAMES.flatMap((queue) => [false, true].map((dead) => [nameOf({ queue, dead }), { queue, dead }] as const)),
);

/** fauxqs serves its queues from memory. With a folder, Deskhand's own are also kept there, and filled from it. */
export async function openQueues(path: string | undefined): Promise<Queues> {
  const sqsStore = new SqsStore();
  const journal = path ? await openJournal<Saved>(path) : undefined;
  const keys = new WeakMap<Message, string>();

  function unsave(message: Message | undefined): void {
    const key = message && keys.get(message);
    if (key) journal?.delete(key);
  }

  async function restore(from: Journal<Saved>): Promise<Map<string, Message[]>> {
    const restored = new Map([...PLACES.keys()].map((name) => [name, [] as Message[]]));
    const expired = Date.now() - RETENTION_SECONDS * 1000;
    for await (const [key, saved] of from.rows()) {
      const { messageId, sentTimestamp, delayUntil, body, messageAttributes } = saved;
      const message = { ...SqsStore.createMessage(body, messageAttributes), messageId, sentTimestamp, delayUntil };
      keys.set(message, key);
      if (sentTimestamp < expired) unsave(message);
      else restored.get(nameOf(saved))?.push(message);
    }
    return restored;
  }

  function keep(queue: Queue, place: Place, to: Journal<Saved>): void {
    const [enqueue, remove, purge] = [
      queue.enqueue.bind(queue),
      queue.deleteMessage.bind(queue),
      queue.purge.bind(queue),
    ];
    queue.enqueue = (message) => {
      const saved = toSaved(place, message);
      if (saved) {
        // One that SQS itself moves to a dead-letter queue has a row already.
        const key = keys.get(message) ?? to.newKey();
        keys.set(message, key);
        to.put(key, saved);
      }
      enqueue(message);
    };
    queue.deleteMessage = (handle) => {
      unsave(queue.inflightMessages.get(handle)?.message);
      return remove(handle);
    };
    queue.purge = () => {
      messagesOn(queue).forEach(unsave);
      purge();
    };
  }

  if (journal) {
    const restored = await restore(journal);
    const create = sqsStore.createQueue.bind(sqsStore);
    sqsStore.createQueue = (...settings) => {
      const queue = create(...settings);
      for (const message of restored.get(queue.name)?.splice(0) ?? []) queue.enqueue(message);
      const place = PLACES.get(queue.name);
      if (place) keep(queue, place, journal);
      return queue;
    };
  }

  const written = async (): Promise<void> => journal?.written();
  return {
    // fauxqs makes the stores that it is not given.
    stores: { sqsStore } as Stores,
    written,
    async discard(unwanted) {
      let count = 0;
      for (const queue of sqsStore.listQueues().filter(({ name }) => PLACES.has(name))) {
        const gone = new Set(messagesOn(queue).filter(({ body }) => unwanted(body)));
        takeOff(queue, gone);
        gone.forEach(unsave);
        count += gone.size;
      }
      await written();
      return count;
    },
    compact: async () => journal?.compact(),
  };
}
