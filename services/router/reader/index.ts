import type { Message, Reader } from "../../../shared/dialogue/reader.ts";
import type { Embedder } from "../../../shared/embeddings/embedder.ts";
import type { Shop } from "../../../shared/shop/shop.ts";
import { trainClassifiers } from "./learning/classifier.ts";
import { lessonsFor, rankNames } from "./learning/examples.ts";
import { type BuiltinReading, read } from "./read.ts";
import { shortcutOf } from "./shortcut.ts";

export interface BuiltinReader extends Reader {
  read(message: Message): Promise<BuiltinReading>;
}

/** The reader that needs no language model. docs/understanding.md describes how it reads a message. */
export async function createBuiltinReader(shop: Shop, embedder?: Embedder): Promise<BuiltinReader> {
  const { byWords, byBoth } = await trainClassifiers(await lessonsFor(shop), embedder);
  const setting = {
    ranks: rankNames(shop),
    timeZone: shop.timeZone,
    settlesClaims: shop.claims !== undefined,
    classify: byWords,
  };
  const reader: BuiltinReader = {
    read(message) {
      if (!byBoth) return read(message, setting);
      return read(message, { ...setting, classify: byBoth, embedder }).catch(async () => ({
        ...(await read(message, setting)),
        fallbacks: ["The embedding model failed, so the message was read by its words alone."],
      }));
    },
  };
  return { ...reader, shortcut: shortcutOf(reader.read, byWords) };
}
