import type { Order } from "../../../shared/commerce/commerce.ts";
import type { StoredOrder } from "../../../shared/commerce/records.ts";
import type { Ledger, Payment } from "../../../shared/ledger/ledger.ts";
import type { NewItem } from "../../../shared/store/table.ts";
import type { Goods, Sight } from "./goods.ts";
import type { Timeline } from "./timeline.ts";

/** The moment from which a refund could not be called back: the provider had it, or it was put to the shop. */
export interface Release {
  at: number;
  /** When the worker took up its message. */
  since: number;
  /** That worker's last read of the order. What changes after it is beyond anyone. */
  sight: Sight;
}

/** Is told what one worker does. */
export interface Follower {
  read(order: Order): void;
  wrote(item: NewItem): void;
  released(refundId: string): void;
}

/** An approval that is asked for again shows the same changes. */
export const showingOf = ({ id, approval }: Pick<Payment, "id" | "approval">): string =>
  JSON.stringify([id, approval?.changes]);

/** Notes which version of an order a worker had before it at each decision. */
export class Witness {
  /** By entry. */
  readonly decidedOn = new Map<string, Sight>();
  /** By `showingOf`. */
  readonly shownOn = new Map<string, Sight>();
  /** By refund, and by exchange for its new goods. */
  readonly releases = new Map<string, Release>();
  private readonly goods: Goods;
  private readonly timeline: Timeline;

  constructor(goods: Goods, timeline: Timeline) {
    this.goods = goods;
    this.timeline = timeline;
  }

  follow(): Follower {
    const { decidedOn, shownOn, releases, timeline } = this;
    const since = timeline.now;
    let sight: Sight | undefined;
    const released = (id: string): void => {
      if (sight && !releases.has(id)) releases.set(id, { at: timeline.now, since, sight });
    };
    return {
      read: (order) => {
        sight = this.goods.sightOf(order);
      },
      released,
      wrote({ key, document }) {
        if (key.startsWith("order#"))
          for (const { id } of (JSON.parse(document) as StoredOrder).order.refunds) released(id);
        if (!key.startsWith("ledger#")) return;
        if (!sight) return;
        for (const { id, payment, dispatch } of (JSON.parse(document) as Ledger).entries) {
          if (!decidedOn.has(id)) decidedOn.set(id, sight);
          if (payment?.approval && !shownOn.has(showingOf(payment))) shownOn.set(showingOf(payment), sight);
          if (payment?.state === "requested") released(payment.id);
          if (dispatch === "left") released(id);
        }
      },
    };
  }
}
