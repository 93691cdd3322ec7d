import { z } from "zod";
import { DecimalText, wholeNumber } from "../../contracts/fields.ts";

const WebAddress = z.url({ protocol: /^https?$/, error: "must be an address such as https://shop.example" });

const Origin = WebAddress.pipe(
  z
    .string()
    .refine(
      (text) => !text.includes("*") && new URL(text).href === `${new URL(text).origin}/`,
      "must be one whole origin with no path, such as https://shop.example",
    )
    .overwrite((text) => new URL(text).origin),
);

const limit = (perAddress: number, inAll: number) =>
  z.strictObject({ perAddress: wholeNumber(0).default(perAddress), inAll: wholeNumber(0).default(inAll) }).prefault({});

/** docs/chat.md describes each key. */
export const ChatSection = z.strictObject({
  origins: z.array(Origin).min(1),
  colour: z
    .string({ error: 'must be a colour in quotes, such as "#0f766e"' })
    .regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as "#0f766e"')
    .default("#1f2937"),
  welcome: z.string().trim().min(1).max(500).optional(),
  /** Buttons under the welcome, each of which sends its own words. */
  suggestions: z.array(z.string().trim().min(1).max(80)).max(6).optional(),
  /** Where each help page is on the shop's site, by its path under policies/. */
  pages: z.record(z.string(), WebAddress).default({}),
  mailAfterSeconds: wholeNumber(0).pipe(z.number().max(600)).default(60),
  modelTokensPerDay: wholeNumber(0).default(2_000_000),
  modelUsdPerDay: DecimalText.optional(),
  /** `streams` counts those that are open. The others count an hour's. */
  limits: z
    .strictObject({
      sessions: limit(60, 5000),
      messages: limit(240, 10_000),
      uploads: limit(20, 500),
      requests: limit(1200, 200_000),
      streams: limit(20, 5000),
    })
    .prefault({}),
});
export type ChatSection = z.output<typeof ChatSection>;
