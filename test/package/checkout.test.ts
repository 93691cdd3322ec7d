import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { packagePath } from "../../shared/support/paths.ts";
import { up } from "../support/cli.ts";
import { folderWith } from "../support/shop.ts";
import { expectToWork, install } from "./install.ts";

test("installed from a git URL, deskhand ask answers a ticket and the console and the widget are built", async () => {
  await expectToWork(await install(`git+${pathToFileURL(packagePath())}`));
});

test("the sources start as npm start runs them, with no warning, and answer a ticket", async () => {
  const launch = { command: ["--import", "tsx", "cli/main.ts"], env: { DESKHAND_EMBEDDINGS: "local" } };
  const desk = await up(["--data", folderWith()], packagePath(), launch);
  const { reply } = await desk.http("/v1/tickets?wait=60", { customer: { id: "CUST-123" }, body: "Where is ORD-001?" });
  expect(reply.text).toContain("TRK987654321");
  expect(await desk.interrupt()).toBe(0);
  expect(desk.output()).not.toMatch(/warn|not available/i);
});
