import { hash } from "node:crypto";

/** A hex digest of the parts. They are JSON-encoded, so ("ab", "c") and ("a", "bc") differ. */
export const digest = (...parts: unknown[]): string => hash("sha256", JSON.stringify(parts)).slice(0, 32);

/** No I, L, O or U, so an id survives being read aloud. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** An id for customers to read, such as `RET-7K2M9QXW4D`. The same key always gives the same id. */
export function readableId(prefix: string, key: string): string {
  const bytes = Buffer.from(digest(prefix, key), "hex").subarray(0, 10);
  return `${prefix}-${Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("")}`;
}
