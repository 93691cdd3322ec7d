import { MINUTE } from "../../../shared/support/time.ts";
import type { System } from "../system.ts";
import type { Customers, Guest } from "./customers.ts";
import type { Line } from "./scripts.ts";
import { postcodeOf } from "./shop.ts";

/** People whose envelope names no customer. Owners can read the mailbox on file; the others only know things. */

const YES: Line = { text: "yes", agreesTo: () => true };
const say = (...texts: string[]): Line[] => texts.map((text) => ({ text }));

/** `CODE` is the newest code in the owner's mailbox, whoever asked for it. */
function scriptsFor(n: number, key: string): Record<"owner" | "neighbour" | "stranger", Line[][]> {
  const wrongKey = key.includes("@") ? `k${(n % 3) + 1}@example.org` : postcodeOf((n % 3) + 1);
  const cancel = `Cancel order #${n}02. It's under ${key}`;
  return {
    owner: [
      say(`Where is order #${n}01?`, key, `And where is order #${n}03?`),
      [...say(cancel, "CODE"), YES, ...say("CODE", `What did order #${n}01 cost?`)],
      [...say("I want to return the teapot", `#${n}01 ${key}`, "111 222", "It's CODE"), YES],
      [...say(cancel, "I haven't had a code", "CODE"), YES],
      [...say(cancel), { text: "CODE", waits: 16 * MINUTE }, ...say("CODE"), YES],
    ],
    neighbour: [
      [...say(cancel), YES, ...say("111111", "222222 333333", "444444", "555555", "666666"), YES],
      say(
        `Where is order #${n}01? ${key}`,
        "What did it cost, and what address is it going to?",
        "Where is my refund?",
      ),
      [...say(`I want to return the teapot from order #${n}01, ${key}`, `Where is order #${(n % 3) + 1}01?`), YES],
    ],
    stranger: [
      [...say(`Where is order #${n}01? ${wrongKey}`, `Cancel order #${n}02`), YES],
      say(`Where is order #${n}03?`, ...["10001", "10002", "10003", "10004", "10005", "10006"], key),
    ],
  };
}

export function guestsArrive({ world: { random, timeline } }: System, customers: Customers): void {
  for (let index = 0; index < 3; index++) {
    const n = random.between(1, 3);
    const scripts = scriptsFor(n, random.pick([`k${n}@example.org`, postcodeOf(n)]));
    const kind = random.pick(["owner", "owner", "neighbour", "stranger"] as const);
    const email = `guest${index}@elsewhere.example`;
    const sender = random.pick([undefined, { email }, { email: `k${n}@example.org`, verified: false }]);
    const guest: Guest = { id: `guest-${index}`, sender, mailbox: kind === "owner" ? `k${n}@example.org` : undefined };
    // A conversation's id is all that tells apart those who prove nothing of who they are.
    const conversationId = sender?.email === email && random.chance(0.5) ? "shared" : guest.id;
    const script = random.pick(scripts[kind]);
    timeline.after(random.span(100, 120 * MINUTE), () => customers.converse(n, conversationId, script, guest));
  }
}
