import type { Address } from "../../shared/findings/question.ts";
import { once } from "../../shared/support/once.ts";
import { fold } from "../../shared/support/text.ts";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Each country's English names, with its code. Retired codes would hide the ones that replaced them. */
const countries = once(() => {
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
    (code) => new Intl.Locale(`en-${code}`).region === code,
  );
  const styles = (["long", "short"] as const).map(
    (style) => new Intl.DisplayNames("en", { type: "region", style, fallback: "none" }),
  );
  return new Map(codes.flatMap((code) => styles.map((names) => [fold(names.of(code) ?? code), code] as const)));
});

/** Two letters alone are more often a state than a country. */
const countryOf = (part = ""): string | undefined =>
  part.trim().length > 2 ? countries().get(fold(part.trim())) : undefined;

/** Whether a new address names another country than the order's. Shipping, duty and tax were paid for that one. */
export function isAbroad({ parts }: Address, current: string | undefined, locale: string): boolean {
  const to = countryOf(parts.at(-1)?.text);
  const from = countryOf(current?.split(",").at(-1)) ?? new Intl.Locale(locale).region;
  return to !== undefined && to !== from;
}
