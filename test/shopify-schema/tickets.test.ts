import { expect, onTestFinished, test } from "vitest";
import { OPERATIONS } from "../../adapters/commerce/shopify/operations.ts";
import { startTrial } from "../../cli/trial.ts";
import { TicketInput } from "../../shared/contracts/ticket.ts";
import { SEED } from "../contracts/commerce.ts";
import { startShopify } from "./server.ts";

test("tickets are answered from the store, and change it", async () => {
  const { shop, env, commerce, queries } = await startShopify(SEED, { refunds: { autoApproveUpTo: "200.00" } });
  let now = Date.parse("2026-12-20T12:00:00Z");
  const clock = () => new Date(now++);
  const trial = await startTrial(shop, { env: { ...process.env, ...env }, clock });
  onTestFinished(trial.stop);
  async function say(conversationId: string, body: string): Promise<string> {
    const input = { id: `${conversationId} ${body}`, conversationId, body, customer: { email: "ana@example.com" } };
    const { reply } = await trial.answer({ input: TicketInput.parse(input), dryRun: false });
    return reply.outcome === "needs_customer" && body !== "Yes" ? say(conversationId, "Yes") : reply.text;
  }

  expect(await say("status", "Where is order 1003?")).toContain("1Z999");
  expect(queries).not.toContain(OPERATIONS.ordersOf);
  expect(await say("stock", "Is the steel kettle in stock?")).toContain("60.00");
  expect(queries).toContain(OPERATIONS.ordersOf);

  expect(await say("return", "I want to return the kettle from order #1001")).toContain("58.32");
  expect((await commerce.findOrder("#1001"))?.returns).toMatchObject([{ id: expect.stringMatching(/^RET-/) }]);

  await say("address", "Please change the address of order #1002 to 12 Oak Street, Springfield, IL 62704");
  await say("cancel", "Cancel order #1002");
  expect(await commerce.findOrder("#1002")).toMatchObject({
    shippingAddress: "12 Oak Street, Springfield IL 62704",
    status: "cancelled",
    refunds: [{ amount: "102.19" }],
  });
});
