import { appendFile, mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { digest } from "../support/ids.ts";
import { cacheFolder } from "./cache-folder.ts";
import type { Embedder } from "./embedder.ts";
import { intoUnit } from "./unit.ts";

/** A line is a key and a vector. One that a crash cut short has no closing mark, and is skipped. */
const ENTRY = /^(\w+) (\S+);$/gm;

/** One byte a dimension, which moves a cosine by about a thousandth. */
function pack(vector: Float32Array): string {
  const largest = Math.max(...vector.map(Math.abs));
  return Buffer.from(Int8Array.from(vector, (value) => Math.round((value / largest) * 127)).buffer).toString("base64");
}

function unpack(packed: string): Float32Array {
  const { buffer, byteOffset, length } = Buffer.from(packed, "base64");
  return intoUnit(new Float32Array(new Int8Array(buffer, byteOffset, length)));
}

async function readEntries(files: string[]): Promise<Map<string, string>> {
  const texts = await Promise.all(files.map((file) => readFile(file, "latin1").catch(() => "")));
  return new Map(Array.from(texts.join("\n").matchAll(ENTRY), ([, key = "", packed = ""]) => [key, packed]));
}

async function append(file: string, lines: string[]): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await appendFile(file, `\n${lines.join("\n")}\n`);
}

export interface VectorCacheOptions {
  env?: NodeJS.ProcessEnv;
  /** A cache file that ships with Deskhand, read before the user's own. */
  seed?: string;
}

/**
 * The same embedder, keeping its vectors on disk under `name`. Use it for the shop's own text, never for a
 * customer's: nothing in it expires. Where the folder cannot be written, each start computes them again.
 */
export function withVectorCache(embedder: Embedder, name: string, options: VectorCacheOptions = {}): Embedder {
  const file = join(cacheFolder(options.env ?? process.env), "vectors", `${name}-${digest(embedder.id)}.txt`);
  const entries = readEntries(options.seed ? [options.seed, file] : [file]);
  return {
    id: embedder.id,
    close: () => embedder.close(),
    async embed(texts) {
      const known = await entries;
      const keys = texts.map((text) => digest(embedder.id, text));
      const missing = new Map(keys.flatMap((key, index) => (known.has(key) ? [] : [[key, texts[index] ?? ""]])));
      if (missing.size > 0) {
        const packed = (await embedder.embed([...missing.values()])).map(pack);
        const fresh = Array.from(missing.keys(), (key, index) => [key, packed[index] ?? ""] as const);
        for (const [key, vector] of fresh) known.set(key, vector);
        const lines = fresh.map(([key, vector]) => `${key} ${vector};`);
        await append(file, lines).catch(() => {});
      }
      return keys.map((key) => unpack(known.get(key) ?? ""));
    },
  };
}
