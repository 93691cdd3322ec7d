import type { Reply } from "../../../shared/contracts/reply.ts";
import { MINUTE } from "../../../shared/support/time.ts";
import { accept, envelopeOf, parseTicket } from "../../../shared/workflow/intake.ts";
import type { System } from "../system.ts";
import { request } from "./client.ts";
import { type Line, RIVALRIES, SCRIPTS, SEQUELS } from "./scripts.ts";

/** Someone who writes as no customer. */
export interface Guest {
  id: string;
  sender?: { email: string; verified?: boolean };
  /** The mailbox that they can read. */
  mailbox?: string;
}

export interface Said extends Line {
  /** Travels in the ticket's metadata, since the ticket may have no id. */
  mark: string;
  /** For a guest, the customer whose orders they name. */
  customerId: string;
  guest?: Guest;
  /** The order that the text names. */
  orderId?: string;
  /** The offer whose button was pressed. */
  offerId?: string;
  /** When it was on the queue, or got its 202. */
  acceptedAt?: number;
}

/** The customers of one run. The first sends rival tickets for the same orders, in conversations of their own. */
export class Customers {
  readonly said: Said[] = [];
  private readonly system: System;
  private readonly useQueue: boolean;

  constructor(system: System, useQueue: boolean) {
    this.system = system;
    this.useQueue = useQueue;
  }

  arrive(): void {
    const { random, timeline } = this.system.world;
    const kind = random.pick(RIVALRIES);
    const rivalry = random.chance(0.65) ? kind : [random.pick(kind)];
    const rivals = random.between(2, 4);
    const together = random.pick([20, random.span(50, 2 * MINUTE)]);
    for (let index = 0; index < rivals + 6; index++) {
      const isRival = index < rivals;
      const script = random.pick(isRival ? rivalry : random.chance(0.55) ? SEQUELS : SCRIPTS);
      const customer = isRival ? 1 : random.between(1, 3);
      const conversationId = !isRival && random.chance(0.4) ? "shared" : `talk-${index}`;
      const wait = isRival ? random.between(0, together) : random.span(100, 120 * MINUTE);
      timeline.after(wait, () => this.converse(customer, conversationId, script));
    }
  }

  async converse(customer: number, conversationId: string, script: Line[], guest?: Guest): Promise<void> {
    const { random, timeline } = this.system.world;
    for (const line of script) {
      if (line.waits) await timeline.sleep(line.waits);
      const code = this.system.mailed.findLast(({ to }) => to === guest?.mailbox);
      // Only the conversation that asked for a code knows to take it out, so an owner checks which mail is theirs.
      const isOwn = code && this.system.ticket(code.id)?.conversationId === conversationId;
      const text = line.text
        .replace("CODE", isOwn ? code.code : "not here yet")
        .replace(/([$@])(\d)/, (_, whose, nth) => `#${whose === "$" ? customer : (customer % 3) + 1}0${nth}`);
      const [mark, customerId] = [`said-${this.said.length}`, `K-${customer}`];
      const offerId = line.presses && this.latestOffer(customerId, conversationId);
      const said = { ...line, mark, customerId, guest, text, orderId: /#\d+/.exec(text)?.[0], offerId };
      this.said.push(said);
      await this.send(said, conversationId);
      const pause = random.span(guest ? 30_000 : 3000, (guest ? 12 : 20) * MINUTE);
      await timeline.sleep(random.chance(guest ? 0.05 : 0.2) ? random.span(1, 1000) : pause);
    }
  }

  private latestOffer(customerId: string, conversationId: string): string {
    const replies = this.system.messaging.published.flatMap(({ type, detail }) =>
      type === "reply.ready" ? [detail as Reply] : [],
    );
    const own = replies.filter((reply) => reply.conversationId === conversationId && reply.to.id === customerId);
    return own.findLast(({ offer }) => offer)?.offer?.id ?? "none";
  }

  private async send(said: Said, conversationId: string): Promise<void> {
    const { system } = this;
    const { random, timeline, log } = system.world;
    const { mark, customerId, guest, text, offerId } = said;
    const message = offerId ? { answer: { offerId, accept: true } } : { body: text };
    const customer = guest ? guest.sender : { id: customerId };
    const ticket = { id: mark, conversationId, customer, ...message, metadata: { mark } };
    if (this.useQueue && random.chance(0.5)) {
      system.messaging.send("tickets", JSON.stringify(random.chance(0.5) ? ticket : { ...ticket, id: undefined }));
      log.info({ ticket: mark }, "queued");
    } else {
      const post = () => accept(system.platform, envelopeOf({ input: parseTicket(ticket) }));
      if (!(await request(system, `post ${mark}`, post))) return;
    }
    said.acceptedAt = timeline.now;
  }
}
