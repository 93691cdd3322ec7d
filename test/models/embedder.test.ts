import { execFile } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test, vi } from "vitest";
import { DEFAULT_MODEL, loadLocalEmbedder } from "../../adapters/models/onnx/local.ts";
import { cacheFolder } from "../../shared/embeddings/cache-folder.ts";
import { similarity } from "../../shared/embeddings/embedder.ts";
import { folderWith } from "../support/shop.ts";

async function embed(texts: string[], env = process.env): Promise<Float32Array[]> {
  const embedder = await loadLocalEmbedder({ env, notify: expect.unreachable });
  return (await embedder?.embed(texts).finally(embedder.close)) ?? [];
}

test("gives unit vectors that put like next to like, however long the text", async () => {
  const vectors = await embed([
    "my parcel is late",
    "the package was delayed",
    "a recipe for soup",
    "x ".repeat(50_000),
  ]);
  const [same = 0, like = 0, unlike = 0] = vectors.map((vector) => similarity(vector, vectors[0] ?? vector));
  expect(same).toBeCloseTo(1, 5);
  expect(like).toBeGreaterThan(unlike + 0.3);
  expect(vectors.map(({ length }) => length)).toEqual([384, 384, 384, 384]);
});

test("loads the same model from a folder", async () => {
  const fromHub = await embed(["hello"]);
  const env = { DESKHAND_EMBEDDINGS_MODEL: join(cacheFolder(process.env), "models", DEFAULT_MODEL) };
  expect(await embed(["hello"], env)).toEqual(fromHub);
});

test("names a folder whose model does not load", async () => {
  const folder = folderWith({ "tokenizer.json": "{", "tokenizer_config.json": "{", "onnx/model_quantized.onnx": "" });
  await expect(embed(["hello"], { DESKHAND_EMBEDDINGS_MODEL: folder })).rejects.toThrow(`${folder} does not load`);
});

test("goes by words once a downloaded model that used to load has been damaged", async () => {
  await embed(["hello"]);
  const env = { DESKHAND_CACHE_DIR: folderWith() };
  const folderIn = (settings: NodeJS.ProcessEnv) => join(cacheFolder(settings), "models", DEFAULT_MODEL);
  cpSync(folderIn(process.env), folderIn(env), { recursive: true });
  expect(await embed(["hello"], env)).toEqual(await embed(["hello"], env));

  writeFileSync(join(folderIn(env), "tokenizer.json"), "{");
  const notify = vi.fn();
  expect(await loadLocalEmbedder({ env, notify })).toBeUndefined();
  expect(notify.mock.calls).toEqual([[expect.stringContaining("does not load")]]);
});

test("does not keep a process alive that never closes it", async () => {
  const script = `const { loadLocalEmbedder } = await import("./adapters/models/onnx/local.ts");
    const embedder = await loadLocalEmbedder({ env: process.env, notify: console.log });
    console.log((await embedder.embed(["hello"])).length);`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--import=tsx", "--input-type=module", "-e", script]);
  expect(stdout).toBe("1\n");
});
