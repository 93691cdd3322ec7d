import { messageOf } from "../support/errors.ts";
import { dayOf } from "../support/time.ts";
import type { Platform } from "./platform.ts";
import { addUp, type Counters, countersOf, endOfKeeping, keyOfDay } from "./statistics.ts";
import type { Ticket } from "./ticket.ts";

const FLUSH_EVERY_MS = 3000;

/**
 * Counts the tickets that this process finishes. They are added up in memory and written every few seconds,
 * so that no ticket costs a request more. Gives the function that writes the rest and stops.
 */
export function keepStatistics({ table, shop, clock, log, signals }: Platform): () => Promise<void> {
  const unwritten = new Map<string, Counters>();
  const add = (day: string, counters: Counters): void =>
    void unwritten.set(day, addUp(unwritten.get(day) ?? {}, counters));

  function count(ticket: Ticket): void {
    const counters = countersOf(ticket, shop.currency);
    if (Object.keys(counters).length > 0) add(dayOf(clock(), shop.timeZone), counters);
  }

  async function write(): Promise<void> {
    const batch = [...unwritten];
    unwritten.clear();
    for (const [day, counters] of batch) {
      await table.count(keyOfDay(day), counters, endOfKeeping(day)).catch((error: unknown) => {
        add(day, counters);
        log.warn({ reason: messageOf(error) }, "statistics were not written");
      });
    }
  }

  let writing = Promise.resolve();
  const flush = (): Promise<void> => (writing = writing.then(write));
  const timer = setInterval(flush, FLUSH_EVERY_MS);
  signals.on("finished", count);

  return () => {
    clearInterval(timer);
    signals.off("finished", count);
    return flush();
  };
}
