import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../shared/support/paths.ts";

const QUIETLY = ["--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error"];

const run = (cwd: string, command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();

/** Packs a checkout, which builds it, and installs the tarball in an empty folder. */
export function installCheckout(checkout: string, dir: string): void {
  mkdirSync(dir, { recursive: true });
  const tarball = run(checkout, "npm", "pack", "--silent", "--pack-destination", dir).split("\n").at(-1);
  writeFileSync(join(dir, "package.json"), "{}");
  run(dir, "npm", "install", ...QUIETLY, `./${tarball}`);
}

/** The same for a revision, built with its own tools. A folder that already holds that revision is used as it is. */
export function installRevision(revision: string, dir: string): void {
  const commit = run(packagePath(), "git", "rev-parse", "--verify", `${revision}^{commit}`);
  const label = join(dir, "commit.txt");
  if (existsSync(label) && readFileSync(label, "utf8").trim() === commit) return;
  if (existsSync(dir)) throw new Error(`${dir} does not hold an install of ${revision}. Name a new folder.`);

  const checkout = join(dir, "checkout");
  run(packagePath(), "git", "clone", "--quiet", "--no-checkout", ".", checkout);
  run(checkout, "git", "checkout", "--quiet", commit);
  run(checkout, "npm", "ci", "--ignore-scripts", ...QUIETLY);
  installCheckout(checkout, dir);
  rmSync(checkout, { recursive: true });
  writeFileSync(label, commit);
}

export const mebibytesOf = (dir: string): number => Number.parseInt(run(dir, "du", "-sk", "node_modules"), 10) / 1024;
