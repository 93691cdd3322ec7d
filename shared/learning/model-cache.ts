import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import { cacheFolder } from "../embeddings/cache-folder.ts";
import { digest } from "../support/ids.ts";
import { TRAINING_CODE } from "./training-code.ts";

/** Each edit of the examples leaves a model behind. Past this size, those unused for longest go. */
const MAX_BYTES = 256 * 1024 * 1024;
const CHECKSUM_BYTES = 4;

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function read(file: string): unknown {
  const bytes = readFileSync(file);
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  if (crc32(body) !== bytes.readUInt32LE(body.length)) return undefined;
  attempt(() => utimesSync(file, new Date(), new Date()));
  return deserialize(body);
}

/** The file appears whole or not at all, since another process may be reading it. */
function write(file: string, model: unknown): void {
  const body = serialize(model);
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(body));
  const partial = `${file}.${randomUUID()}.part`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(partial, Buffer.concat([body, checksum]));
  renameSync(partial, file);
}

function prune(folder: string): void {
  const files = readdirSync(folder).map((name) => ({ path: join(folder, name), stats: statSync(join(folder, name)) }));
  let bytes = 0;
  for (const { path, stats } of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
    bytes += stats.size;
    if (bytes > MAX_BYTES) rmSync(path, { force: true });
  }
}

/**
 * What `learn` makes of the examples, kept on disk under a digest of them and of the code in this folder, where `learn`
 * must live. So a kept model is never stale. One that is damaged, or cannot be kept, is learnt again.
 */
export function learntOnce<Examples, Model>(
  name: string,
  examples: Examples,
  learn: (examples: Examples) => Model,
): Model {
  const folder = join(cacheFolder(process.env), "classifiers");
  const file = join(folder, `${name}-${digest(TRAINING_CODE, examples)}`);
  const kept = attempt(() => read(file));
  if (kept) return kept as Model;
  const model = learn(examples);
  attempt(() => write(file, model));
  attempt(() => prune(folder));
  return model;
}
