import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { stringify } from "yaml";
import { EXTERNAL } from "../../build/bundle.ts";
import { packagePath } from "../../shared/support/paths.ts";
import { DMARC_PASS, EMAIL, mail } from "../channels/support.ts";
import { fakeImap, fakeSmtp, PASSWORD } from "../doctor/fake-mail.ts";
import { startOutsideShop } from "../faults/outside-shop.ts";
import { csv, order } from "../import/exports.ts";
import { type Call, type Move, PROVIDERS, startFakeModel } from "../llm/fake-model.ts";
import { fakeTool, startFakeMcp } from "../mcp/fake-server.ts";
import { deskhand, up } from "../support/cli.ts";
import { folderWith } from "../support/shop.ts";
import { startCollector } from "../telemetry/collector.ts";
import { expectToWork, install, run, TRACK } from "./install.ts";

let dir: string;
const bundled = (...path: string[]) => join(dir, "node_modules", "deskhand", "dist", "cli", ...path);
const shopFolder = (rules: object, files = {}) =>
  folderWith({ "shop.yaml": stringify({ name: "Test Shop", ...rules }), ...files });

async function installed(args: string[], env = {}) {
  const { code, stdout, stderr } = await deskhand(args, { cwd: dir, command: [bundled("main.js")], env });
  expect(code, stdout + stderr).toBe(0);
  expect(stderr).not.toMatch(/warn/i);
  return stdout;
}

beforeAll(async () => {
  const packed = folderWith();
  await run(packagePath(), "npm", "pack", "--silent", "--pack-destination", packed);
  dir = await install(join(packed, readdirSync(packed)[0] ?? ""));
});

describe("the installed tarball", () => {
  test("answers a ticket, and its console and widget are built", () => expectToWork(dir));

  test("takes under 190 MiB", () => {
    const files = readdirSync(dir, { recursive: true, encoding: "utf8" });
    expect(files.reduce((bytes, file) => bytes + statSync(join(dir, file)).blocks * 512, 0)).toBeLessThan(
      190 * 2 ** 20,
    );
  });

  test("depends on just what is not bundled, and holds the licences of the rest", () => {
    const { dependencies } = JSON.parse(readFileSync(bundled("..", "..", "package.json"), "utf8"));
    expect(Object.keys(dependencies).sort(), "the rest are devDependencies").toEqual(EXTERNAL);
    const notices = readFileSync(bundled("LICENSES.md"), "utf8");
    expect(notices).toContain(readFileSync(packagePath("node_modules", "fastify", "LICENSE"), "utf8").trim());
    for (const name of ["onnxruntime-web", "@aws-sdk/client-sqs"]) expect(notices).toContain(`## ${name} `);
  });

  test("can load every file that it loads on demand", async () => {
    const lazy = readdirSync(bundled()).filter((name) => /-[\w-]{8}\.js$/.test(name));
    expect(lazy.length).toBeGreaterThan(100);
    const script = lazy.map((name) => `await import("${pathToFileURL(bundled(name))}");`).join("");
    await run(dir, process.execPath, "--input-type=module", "-e", script);
  });
});

