import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { digest } from "../support/ids.ts";

const folder = new URL(".", import.meta.url);
const own = readdirSync(folder).map((name) => new URL(name, folder));
const stemmer = createRequire(import.meta.url).resolve("stemmer");

/** A digest of all the code that a training runs: this folder, and the stemmer. */
export const TRAINING_CODE: string = digest([...own, stemmer].map((file) => readFileSync(file, "utf8")));
