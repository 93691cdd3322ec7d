#!/usr/bin/env node
import { createRequire } from "node:module";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { prepareEndpoint } from "../infra/local/spawn.ts";
import { QUEUE_NAMES, SERVICES } from "../shared/messaging/topology.ts";
import { Unprocessable, UserError } from "../shared/support/errors.ts";

// The SDK's versions are bounded to those that run on Node 20, so its notice about later ones is noise.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";

function port(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(text);
}

function origin(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError("An address looks like https://desk.example.com.");
  return new URL(text).origin;
}

const shop = (): Option =>
  new Option("--shop <dir>", "the shop folder (default: the sample shop)").env("DESKHAND_SHOP");
const data = (): Option => new Option("--data <dir>", "the data folder (default: .deskhand/SHOP)").env("DESKHAND_DATA");
const listen = (): Option =>
  new Option("--port <n>", "the gateway's port (default: 8080)").env("DESKHAND_PORT").argParser(port);
const json = (): Option => new Option("--json", "print JSON");
const customer = (): Option => new Option("--customer <id-or-email>", "who is writing");

const { version, description } = createRequire(import.meta.url)("deskhand/package.json");
const program = new Command("deskhand")
  .description(description)
  .version(version)
  .showHelpAfterError("(--help shows the usage)");

const command = (usage: string, summary: string, ...options: Option[]): Command =>
  options.reduce((made, option) => made.addOption(option), program.command(usage).description(summary));

/** For commands that work on stored data, whether or not an instance is running on it. */
const stored = (): Option[] => [shop(), data(), new Option("--aws", "use AWS or AWS_ENDPOINT_URL, not a data folder")];

// Each command is loaded when it runs, so that --help answers at once.
command("up", "run everything on this machine", shop(), data(), listen()).action(async (options) =>
  (await import("./commands/up.ts")).up(options),
);
command("ask [text]", "answer one message, and keep nothing", customer(), shop(), json())
  .option("--eml <file>", "answer a saved e-mail instead")
  .action(async (text, options) => (await import("./commands/ask.ts")).ask(text, options));
command("chat", "hold a conversation, and keep nothing", customer(), shop(), json()).action(async (options) =>
  (await import("./commands/chat.ts")).chat(options),
);
command("run", "run the named services against AWS or AWS_ENDPOINT_URL", shop(), listen())
  .addArgument(new Argument("<service...>").choices([...SERVICES, "all"]))
  .addOption(
    new Option("--host <address>", "the address that the gateway listens on").env("DESKHAND_HOST").default("127.0.0.1"),
  )
  .action(async (services, options) => (await import("./commands/run.ts")).run(services, options));
command("provision", "create the queues, bus and table on the emulator at AWS_ENDPOINT_URL").action(async () =>
  (await import("./commands/provision.ts")).provisionEmulator(),
);
command("init <dir>", "start a shop folder").action(async (dir) => (await import("./commands/init.ts")).init(dir));
command("check", "validate the shop folder, and hold its policies against its rules", shop()).action(async (options) =>
  (await import("./commands/check.ts")).check(options),
);
command(
  "doctor",
  "try each outside service that the shop uses, changing and sending nothing",
  shop(),
  new Option("--aws", "check the queues, bus and table on AWS too"),
  new Option("--customer <id-or-email>", "whose orders to read from an MCP server"),
  json(),
).action(async (options) => (await import("./commands/doctor.ts")).doctor(options));
command("trace <id>", "show a ticket's way through the services", ...stored(), json()).action(async (id, options) =>
  (await import("./commands/trace.ts")).trace(id, options),
);
command(
  "import <file>",
  "load or update customers, orders or products from JSON or a Shopify CSV export",
  ...stored(),
  new Option("--date-order <order>", "how 03/11/2026 is read").choices(["day-first", "month-first"]),
  new Option("--decimal-mark <mark>", "how 1,250 is read").choices(["point", "comma"]),
  new Option("--encoding <name>", "the file's encoding, if not UTF-8"),
).action(async (file, options) => (await import("./commands/import.ts")).importFile(file, options));
command("eval <file>", "score labelled messages or play conversations, changing nothing", shop(), json()).action(
  async (file, options) => (await import("./commands/eval.ts")).evaluate(file, options),
);
command("replay", "decide past tickets again under the rules in --shop, changing nothing", ...stored(), json()).action(
  async (options) => (await import("./commands/replay.ts")).replay(options),
);
command("forget <customer>", "erase a customer's messages and memory; the ledger stays", ...stored()).action(
  async (who, options) => (await import("./commands/forget.ts")).forget(who, options),
);
for (const [name, summary] of Object.entries({
  pause: "stop all automatic actions",
  resume: "allow automatic actions again",
})) {
  command(name, summary, ...stored()).action(async (options) =>
    (await import("./commands/pause.ts")).pause(name === "pause", options),
  );
}

program.hook("preAction", (_program, chosen) => {
  if (["up", "ask", "chat"].includes(chosen.name())) prepareEndpoint();
});

const staff = program.command("staff").description("name the people who work in the console");
const staffCommand = (usage: string, summary: string, ...options: Option[]): Command =>
  [...options, ...stored()].reduce((made, option) => made.addOption(option), staff.command(usage).description(summary));
const url = (): Option =>
  new Option("--url <address>", "where they reach the console (default: where it last ran)").argParser(origin);
const role = new Option("--role <role>", "a lead has no limit").choices(["agent", "lead"]).default("agent");
staffCommand("add <name>", "add a person, and print their sign-in link", role, url()).action(async (name, options) =>
  (await import("./commands/staff.ts")).add(name, options),
);
staffCommand("list", "list the staff", json()).action(async (options) =>
  (await import("./commands/staff.ts")).list(options),
);
staffCommand("link <name>", "replace a person's link, which ends their sessions", url()).action(async (name, options) =>
  (await import("./commands/staff.ts")).link(name, options),
);
staffCommand("remove <name>", "remove a person, which ends their link and sessions").action(async (name, options) =>
  (await import("./commands/staff.ts")).remove(name, options),
);

const dlq = program.command("dlq").description("look at dead letters, and send them back");
const queue = (): Option => new Option("--queue <name>", "only this queue's dead letters").choices(QUEUE_NAMES);
const dlqCommand = (usage: string, summary: string): Command =>
  [...stored(), queue(), json()].reduce(
    (made, option) => made.addOption(option),
    dlq.command(usage).description(summary),
  );
dlqCommand("list", "list dead letters").action(async (options) => (await import("./commands/dlq.ts")).list(options));
dlqCommand("show <id>", "show one dead letter whole").action(async (id, options) =>
  (await import("./commands/dlq.ts")).show(id, options),
);
dlqCommand("redrive [id]", "send one dead letter, or all, back to its queue").action(async (id, options) =>
  (await import("./commands/dlq.ts")).redrive(id, options),
);
dlqCommand("discard <id>", "delete one dead letter for good").action(async (id, options) =>
  (await import("./commands/dlq.ts")).discard(id, options),
);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof UserError || error instanceof Unprocessable ? error.message : error);
  process.exitCode = 1;
}
