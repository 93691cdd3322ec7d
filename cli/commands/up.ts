import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { z } from "zod";
import { signInLink } from "../../services/gateway/passes.ts";
import { SAMPLE_SHOP } from "../../shared/shop/load.ts";
import { UserError } from "../../shared/support/errors.ts";
import { readText } from "../../shared/support/text.ts";
import { parseTicket } from "../../shared/workflow/intake.ts";
import { replyOf } from "../../shared/workflow/ticket.ts";
import { type DataOptions, dataDirOf, makeDataDir, RUNNING_FILE, type Running, shopOf } from "../connect.ts";
import { type Local, startLocal } from "../local.ts";
import { describeOutcome, indent, paint, untilInterrupted } from "../print.ts";
import { DEFAULT_PORT } from "../settings.ts";
import { answer } from "../trial.ts";

/** Leaves room, within ten seconds, for the parts that stop last. */
const PATIENCE_MS = 6500;

/** Questions only, sent as dry runs, so the sample orders stay as they are. */
const SAMPLE_TICKETS = [
  ["CUST-123", "Can you track order ORD-001?"],
  ["CUST-001", "Can I still return the headphones?"],
  ["CUST-001", "What is the return policy for premium customers?"],
  ["CUST-001", "How much are 5 items at $29.99 with 10% off?"],
] as const;

async function storedKey(path: string): Promise<string> {
  if (!existsSync(path)) await writeFile(path, `${randomBytes(24).toString("base64url")}\n`, { mode: 0o600 });
  return (await readText(path)).trim();
}

async function showSamples(local: Local): Promise<void> {
  for (const [id, body] of SAMPLE_TICKETS) {
    const { reply } = await answer(local, { input: parseTicket({ body, customer: { id } }), dryRun: true });
    console.log(
      `\n${paint("bold", `${id}: ${body}`)}\n${paint("dim", describeOutcome(reply))}\n\n${indent(reply.text)}`,
    );
  }
}

function showAddresses({ shop, url, aws, settings }: Local, dataDir: string, apiKey: string): void {
  // A key from the environment is the user's secret, and is not printed.
  const key = settings.DESKHAND_API_KEY ? "$DESKHAND_API_KEY" : apiKey;
  const ticket =
    shop.dir === SAMPLE_SHOP
      ? { customer: { id: "CUST-001" }, body: "I want to return my order ORD-27176" }
      : { body: "What is your return policy?" };
  const chat = shop.dir === SAMPLE_SHOP ? `${url}/shop` : `<script src="${url}/chat.js" async></script>`;
  console.log(`
${paint("bold", `Deskhand is running for ${shop.name}.`)} Ctrl-C stops it.

  Console  ${signInLink(url, apiKey, new Date())}${shop.chat ? `\n  Chat     ${chat}` : ""}
  API      ${url}/v1
  Queues   ${aws.target.endpoint} (SQS, EventBridge and DynamoDB)
  Data     ${dataDir}

Try:

  curl "${url}/v1/tickets?wait=10" -H "Authorization: Bearer ${key}" \\
    -H "Content-Type: application/json" -d '${JSON.stringify(ticket)}'
`);
}

export async function up(options: DataOptions & { port?: number }): Promise<void> {
  const shop = await shopOf(options);
  const dataDir = dataDirOf(options, shop);
  await makeDataDir(dataDir);
  const firstStart = !existsSync(join(dataDir, RUNNING_FILE));
  const apiKey = process.env.DESKHAND_API_KEY || (await storedKey(join(dataDir, "api-key")));
  const secret = shop.chat && (process.env.DESKHAND_CHAT_SECRET || (await storedKey(join(dataDir, "chat-secret"))));
  const local = await startLocal(shop, {
    dataDir,
    port: options.port ?? DEFAULT_PORT,
    apiKey,
    chat: { secret, storefront: shop.dir === SAMPLE_SHOP },
    logTo: join(dataDir, "deskhand.log"),
    patienceMs: PATIENCE_MS,
  });
  const interrupted = untilInterrupted();
  try {
    const running: z.output<typeof Running> = {
      shop: shop.dir,
      endpoint: local.aws.target.endpoint ?? "",
      url: local.url,
    };
    await writeFile(join(dataDir, RUNNING_FILE), JSON.stringify(running));
    if (firstStart && shop.dir === SAMPLE_SHOP) await Promise.race([showSamples(local), interrupted]);
    showAddresses(local, dataDir, apiKey);
    local.signals.on("finished", (ticket) => {
      const reply = replyOf(ticket);
      if (reply && !ticket.dryRun) console.log(`${JSON.stringify(ticket.id)}  ${paint("dim", describeOutcome(reply))}`);
    });
    local.signals.on("deadLetter", (queue) =>
      console.log(`A message on the ${queue} queue was dead-lettered. "deskhand dlq list" says why.`),
    );

    const crash = await Promise.race([interrupted, local.crashed]);
    if (crash)
      throw new UserError(`The embedded queues and table stopped: ${crash}. Start again to resume the open tickets.`);
    console.log("Stopping. Whatever is unfinished resumes at the next start.");
  } finally {
    await local.stop();
    // Work that was left behind, such as a slow call to a model, must not keep the process alive.
    setTimeout(() => process.exit(), 100).unref();
  }
}
