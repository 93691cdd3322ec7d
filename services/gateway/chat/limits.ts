import type { ChatSection } from "../../../shared/shop/sections/chat.ts";
import { HOUR } from "../../../shared/support/time.ts";
import type { Platform } from "../../../shared/workflow/platform.ts";
import { refusal } from "../problem.ts";

export type Counted = Exclude<keyof ChatSection["limits"], "streams">;

/** Counts one against the hour of a network address and of the whole shop, or throws the refusal. */
export type Count = (kind: Counted, network: string) => Promise<void>;

const REMEMBERED = 10_000;

export const pastLimit = (kind: keyof ChatSection["limits"], scope: "perAddress" | "inAll"): Error =>
  refusal(429, `too many for now: this is past the shop's chat.limits.${kind}.${scope}`);

/** The counters are in the table, so they hold across gateways. One that is known to be full is not asked again. */
export function hourlyLimits({ table, clock }: Platform, limits: ChatSection["limits"]): Count {
  const full = new Set<string>();

  return async (kind, network) => {
    const hour = Math.floor(clock().getTime() / HOUR);
    // The address comes first, so that what it is refused uses up nobody else's share.
    const counters = [
      ["perAddress", `rate#chat-${kind}-${hour}-${network}`],
      ["inAll", `rate#chat-${kind}-${hour}`],
    ] as const;
    for (const [scope, key] of counters) if (full.has(key)) throw pastLimit(kind, scope);
    for (const [scope, key] of counters) {
      const { used = 0 } = await table.count(key, { used: 1 }, new Date((hour + 2) * HOUR));
      if (used <= limits[kind][scope]) continue;
      if (full.size >= REMEMBERED) full.clear();
      full.add(key);
      throw pastLimit(kind, scope);
    }
  };
}
