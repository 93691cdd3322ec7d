import type { Overview } from "../contracts/console.ts";
import { Intent, Outcome } from "../contracts/reply.ts";
import { Exact, placesOf, toAmount } from "../money/money.ts";
import { addDays, after, DAY, dayOf } from "../support/time.ts";
import type { Platform } from "./platform.ts";
import type { Ticket } from "./ticket.ts";

/** Whole numbers by name. Money is counted in the currency's minor unit, and model cost in billionths of a dollar. */
export type Counters = Record<string, number>;

const REPLY_MS = [250, 500, 1000, 2000, 5000, 15_000, 60_000];
const BILLION = 1e9;
const KEPT_DAYS = 400;

export const keyOfDay = (day: string): string => `statistics#${day}`;
export const endOfKeeping = (day: string): Date => new Date(after(day, KEPT_DAYS * DAY));
export const nanoDollars = (usd: string): number => new Exact(usd).times(BILLION).round().toNumber();

const replyCounter = (upToMs: number | undefined): string => `reply.${upToMs ?? "later"}`;
const minorUnits = (currency: string): number => 10 ** placesOf(currency);

export function addUp(...parts: Counters[]): Counters {
  const totals: Counters = {};
  for (const [name, by] of parts.flatMap((part) => Object.entries(part))) totals[name] = (totals[name] ?? 0) + by;
  return totals;
}

/** What a finished ticket adds to its day. Only a customer's message is volume, and a dry run is nothing. */
export function countersOf({ steps, author, dryRun, receivedAt }: Ticket, currency: string): Counters {
  if (!steps.communication || dryRun) return {};
  const { outcome, intents, actions, usage } = steps.communication.reply;
  const ms = Date.parse(steps.communication.finishedAt) - Date.parse(receivedAt);
  const paid = actions.filter(({ type, status }) => type === "refund" && status === "paid");
  const answered = [
    ...intents.map((intent) => `intent.${intent}`),
    replyCounter(REPLY_MS.find((upToMs) => ms <= upToMs)),
  ];
  const volume = author === "customer" ? [`outcome.${outcome}`, ...(outcome === "ignored" ? [] : answered)] : [];
  const cost = nanoDollars(usage.costUsd ?? "0");
  return addUp(
    Object.fromEntries(volume.map((name) => [name, 1])),
    ...paid.map(({ amount = 0 }) => ({
      refunds: 1,
      refunded: new Exact(amount).times(minorUnits(currency)).toNumber(),
    })),
    usage.modelCalls > 0 ? { modelCalls: usage.modelCalls, modelCost: cost } : {},
  );
}

export async function countRating({ table, shop, clock }: Platform, helped: boolean): Promise<void> {
  const day = dayOf(clock(), shop.timeZone);
  await table.count(keyOfDay(day), { [helped ? "rating.helped" : "rating.notHelped"]: 1 }, endOfKeeping(day));
}

const tally = <Name extends string>(counters: Counters, kind: string, names: Name[]): Record<Name, number> =>
  Object.fromEntries(names.map((name) => [name, counters[`${kind}.${name}`] ?? 0])) as Record<Name, number>;

/** The last days in the shop's time zone, oldest first, today included. */
export function lastDays({ clock, shop }: Platform, count: number): string[] {
  const today = dayOf(clock(), shop.timeZone);
  return Array.from({ length: count }, (_, index) => addDays(today, index + 1 - count));
}

/** Reads one item for each day, however many tickets there were. */
export async function readOverview(platform: Platform, dayCount: number): Promise<Overview> {
  const { table, shop } = platform;
  const days = await Promise.all(
    lastDays(platform, dayCount).map(async (day) => ({ day, counters: await table.counters(keyOfDay(day)) })),
  );
  const totals = addUp(...days.map(({ counters }) => counters));
  const money = ({ refunded = 0 }: Counters): string =>
    toAmount(new Exact(refunded).div(minorUnits(shop.currency)), shop.currency);
  return {
    days: days.map(({ day, counters }) => ({
      day,
      outcomes: tally(counters, "outcome", Outcome.options),
      refunded: money(counters),
    })),
    outcomes: tally(totals, "outcome", Outcome.options),
    intents: tally(totals, "intent", Intent.options),
    replyTimes: [...REPLY_MS, undefined].map((upToMs) => ({ upToMs, replies: totals[replyCounter(upToMs)] ?? 0 })),
    refunds: totals.refunds ?? 0,
    refunded: money(totals),
    modelCalls: totals.modelCalls ?? 0,
    modelCostUsd: new Exact(totals.modelCost ?? 0).div(BILLION).toFixed(),
    ratings: shop.chat && tally(totals, "rating", ["helped", "notHelped"]),
  };
}
