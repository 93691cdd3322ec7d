import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

const PACKAGE_FOLDER = /^[^\0].*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|notice|copying|third[-_]?party)/i;

const Manifest = z.object({
  name: z.string(),
  version: z.string(),
  license: z.string().optional(),
  author: z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]).optional(),
});

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license, author } = Manifest.parse(JSON.parse(read("package.json")));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => read(entry.name));
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled`);
  const declared = `${author ? `By ${author}. ` : ""}The package holds no text of its licence: https://spdx.org/licenses/${license}`;
  return [`## ${name} ${version}${license ? ` (${license})` : ""}`, ...(texts.length > 0 ? texts : [declared])].join(
    "\n\n",
  );
}

/** The licence and notice files of every package that these modules come from. */
export function noticesFor(modules: string[]): string {
  const folders = new Set(modules.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = new Set([...folders].map(noticeOf).sort());
  return `# The libraries in this folder\n\n${[...notices].join("\n\n")}\n`;
}