describe("from the installed tarball", () => {
  test("the embedding model reads a message, and finds a help page", async () => {
    const local = { DESKHAND_EMBEDDINGS: "local" };
    const { stdout, stderr } = await deskhand(TRACK, { cwd: dir, command: [bundled("main.js")], env: local });
    expect(stdout).toContain("TRK987654321");
    expect(stderr.trim()).toBe("router → inventory → communication · answered");

    // The question and its answer have no word in common.
    const shop = shopFolder(
      {},
      { "policies/help.md": "# Payment\n\nWe accept Visa and Mastercard.\n\n# Pets\n\nDogs are welcome in our store." },
    );
    const ask = ["ask", "Can I bring my puppy?", "--shop", shop];
    expect(await installed(ask, local)).toContain("Dogs are welcome");
    expect(await installed(ask)).not.toContain("Dogs are welcome");
  });

  test("up serves the console, keeps its data on disk and exports traces, with no warning", async () => {
    const collector = await startCollector();
    onTestFinished(collector.close);
    const data = ["--data", folderWith()];
    const env = { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url };
    const desk = await up(data, dir, { command: [bundled("main.js")], env });
    const { reply } = await desk.http("/v1/tickets?wait=60", {
      customer: { id: "CUST-123" },
      body: "Where is ORD-001?",
    });
    expect(await (await fetch(desk.url)).text()).toContain("/assets/index-");
    expect(await desk.interrupt()).toBe(0);
    expect(desk.output()).not.toMatch(/warn/i);
    await vi.waitFor(() => expect(collector.traceOf(reply.ticketId).length).toBeGreaterThan(2));
    expect(await installed(["trace", reply.ticketId, ...data])).toContain("inventory");
  });

  test.each(PROVIDERS)("a specialist on %s answers from a tool server", async (provider) => {
    const answer = "The warranty on your steel kettle ends on 19 December 2028.";
    const ends = { json: { item: "Steel kettle", ends: "2028-12-19" } };
    const server = await startFakeMcp([fakeTool("check_warranty", ["item"], () => ends)]);
    const model = await startFakeModel(
      provider,
      ({ tools }: Call): Move =>
        tools.length > 0 && server.calls.length === 0 ? { tool: "check_warranty", input: { item: "kettle" } } : answer,
    );
    const question = "Is my kettle still under warranty?";
    const shop = shopFolder({
      toolServers: { shop: { url: server.url, readOnly: ["check_warranty"] } },
      specialists: {
        care: {
          description: "Warranties of kettles",
          examples: [question],
          hosts: ["help.shop.example"],
          tools: ["shop", "calculator", "read_page", "browser", "code_interpreter"],
        },
      },
    });
    expect(await installed(["ask", question, "--shop", shop], model.env)).toContain(answer);
    expect(server.calls).toEqual([{ name: "check_warranty", input: { item: "kettle" } }]);
  });

  test("orders are read from a shop's MCP server", async () => {
    const shop = await startOutsideShop(1);
    const ask = ["ask", "Where is order #102?", "--customer", "K-1", "--shop", shop.dir];
    expect(await installed(ask, shop.env)).toContain("Whisk");
  });

  test("doctor signs in by IMAP and SMTP", async () => {
    const imap = await fakeImap([mail("Where is my kettle?", { "Authentication-Results": DMARC_PASS })]);
    const smtp = await fakeSmtp();
    const shop = shopFolder({ email: { ...EMAIL, send: "smtp", receive: "imap" } });
    const report = await installed(["doctor", "--shop", shop, "--json"], {
      DESKHAND_IMAP_URL: `imap://shop:${PASSWORD}@${imap.host}`,
      DESKHAND_SMTP_URL: `smtp://shop:${PASSWORD}@${smtp.host}`,
    });
    const passed = ["SMTP", "IMAP", "verified senders"].map((check) =>
      expect.objectContaining({ check, status: "pass" }),
    );
    expect(JSON.parse(report).findings).toEqual(expect.arrayContaining(passed));
  });

  test("a saved mail is read in a process of its own", async () => {
    const raw = mail("<p>What is your <b>return policy</b>?</p>", { "Content-Type": "text/html", Subject: "Returns" });
    expect(await installed(["ask", "--eml", join(folderWith({ "mail.eml": raw }), "mail.eml")])).toContain("30 days");
  });

  test.each([
    ["orders.csv", csv(order()), /1 order/],
    ["customers.json", JSON.stringify([{ id: "K-1", email: "k1@example.org" }]), /1 customer/],
  ])("%s is imported", async (name, content, summary) => {
    const shop = shopFolder({}, { [`exports/${name}`]: content });
    const places = ["--shop", shop, "--data", folderWith()];
    expect(await installed(["import", join(shop, "exports", name), ...places])).toMatch(summary);
  });
});
