import { DateTime } from "luxon";
import { memo } from "./memo.ts";

export type Clock = () => Date;

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The ISO time that lies `ms` after `from`. */
export const after = (from: Date | string, ms: number): string => new Date(new Date(from).getTime() + ms).toISOString();

/** Looking a zone's offset up is slow, and a day never begins within a minute. */
const daysIn = memo(16, (zone: string) =>
  memo(1000, (minute: number) => DateTime.fromJSDate(new Date(minute * MINUTE), { zone }).toFormat("yyyy-MM-dd")),
);

/** The calendar day, as `2026-12-25`, on which a time falls in a zone. */
export const dayOf = (time: Date | string, zone: string): string =>
  daysIn(zone)(Math.floor(new Date(time).getTime() / MINUTE));

export const addDays = (day: string, days: number): string => after(day, days * DAY).slice(0, 10);

export const daysBetween = (from: string, to: string): number => Math.round((Date.parse(to) - Date.parse(from)) / DAY);
