import { describe, expect, test, vi } from "vitest";
import { createTableMemory } from "../../adapters/memory/table.ts";
import { createRouter } from "../../services/router/handler.ts";
import type { Commerce } from "../../shared/commerce/commerce.ts";
import { EVENT_SOURCE } from "../../shared/messaging/topology.ts";
import { Handover, KEPT_MS } from "../../shared/store/handover.ts";
import { dueEvent } from "../../shared/workflow/due.ts";
import { forgetMessages } from "../../shared/workflow/forget.ts";
import { replyOf, type Ticket } from "../../shared/workflow/ticket.ts";
import { startScene } from "../faults/scene.ts";
import { guard, model, WITHOUT_MODEL } from "../simulation/language.ts";
import type { Setup } from "../simulation/system.ts";
import { MemoryTable } from "../support/memory-table.ts";

/** A scene that notes each read of the table, and of the shop's orders. */
async function watchedScene(rules: object = {}, setup: Partial<Setup> = {}) {
  const reads: string[] = [];
  const table = new MemoryTable();
  const get = table.get.bind(table);
  table.get = (key) => get(key).finally(() => reads.push(key));
  const adapt = (commerce: Commerce): Commerce => ({
    ...commerce,
    ordersOf: (id) => commerce.ordersOf(id).finally(() => reads.push("list")),
    findOrder: (id) => commerce.findOrder(id).finally(() => reads.push(id)),
  });
  const scene = await startScene(rules, { table, adapt, ...setup });
  model.moveTo(scene.system.world, 0);

  /** Puts a ticket on the queue, and gives it once all is quiet. */
  async function send(body: string, copies = 1): Promise<Ticket> {
    for (let copy = 0; copy < copies; copy++)
      scene.system.messaging.send("tickets", JSON.stringify({ id: "t", customer: { id: "K-1" }, body }));
    await scene.timeline.run(60_000);
    return scene.system.ticket("t") as Ticket;
  }
  return { ...scene, send, timesRead: (key: string) => reads.filter((each) => each === key).length };
}

describe("a ticket that the process has just written", () => {
  test.each([
    ["is not read again to find an order", "Where is order #101?", 0],
    ["is not read again to search the help pages", "How much is shipping?", 0],
    ["is read again before an order is changed", "I want to return order #101", 1],
  ])("%s", async (_, body, reads) => {
    const { send, timesRead } = await watchedScene();
    expect(await send(body)).toMatchObject({ published: true });
    expect(timesRead("ticket#t")).toBe(reads);
  });

  test("is never handed to a step that acts on what it reads", async () => {
    const { system, send } = await watchedScene({ webhook: { url: "https://shop.example" } });
    const leave = vi.spyOn(system.processes, "leave");
    expect(await send("I want to return order #101")).toMatchObject({ delivery: { state: "sent" } });
    const keys = leave.mock.calls.map(([key]) => key).filter((key) => key.includes(".due"));
    expect(keys).toEqual(["inventory.due#t", "communication.due#t"]);
  });

  test("brings nothing back once another process has finished it and the customer is forgotten", async () => {
    const { system, send, rest } = await watchedScene({}, { fleet: { processes: 1, hoards: true } });
    await send("Where is order #101?");
    const before = system.writes.filter(({ key }) => key === "ticket#t");
    await Promise.all([forgetMessages(system.platform, ["customer:K-1"]), rest()]);
    const [writes, published] = [system.writes.length, system.messaging.published.length];

    for (const [step, version] of [["inventory", 2] as const, ["communication", 3] as const]) {
      const { type, detail } = dueEvent(step, "t", version);
      system.processes.leave(`${type}#t`, { version, value: JSON.parse(before[version - 1].document) });
      system.messaging.send(step, JSON.stringify({ source: EVENT_SOURCE, "detail-type": type, detail }));
    }
    await rest();
    expect(system.world.network.struck["handed:stale"]).toBe(2);
    expect([system.writes.length, system.messaging.published.length]).toEqual([writes, published]);
  });
});

describe("a customer's orders", () => {
  test.each([
    ["are not listed for a question about one", "Where is order 101?", 0, "TRK101"],
    ["are listed once for a question about goods", "Where is my teapot?", 1, "#101"],
    ["are listed once where the number is someone else's", "Where is order #201?", 1, "can't find"],
  ])("%s", async (_, body, lists, told) => {
    const { send, timesRead } = await watchedScene();
    const text = replyOf(await send(body))?.text;
    expect(text).toContain(told);
    expect(text).not.toContain("TRK201");
    expect(timesRead("list")).toBe(lists);
  });

  test("are not listed by an inventory that runs alone, once the router has found the order", async () => {
    const { system, send, timesRead } = await watchedScene();
    system.platform.handover = undefined;
    expect(replyOf(await send("Where is my teapot?"))?.text).toContain("#101");
    expect([timesRead("list"), timesRead("#101")]).toEqual([1, 1]);
  });
});

describe("memory", () => {
  test.each([
    ["Where is order #101?", 0],
    ["Cancel order #102", 0],
    ["How much is shipping?", 1],
  ])("a memory service is searched only where the writer may be called: %s", async (body, expected) => {
    const { system, send, timesRead } = await watchedScene();
    let searches = 0;
    const memory = { ...createTableMemory(system.platform), factsAbout: async () => [`fact ${++searches}`] };
    const parts = { commerce: system.deskFor("t").commerce, guard, reader: WITHOUT_MODEL.reader, memory };
    system.messaging.consume("tickets", createRouter(system.platform, parts));
    expect((await send(body)).steps.router?.recollection?.facts ?? []).toHaveLength(expected);
    expect([searches, timesRead("memory#K-1")]).toEqual([expected, 1]);
  });
});

describe("a duplicate", () => {
  test.each([1, 3])("asks neither model again, with %d processes", async (processes) => {
    const { send, system, rest } = await watchedScene({}, { withModel: true, fleet: { processes } });
    system.world.network.odds = { ...system.world.network.odds, duplicated: 0.7 };
    await send("How much is shipping?", 5);
    await rest();
    expect(replyOf(system.ticket("t") as Ticket)?.text).toContain("$3.90");
    expect(model.prompts.map((prompt) => "questions" in JSON.parse(prompt))).toEqual([false, true]);
    expect(system.ticket("t")).not.toHaveProperty("claim");
    expect(system.messaging.everDead).toEqual([]);
  });

  test("takes over from a worker that died while it asked", async () => {
    const { send, system, network, rest } = await watchedScene({}, { withModel: true });
    network.watch = (remote) => {
      if (remote === "model" && model.prompts.length === 1) network.killAll();
    };
    await send("How much is shipping?", 2);
    await rest();
    expect(replyOf(system.ticket("t") as Ticket)?.text).toContain("$3.90");
    expect(model.prompts).toHaveLength(3);
  });
});

test("a handover is taken once, runs out, and makes room by dropping the oldest", () => {
  let now = 0;
  const handover = new Handover(() => new Date(now));
  for (const key of ["a", "b", "c", "d", "e"]) handover.leave(key, [key.repeat(900_000)]);
  handover.leave("too large", ["x".repeat(5_000_000)]);
  const isThere = (key: string) => handover.take(key) !== undefined;
  expect(["a", "b", "b", "too large"].map(isThere)).toEqual([false, true, false, false]);
  now = KEPT_MS;
  expect(isThere("e")).toBe(false);
});
