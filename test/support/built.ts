import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../../shared/support/ids.ts";
import { once } from "../../shared/support/once.ts";
import { packagePath } from "../../shared/support/paths.ts";

const SOURCES = ["adapters", "build", "cli", "flows", "infra/local", "services", "shared"];
/** Inside the package, where the command finds its assets and LevelDB. */
const BUILDS = packagePath(".cache", "builds");
const KEPT_MS = 3_600_000;

function stateOfSources(): string {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  return digest([...files, "package-lock.json"].map((file) => [file, statSync(packagePath(file)).ctimeMs]));
}

function buildInto(folder: string): void {
  mkdirSync(BUILDS, { recursive: true });
  for (const old of readdirSync(BUILDS).map((name) => join(BUILDS, name))) {
    const made = statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - made > KEPT_MS) rmSync(old, { recursive: true, force: true });
  }
  const partial = mkdtempSync(`${folder}-`);
  execFileSync(process.execPath, ["--import", "tsx", "build/run.ts", partial], { cwd: packagePath() });
  try {
    renameSync(partial, folder);
  } catch (error) {
    // Another worker may have got there first.
    if (!existsSync(folder)) throw error;
    rmSync(partial, { recursive: true });
  }
}

const folder = once(() => {
  const path = join(BUILDS, stateOfSources());
  if (!existsSync(path)) buildInto(path);
  return path;
});

/** A program of today's sources, bundled as it is shipped. It starts in a third of the time that the sources take. */
export const built = (program: "main.js" | "child.js"): string => join(folder(), program);
