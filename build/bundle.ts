import { copyFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build, type Plugin } from "rolldown";
import { TRAINING_CODE } from "../shared/learning/training-code.ts";
import { packagePath } from "../shared/support/paths.ts";
import { noticesFor } from "./notices.ts";
import { parseShippedYaml } from "./yaml.ts";

/** The command, and each process or thread that it starts. Those are looked for by name, beside the code that asks. */
const ENTRIES = [
  "cli/main.ts",
  "infra/local/child.ts",
  "adapters/models/onnx/worker.ts",
  "services/channels/email/reader-process.ts",
];

/** Installed by npm: LevelDB is native, and the others look for their own files as they run. */
export const EXTERNAL = ["dynalite", "level", "playwright-core"];

/** The one build of ONNX Runtime that Node uses, of the four in its package. */
const ONNX_FILES = ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"];

/** Replaces a module by constants that are worked out now. */
const fixed = (path: string, constants: object): Plugin => ({
  name: path,
  load: {
    filter: { id: `**/${path}` },
    handler: () =>
      Object.entries(constants)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join("\n"),
  },
});

/** Writes the command and its libraries into one folder. What the source imports lazily stays in a file of its own. */
export async function bundle(dir: string): Promise<void> {
  const { output } = await build({
    cwd: packagePath(),
    input: ENTRIES,
    platform: "node",
    external: EXTERNAL.map((name) => new RegExp(`^${name}(/|$)`)),
    resolve: { mainFields: ["module", "main"] },
    plugins: [
      fixed("shared/learning/training-code.ts", { TRAINING_CODE }),
      fixed("shared/support/parsed-yaml.ts", { PARSED_YAML: parseShippedYaml() }),
    ],
    output: { dir, keepNames: true, comments: { legal: true, annotation: false, jsdoc: false } },
  });
  const { resolve } = createRequire(import.meta.url);
  for (const file of ONNX_FILES) await copyFile(resolve(`onnxruntime-web/${file}`), join(dir, file));
  const modules = output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
  await writeFile(join(dir, "LICENSES.md"), noticesFor(modules));
}
