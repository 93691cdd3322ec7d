import { randomBytes } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { ChatSection } from "../../../shared/shop/sections/chat.ts";
import { Collection } from "../../../shared/store/collection.ts";
import { batched } from "../../../shared/support/batch.ts";
import { messageOf } from "../../../shared/support/errors.ts";
import { after, DAY } from "../../../shared/support/time.ts";
import type { Platform } from "../../../shared/workflow/platform.ts";
import { pastLimit } from "./limits.ts";

/** Open streams, by the gateway that holds them. */
type Held = Record<string, number>;
type Roll = Record<string, { streams: number; until: string }>;

export interface Seats {
  /** Takes a place for one stream, or throws the refusal. Gives the way to leave it. */
  take(network: string): Promise<() => void>;
  close(): Promise<void>;
}

const REPORT_EVERY_MS = 10_000;
const MISSED_REPORTS = 3;

const total = (held: Held): number => Object.values(held).reduce((sum, count) => sum + count, 0);

/**
 * Limits the open streams across gateways. Each says how many it holds, in all and for each address. Only the first
 * is renewed, and it vouches for the rest: a gateway that dies stops reporting, and all its places are free again.
 */
export function createSeats({ table, clock, log }: Platform, limit: ChatSection["limits"]["streams"]): Seats {
  const self = randomBytes(8).toString("hex");
  const kind = { name: "chat-streams", expiresAt: () => after(clock(), DAY) };
  const [rolls, addresses] = [new Collection<Roll>(table, kind), new Collection<Held>(table, kind)];
  const own = new Map<string, number>();
  const leaving = new Set<Promise<unknown>>();
  let streams = 0;
  let reported = 0;
  /** The other gateways that were alive at the last report. */
  let others: Held = {};

  const warn = (error: unknown): void => log.warn({ reason: messageOf(error) }, "open chats were not counted");

  const report = batched<void, void>(Number.POSITIVE_INFINITY, async (askers) => {
    const now = clock();
    const entry = { streams, until: after(now, MISSED_REPORTS * REPORT_EVERY_MS) };
    const alive = (roll: Roll) =>
      Object.entries(roll).filter(([id, { until }]) => id !== self && new Date(until) > now);
    const { value } = await rolls.update("all", {}, (roll) => ({ ...Object.fromEntries(alive(roll)), [self]: entry }));
    others = Object.fromEntries(alive(value).map(([id, each]) => [id, each.streams]));
    reported = entry.streams;
    return askers;
  });

  /** Straight after a report, this can tell which of an address's entries are those of live gateways. */
  const elsewhere = (held: Held): Held => Object.fromEntries(Object.entries(held).filter(([id]) => others[id]));

  async function reportAddress(network: string, keep = (held: Held): Held => held): Promise<Held> {
    const { value } = await addresses.update(network, {}, (held) => {
      const count = own.get(network) ?? 0;
      return count === (held[self] ?? 0) ? held : { ...keep(held), [self]: count };
    });
    return value;
  }

  function add(network: string, change: number): number {
    const count = (own.get(network) ?? 0) + change;
    streams += change;
    if (count > 0) own.set(network, count);
    else own.delete(network);
    return count;
  }

  const timer = setInterval(() => streams + reported > 0 && report().catch(warn), REPORT_EVERY_MS).unref();
  let isClosing = false;

  return {
    async take(network) {
      if ((own.get(network) ?? 0) >= limit.perAddress) throw pastLimit("streams", "perAddress");
      if (streams >= limit.inAll) throw pastLimit("streams", "inAll");
      const [ofAddress, ofAll] = [add(network, 1), streams];
      function leave(): void {
        add(network, -1);
        // A stop ends the streams a moment before it closes this.
        const work = nextTurn().then(() => (isClosing ? undefined : reportAddress(network).catch(warn)));
        leaving.add(work);
        void work.then(() => leaving.delete(work));
      }
      try {
        await report();
        if (ofAll + total(others) > limit.inAll) throw pastLimit("streams", "inAll");
        const held = await reportAddress(network, elsewhere);
        if (ofAddress + total(elsewhere(held)) > limit.perAddress) throw pastLimit("streams", "perAddress");
        return leave;
      } catch (error) {
        leave();
        throw error;
      }
    },

    /** One report of none frees every place, so that the visitors can go straight to another gateway. */
    async close() {
      isClosing = true;
      clearInterval(timer);
      await Promise.all(leaving);
      if (reported > 0) await report().catch(warn);
    },
  };
}
