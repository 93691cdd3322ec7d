// Bundles the command into dist/cli, or into the folder that is named: node --import tsx build/run.ts [FOLDER]
import { chmod, rm } from "node:fs/promises";
import { join } from "node:path";
import { packagePath } from "../shared/support/paths.ts";
import { bundle } from "./bundle.ts";

const [named] = process.argv.slice(2);
const folder = named ?? packagePath("dist", "cli");
if (!named) await rm(packagePath("dist"), { recursive: true, force: true });
await bundle(folder);
await chmod(join(folder, "main.js"), 0o755);
