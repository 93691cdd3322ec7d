import { z } from "zod";

/** docs/guests.md describes each key. */
export const GuestsSection = z.strictObject({
  lookup: z.boolean().default(false),
  codes: z.boolean().default(false),
});

interface GuestRules {
  guests: z.output<typeof GuestsSection>;
  email?: { send?: string };
}

/** A code goes by e-mail, so a shop that sends none has no codes. */
export const sendsCodes = ({ guests, email }: GuestRules): boolean => guests.codes && email?.send !== undefined;

export const servesGuests = (shop: GuestRules): boolean => shop.guests.lookup || sendsCodes(shop);
