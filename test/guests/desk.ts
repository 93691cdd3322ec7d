import type { Reply } from "../../shared/contracts/reply.ts";
import { accept, envelopeOf, parseTicket } from "../../shared/workflow/intake.ts";
import { replyOf, type Ticket } from "../../shared/workflow/ticket.ts";
import { startScene } from "../faults/scene.ts";
import { RECORDS, WITH_GUESTS } from "../simulation/load/shop.ts";
import type { Setup } from "../simulation/system.ts";

/** The simulation's shop, with #102 still to ship and #101 delivered. Both are K-1's, at k1@example.org and 43201. */
export async function startDesk(rules: object = {}, setup: Partial<Setup> = {}) {
  const scene = await startScene({ ...WITH_GUESTS, ...rules }, { records: RECORDS, ...setup });
  const { system, timeline } = scene;
  let sent = 0;

  /** One sender in one conversation. Each message is answered within a minute of the simulation's time. */
  const visitor =
    (conversationId: string, envelope: object = {}, origin?: Record<string, string>) =>
    async (message: string | object): Promise<Reply & { ticket: Ticket }> => {
      const id = `g-${++sent}`;
      const words = typeof message === "string" ? { body: message } : message;
      const input = parseTicket({ id, conversationId, ...envelope, ...words });
      await Promise.all([accept(system.platform, envelopeOf({ input, origin })), timeline.run(60_000)]);
      const ticket = system.ticket(id) as Ticket;
      return { ...(replyOf(ticket) as Reply), ticket };
    };

  return {
    ...scene,
    visitor,
    code: () => system.mailed.at(-1)?.code ?? "none",
    wait: (ms: number) => Promise.all([timeline.sleep(ms), timeline.run(ms)]),
  };
}
