import type { Clock } from "../support/time.ts";

/** Longer than a hop takes, and short enough that nothing has time to expire, or to matter if it changed. */
export const KEPT_MS = 5000;
const MAX_CHARACTERS = 4_000_000;

/**
 * What one step leaves for the next, in case that runs in the same process. Whoever finds nothing reads it afresh.
 * Values are kept as JSON, so that they come back as they would from the table, and can be weighed.
 */
export class Handover {
  /** The oldest first. */
  private readonly parcels = new Map<string, { json: string; until: number }>();
  private characters = 0;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  leave(key: string, value: object): void {
    const [json, now] = [JSON.stringify(value), this.clock().getTime()];
    this.drop(key);
    if (json.length > MAX_CHARACTERS) return;
    for (const [oldest, { until }] of this.parcels) {
      if (until > now && this.characters + json.length <= MAX_CHARACTERS) break;
      this.drop(oldest);
    }
    this.parcels.set(key, { json, until: now + KEPT_MS });
    this.characters += json.length;
  }

  /** Gives a value once, so that a retry starts from what is stored. */
  take<T>(key: string): T | undefined {
    const parcel = this.parcels.get(key);
    this.drop(key);
    return parcel && parcel.until > this.clock().getTime() ? (JSON.parse(parcel.json) as T) : undefined;
  }

  private drop(key: string): void {
    this.characters -= this.parcels.get(key)?.json.length ?? 0;
    this.parcels.delete(key);
  }
}
