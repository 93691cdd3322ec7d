import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { folderWith } from "../support/shop.ts";

export const run = async (cwd: string, command: string, ...args: string[]): Promise<string> =>
  (await promisify(execFile)(command, args, { cwd })).stdout;

export const TRACK = ["ask", "Can you track order ORD-001?", "--customer", "CUST-123"];

/** Installs Deskhand in an empty folder, and gives that folder. */
export async function install(spec: string): Promise<string> {
  const dir = folderWith({ "package.json": "{}" });
  await run(dir, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", spec);
  return dir;
}

export async function expectToWork(dir: string): Promise<void> {
  const deskhand = join(dir, "node_modules", ".bin", "deskhand");
  expect(await run(dir, deskhand, ...TRACK)).toContain("TRK987654321");
  expect(await run(dir, deskhand, "check")).toContain("NovaMart is in order");
  const page = readFileSync(join(dir, "node_modules", "deskhand", "dist", "console", "index.html"), "utf8");
  expect(page).toMatch(/src="\/assets\/index-.+\.js"/);
  expect(readFileSync(join(dir, "node_modules", "deskhand", "dist", "widget", "chat.js"), "utf8")).toContain(
    "chat/v1/",
  );
}
