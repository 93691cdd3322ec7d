import { Decimal } from "decimal.js";
import { memo } from "../support/memo.ts";

/** A decimal string with the currency's own number of places, such as `"149.99"` or, in yen, `"1500"`. */
export type Amount = string;

export const Exact = Decimal.clone({ precision: 60, rounding: Decimal.ROUND_HALF_UP });
export type Exact = Decimal;

const placesByCurrency = new Map<string, number>();

export function placesOf(currency: string): number {
  const places =
    placesByCurrency.get(currency) ??
    new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions().maximumFractionDigits ??
    2;
  placesByCurrency.set(currency, places);
  return places;
}

/** Rounds half up to the currency's minor unit. */
export const toAmount = (value: Decimal.Value, currency: string): Amount =>
  new Exact(value).toFixed(placesOf(currency));

export const sum = (values: Decimal.Value[]): Exact => Exact.sum(0, ...values);

/**
 * Splits a total in proportion to the weights. Each share is the step between two rounded running totals,
 * so the shares add up to the total exactly.
 */
export function allocate(total: Decimal.Value, weights: Decimal.Value[], currency: string): Exact[] {
  const whole = sum(weights);
  let weighed = new Exact(0);
  let given = new Exact(0);
  return weights.map((weight) => {
    weighed = weighed.plus(weight);
    const upTo = whole.isZero() ? whole : weighed.times(total).div(whole).toDecimalPlaces(placesOf(currency));
    const share = upTo.minus(given);
    given = upTo;
    return share;
  });
}

const formatsIn = memo(16, (locale: string) =>
  memo(16, (currency: string) => new Intl.NumberFormat(locale, { style: "currency", currency })),
);

export const formatMoney = (amount: Amount, currency: string, locale = "en-US"): string =>
  formatsIn(locale)(currency).format(amount as Intl.StringNumericLiteral);
