import { setImmediate as settled } from "node:timers/promises";

export const START = Date.parse("2026-06-30T06:00:00.000Z");

/** Simulated time. It jumps from one scheduled thing to the next, so a week passes in milliseconds. */
export class Timeline {
  now = START;
  /** The next one last. */
  private readonly agenda: { at: number; run(): void }[] = [];

  readonly clock = (): Date => new Date(this.now);

  after(ms: number, run: () => void): void {
    const at = this.now + ms;
    this.agenda.splice(this.agenda.findLastIndex((other) => other.at > at) + 1, 0, { at, run });
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  /** Runs until nothing is scheduled, or gives false if something still is after `limit` milliseconds. */
  async run(limit: number): Promise<boolean> {
    const deadline = this.now + limit;
    for (;;) {
      // Whatever was woken runs up to its next outside call before time moves on.
      await settled();
      const next = this.agenda.at(-1);
      if (!next) return true;
      if (next.at > deadline) return false;
      this.agenda.pop();
      this.now = next.at;
      next.run();
    }
  }
}
