import type { Commerce, Line, Order } from "../commerce/commerce.ts";
import type { Product } from "../contracts/records.ts";
import type { Turn } from "../contracts/turn.ts";
import type { Preferences } from "../memory/memory.ts";
import type { WorkReport } from "../telemetry/work-report.ts";
import type { Command } from "./commands.ts";
import type { Dialogue } from "./dialogue.ts";

export type Catalogue = Pick<Commerce, "searchProducts" | "variantsOf">;

export interface Message {
  /** Given on a conversation's first message only. */
  subject?: string;
  body: string;
  /** The conversation so far, oldest first. The built-in reader takes only the names of goods from it. */
  turns: Turn[];
  dialogue: Dialogue;
  /** The customer's recent orders, newest first. Slots are filled from these and from nothing else. */
  orders: Order[];
  /** The customer's default address. */
  address?: string;
  /** Looks up the variants of one of their lines. Absent where the shop lets no goods be swapped. */
  variantsOf?(line: Line): Promise<Product[]>;
  /** Absent where a message is read only for what it asks, and not for the products that it names. */
  catalogue?: Catalogue;
  /** The day on which the message came, in the shop's time zone. */
  today: string;
  /** Awaited before a language model is asked. If it rejects, so does the reading. */
  beforeModel?(): Promise<void>;
  /** No model may be paid to read it. */
  withoutModels?: true;
}

export interface Reading extends WorkReport {
  /** The main request first. None means that the message was not understood. */
  commands: Command[];
  /** From 0 to 1: how often the main intent of a reading this sure is right. */
  confidence: number;
  /** The message is about an order, but a help page may answer these words too. */
  alsoGeneral?: { query: string; isQuestion: boolean };
  /** ISO 639-1, where known. */
  language?: string;
  /** What the customer said about themselves. It shapes replies, never decisions. */
  stated?: Preferences;
  /** The message is put as a question. If it was not understood, a help page may still answer it. */
  question?: string;
}

/** Spares the listing of a customer's orders, for a first message that only asks after one of them. */
export interface Shortcut {
  /** That order's number as typed, if the message looks like such a one. */
  numberIn(body: string): Promise<string | undefined>;
  /** Reads it against that order alone, with no model. Gives nothing if the others could matter after all. */
  read(message: Message): Promise<Reading | undefined>;
}

/** Turns words into commands. It decides nothing. */
export interface Reader {
  read(message: Message): Promise<Reading>;
  shortcut?: Shortcut;
}
