import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { packagePath } from "../../shared/support/paths.ts";
import { folderWith } from "../support/shop.ts";

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

function tarball(): string {
  const dir = folderWith();
  const name = run(packagePath(), "npm", "pack", "--silent", "--pack-destination", dir).trim().split("\n").at(-1);
  return join(dir, name ?? "");
}

test.each([
  ["npm pack", tarball],
  ["a git URL", () => `git+${pathToFileURL(packagePath())}`],
])("installed from %s, deskhand ask answers a ticket and the console and the widget are built", (_source, spec) => {
  const dir = folderWith({ "package.json": "{}" });
  run(dir, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", spec());
  const deskhand = join(dir, "node_modules", ".bin", "deskhand");
  expect(run(dir, deskhand, "ask", "Can you track order ORD-001?", "--customer", "CUST-123")).toContain("TRK987654321");
  expect(run(dir, deskhand, "check")).toContain("NovaMart is in order");
  const page = readFileSync(join(dir, "node_modules", "deskhand", "dist", "console", "index.html"), "utf8");
  expect(page).toMatch(/src="\/assets\/index-.+\.js"/);
  expect(readFileSync(join(dir, "node_modules", "deskhand", "dist", "widget", "chat.js"), "utf8")).toContain(
    "chat/v1/",
  );
});
