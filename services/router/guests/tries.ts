import { Collection } from "../../../shared/store/collection.ts";
import { digest } from "../../../shared/support/ids.ts";
import { after, DAY } from "../../../shared/support/time.ts";
import type { Platform } from "../../../shared/workflow/platform.ts";

/** In any 24 hours: the wrong pairs for one order and from one sender, and the codes sent to one customer. */
export const MOST_TRIES = { order: 5, sender: 15, codes: 5 };

interface Try {
  id: string;
  at: string;
}

export interface Tries {
  /** Whether there is room for this one, which then counts. The same id counts once, so a ticket can be redelivered. */
  take(id: string): Promise<boolean>;
  giveBack(id: string): Promise<void>;
}

/** A try is counted before it is made, so a limit holds however many conversations try at once. */
export function triesOf({ table, clock }: Platform, kind: keyof typeof MOST_TRIES, whose: string): Tries {
  const all = new Collection<Try[]>(table, { name: "tries", expiresAt: () => after(clock(), DAY) });
  const key = digest(kind, whose);
  const holds = (tries: Try[], id: string): boolean => tries.some((each) => each.id === id);
  return {
    async take(id) {
      const at = clock().toISOString();
      const { value } = await all.update(key, [], (tries) => {
        const recent = tries.filter((each) => each.at > after(at, -DAY));
        return holds(recent, id) || recent.length >= MOST_TRIES[kind] ? tries : [...recent, { id, at }];
      });
      return holds(value, id);
    },
    async giveBack(id) {
      await all.update(key, [], (tries) => (holds(tries, id) ? tries.filter((each) => each.id !== id) : tries));
    },
  };
}
