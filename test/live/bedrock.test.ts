import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { pino } from "pino";
import { describe, expect, it } from "vitest";
import { createLanguage } from "../../cli/wiring/language.ts";
import { NO_DIALOGUE } from "../../shared/dialogue/dialogue.ts";
import { similarity } from "../../shared/embeddings/embedder.ts";
import { searchAll } from "../../shared/knowledge/search.ts";
import { loadShop, SAMPLE_SHOP } from "../../shared/shop/load.ts";
import { exchangeWith } from "../contracts/memory.ts";
import { briefWith } from "../contracts/wording.ts";
import { MemoryTable } from "../support/memory-table.ts";
import { line, NOW, orderWith } from "../support/orders.ts";

// These tests spend a few cents in the AWS account that the environment names. docs/models.md says how to run them.
const env: NodeJS.ProcessEnv = { DESKHAND_MODEL: "bedrock", DESKHAND_EMBEDDINGS: "bedrock", ...process.env };

const language = createLanguage({
  env,
  shop: await loadShop(SAMPLE_SHOP),
  table: new MemoryTable(),
  bus: { publish: async () => {} },
  clock: () => new Date(),
  log: pino(),
  signals: new EventEmitter(),
  notify: console.warn,
  onStop: () => {},
});

describe("a real account", () => {
  it("routes a message in Spanish", async () => {
    const body = "Los auriculares del pedido ORD-27176 no me gustan, ¿puedo devolverlos?";
    const orders = [orderWith({ id: "ORD-27176", items: [line("Wireless headphones", "149.99")] })];
    const today = NOW.slice(0, 10);
    const reading = await (await language.reader()).read({ body, turns: [], dialogue: NO_DIALOGUE, orders, today });
    expect(reading.fallbacks).toBeUndefined();
    expect(reading).toMatchObject({ language: "es", usage: { modelCalls: 1 } });
    expect(reading.commands).toMatchObject([{ type: "start", flow: "return", slots: { orderId: "ORD-27176" } }]);
    expect(reading.commands[0]).not.toHaveProperty("outright");
  });

  it("words a reply that passes the check", async () => {
    const { answers, fallbacks, usage } = await (await language.wording()).write(briefWith());
    expect(fallbacks).toBeUndefined();
    expect(usage?.modelCalls).toBe(1);
    expect(answers).toMatchObject([{ chosen: [1], text: expect.stringContaining("waterproof") }]);
  });

  it("embeds like meanings nearer than unlike ones", async () => {
    const texts = ["Where is my parcel?", "My order has not arrived", "A recipe for soup"];
    const [parcel, order, soup] = (await (await language.embedder())?.embed(texts)) ?? [];
    if (!parcel || !order || !soup) throw new Error("The embedding model did not answer.");
    expect(similarity(parcel, order)).toBeGreaterThan(similarity(parcel, soup));
  });

  it.runIf(env.DESKHAND_GUARDRAIL_ID)("lets an ordinary message through the guardrail", async () => {
    expect(await (await language.guard()).check("Where is my parcel?", "input")).toEqual({ kinds: [] });
  });

  it.runIf(env.DESKHAND_KNOWLEDGE_BASES)("answers from the knowledge bases alone", async () => {
    const remote = JSON.parse(env.DESKHAND_KNOWLEDGE_BASES ?? "{}");
    const bases = (await language.knowledge()).filter(({ name }) => name in remote);
    const { passages, failed } = await searchAll(bases, { text: "How long do I have to return an item?" });
    expect(failed).toEqual([]);
    expect(passages).not.toEqual([]);
  });

  it.runIf(env.DESKHAND_MEMORY_ID)("draws a fact from an exchange, and forgets it", async () => {
    const [memory, customer] = [await language.memory(), `test-${randomUUID()}`];
    await memory.remember(customer, exchangeWith({ ticketId: customer, said: "I only ever drink green tea." }));
    try {
      const facts = async (): Promise<string> => String(await memory.factsAbout?.(customer, "tea"));
      await expect.poll(facts, { interval: 10_000, timeout: 240_000 }).toMatch(/tea/i);
    } finally {
      await memory.forget(customer);
    }
  });
});
