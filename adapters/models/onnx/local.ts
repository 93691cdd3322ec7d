import { existsSync, statSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { cacheFolder } from "../../../shared/embeddings/cache-folder.ts";
import type { Embedder } from "../../../shared/embeddings/embedder.ts";
import { messageOf, UserError } from "../../../shared/support/errors.ts";
import { digest } from "../../../shared/support/ids.ts";
import { oneLine } from "../../../shared/support/text.ts";
import { download } from "./download.ts";
import { embedderOnThread } from "./thread.ts";
import type { ModelFiles } from "./worker.ts";

export const DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2";

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
const FILES = ["tokenizer_config.json", "tokenizer.json", "onnx/model_quantized.onnx"] as const;

/** The first, tiny file finds out quickly whether there is a network. */
const PATIENCE_MS = { first: 4000, later: 30_000 };

interface Surroundings {
  env: NodeJS.ProcessEnv;
  notify(line: string): void;
}

const filesIn = (folder: string): ModelFiles => ({
  config: join(folder, FILES[0]),
  tokenizer: join(folder, FILES[1]),
  weights: join(folder, FILES[2]),
});

const missingFrom = (folder: string): string[] => FILES.filter((file) => !existsSync(join(folder, file)));

async function start(id: string, folder: string): Promise<Embedder> {
  const embedder = embedderOnThread(id, filesIn(folder));
  await embedder.embed([""]).catch((error: unknown) => {
    throw new UserError(`the model in ${folder} does not load: ${messageOf(error)}`);
  });
  return embedder;
}

function fromFolder(folder: string): Promise<Embedder> {
  const missing = missingFrom(folder);
  if (missing.length > 0) throw new UserError(`DESKHAND_EMBEDDINGS_MODEL: ${folder} has no ${missing.join(", ")}`);
  const { size, mtimeMs } = statSync(filesIn(folder).weights);
  return start(`${folder}@${size}-${mtimeMs}`, folder);
}

/** Files that have loaded before will load again, so the rest of the start does not wait to see it. */
async function startDownloaded(name: string, folder: string): Promise<Embedder> {
  const proof = join(folder, "loaded.txt");
  const stamp = digest(FILES.map((file) => statSync(join(folder, file))).map(({ size, mtimeMs }) => [size, mtimeMs]));
  if ((await readFile(proof, "utf8").catch(() => "")) !== stamp) {
    const checked = await start(name, folder);
    await writeFile(proof, stamp).catch(() => {});
    return checked;
  }
  const embedder = embedderOnThread(name, filesIn(folder));
  // Should it fail after all, so does the next text, whose reader says so and goes by words.
  embedder.embed([""]).catch(() => {});
  return embedder;
}

async function fromHub(name: string, env: NodeJS.ProcessEnv): Promise<Embedder> {
  const hub = (env.HF_ENDPOINT || "https://huggingface.co").replace(/\/$/, "");
  const folder = join(cacheFolder(env), "models", name);
  for (const [index, file] of (missingFrom(folder).length > 0 ? FILES : []).entries())
    await download(`${hub}/${name}/resolve/main/${file}`, join(folder, file), PATIENCE_MS[index ? "later" : "first"]);
  return startDownloaded(name, folder);
}

/** The model that `DESKHAND_EMBEDDINGS_MODEL` names: a folder, or a name on the Hugging Face hub. */
export async function loadLocalEmbedder({ env, notify }: Surroundings): Promise<Embedder | undefined> {
  const model = env.DESKHAND_EMBEDDINGS_MODEL || DEFAULT_MODEL;
  if (!HUB_NAME.test(model) || existsSync(model)) return fromFolder(resolve(model));
  return fromHub(model, env).catch((error: unknown) => {
    const cause = oneLine(messageOf((error instanceof TypeError && error.cause) || error)) || "no connection";
    notify(`The embedding model ${model} is not available (${cause}), so Deskhand matches on words alone.`);
    return undefined;
  });
}
