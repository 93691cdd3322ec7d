import type { Shop } from "../../shared/shop/shop.ts";
import type { Imported } from "./source.ts";

const PROBLEMS_SHOWN = 100;

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** What an operator may have to know about a record that was stored, and whether it holds for this one. */
type Caveats = Record<string, unknown>;

const productCaveats = ({ product, exported }: Imported & { kind: "product" }): Caveats => ({
  "no place in the online store (draft, archived, unlisted or unpublished), so it is not offered":
    exported && !exported.isOnSale,
  "no SKU of its own, so its name serves as one": exported?.isOnSale && exported.standIn === product.sku,
  "no quantity in the file, so the stored one stays; without one it counts as in stock":
    exported?.isOnSale && exported.lacks.stock,
});

function orderCaveats({ order, exported }: Imported & { kind: "order" }, { returns, shipping }: Shop): Caveats {
  const byCategory = returns.excludedCategories.length + Object.keys(returns.categoryWindowDays).length > 0;
  return {
    "no delivery date, so the return window is counted from shipping, in the customer's favour":
      order.status === "shipped" && !order.deliveredAt && returns.countFrom === "delivery",
    "no way to show that it has arrived, so it counts as late after shipping.deliveryDays; unset that rule":
      exported && order.status === "shipped" && shipping?.deliveryDays,
    "no e-mail address, so no customer can ask about it": exported && !exported.email,
    "an item without a category, which the category rules cannot reach; import products first to give it one":
      byCategory && exported && order.items.some((line) => !line.category),
  };
}

function caveatsOf(record: Imported & { kind: "order" | "product" }, shop: Shop): string[] {
  const caveats = record.kind === "order" ? orderCaveats(record, shop) : productCaveats(record);
  return Object.entries(caveats).flatMap(([caveat, holds]) => (holds ? [caveat] : []));
}

/** Counts what was and was not stored, and puts it into words. */
export class Report {
  private readonly shop: Shop;
  private readonly stored = new Map<string, number>();
  private readonly caveats = { product: new Map<string, number>(), order: new Map<string, number>() };
  private readonly problems: string[] = [];
  private refused = 0;
  private unreachable = 0;

  constructor(shop: Shop) {
    this.shop = shop;
  }

  add(record: Imported | undefined): void {
    const count = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);
    if (!record) this.unreachable++;
    else {
      count(this.stored, record.kind);
      if (record.kind === "customer") return;
      for (const caveat of caveatsOf(record, this.shop)) count(this.caveats[record.kind], caveat);
    }
  }

  refuse(place: string, cause: string): void {
    if (++this.refused <= PROBLEMS_SHOWN) this.problems.push(`${place}: ${cause}`);
  }

  get summary(): string {
    const kinds = [...this.stored].sort().map(([kind, count]) => counted(count, kind));
    return [
      kinds.length > 0 ? `Stored ${new Intl.ListFormat("en").format(kinds)}.` : "Nothing was stored.",
      ...Object.entries(this.caveats).flatMap(([kind, counts]) =>
        [...counts].sort().map(([caveat, count]) => `${counted(count, kind)} with ${caveat}.`),
      ),
      ...(this.unreachable ? [`Left out ${counted(this.unreachable, "customer")} with no e-mail address.`] : []),
    ].join("\n");
  }

  /** Absent when no record was wrong. */
  get failure(): string | undefined {
    if (this.refused === 0) return undefined;
    const more = this.refused > PROBLEMS_SHOWN ? [`… and ${this.refused - PROBLEMS_SHOWN} more`] : [];
    const verdict = `Not stored: ${counted(this.refused, "record")}. Correct the file and import it again; nothing is doubled.`;
    return [...this.problems, ...more, verdict].join("\n");
  }
}
