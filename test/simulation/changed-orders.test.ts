import { describe, expect, test } from "vitest";
import { type ActRequest, fileAct } from "../../services/gateway/acts.ts";
import { confirmTask, decideApproval, receiveReturn } from "../../services/gateway/system-tickets.ts";
import type { OrderLine } from "../../shared/contracts/records.ts";
import { setPaused } from "../../shared/workflow/controls.ts";
import { openTasks } from "../../shared/workflow/shop-tasks.ts";
import type { Ticket } from "../../shared/workflow/ticket.ts";
import { startScene } from "../faults/scene.ts";
import { chooseRecords, shopWithRules } from "./load/shop.ts";
import { approvalsOf } from "./load/staff.ts";
import type { Setup } from "./system.ts";
import { createWorld } from "./world/world.ts";

/** Stories in which the shop's records change at the worst moment. */

async function startStory(setup: Partial<Setup> = {}) {
  const scene = await startScene({}, setup);
  const { system, outcomeOf } = scene;
  const { provider, goods } = system;
  return {
    ...scene,
    provider,
    receive: (id = "") => outcomeOf(receiveReturn(system.deskFor("talk"), id, undefined, "warehouse")),
    approve: (ticket: Ticket) =>
      outcomeOf(decideApproval(system.deskFor("talk"), approvalsOf(ticket)[0] ?? "", true, "staff")),
    reject: (ticket: Ticket) =>
      outcomeOf(decideApproval(system.deskFor("talk"), approvalsOf(ticket)[0] ?? "", false, "staff")),
    act: (orderId: string, request: Omit<ActRequest, "key" | "reason">) =>
      outcomeOf(
        fileAct(
          system.deskFor("talk"),
          orderId,
          { key: "k", reason: "agreed", ...request },
          { name: "lead", rank: "lead" },
        ),
      ),
    /** Changes an order's first line. */
    edit(orderId: string, fields: Partial<OrderLine>) {
      const [first, ...rest] = provider.order(orderId).items as [OrderLine];
      goods.name(orderId, fields.id ?? first.id, goods.behind(orderId, first.id));
      provider.edit(orderId, { items: [{ ...first, ...fields }, ...rest] });
    },
    refundByHand: (orderId: string, lineId?: string) =>
      provider.payOnce({ id: "HAND-1", orderId, amount: "5.00", items: lineId ? [{ lineId, quantity: 1 }] : [] }),
  };
}

const RETURN_TEAPOT = "I want to return the teapot from order #101";

test("a return that the shop has yet to open is called requested, whatever is asked", async () => {
  const { system, say, outcomeOf } = await startStory({ lacks: ["return"] });
  const [requested] = (await say(RETURN_TEAPOT)).reply.actions;
  for (const question of ["Where is my refund for order #101?", RETURN_TEAPOT])
    expect((await say(question)).reply.text).toContain("has been requested. Please don't send anything yet.");
  await outcomeOf(confirmTask(system.deskFor("talk"), requested?.id ?? "", "shop"));
  expect((await say("Where is my refund for order #101?")).reply.text).toContain(`Return ${requested?.id}`);
});

test("a cancellation that is about to become a shop task is not called done", async () => {
  const { system, say } = await startStory({ imported: true });
  await say("Cancel order #102");
  // The copy of the order takes the change, and the ledger never hears of that.
  const put = system.table.put.bind(system.table);
  system.table.put = (item) =>
    item.key.startsWith("ledger#") && item.document.includes('"state":"done"')
      ? Promise.reject(new Error("lost"))
      : put(item);
  await say("yes");
  expect((await say("Where is order #102?")).reply.text).toContain("The cancellation of order #102 has been requested");
});

test("an amount that was approved at a new price is not paid once the price has gone back", async () => {
  const { system, provider, say, receive, approve, edit } = await startStory();
  const [opened] = (await say(RETURN_TEAPOT)).reply.actions;
  edit("#101", { unitPrice: "50.00" });
  const held = await receive(opened?.id);
  system.onWrite = ({ document }) => document.includes('"state":"paying"') && edit("#101", { unitPrice: "30.00" });
  const again = await approve(held);
  expect(provider.payouts).toEqual([]);
  expect(again.reply.handoff?.summary).toContain("Paid for the order was $81.13, and is now $61.13");
});

test("goods that were refunded by hand are not returned again under a new line id", async () => {
  const { say, edit, refundByHand } = await startStory();
  refundByHand("#101", "TEAPOT");
  edit("#101", { id: "NEW" });
  expect((await say(RETURN_TEAPOT)).reply).toMatchObject({ actions: [], handoff: { reason: "refunded_elsewhere" } });
});

test("a person is told of a refund by hand that may be for the line which a return has lost", async () => {
  const { provider, say, receive, approve, edit, refundByHand } = await startStory();
  const [opened] = (await say(RETURN_TEAPOT)).reply.actions;
  edit("#101", { id: "NEW" });
  refundByHand("#101", "NEW");
  const again = await approve(await receive(opened?.id));
  expect(provider.payouts).toMatchObject([{ id: "HAND-1" }]);
  expect(again.steps.refund?.findings).toMatchObject([{ approval: { reason: "refunded_elsewhere" } }]);
});

test("no approval pays for a line that the shop refunded by hand and took off the order", async () => {
  const { provider, say, receive, approve, refundByHand } = await startStory();
  const [opened] = (await say("I want to return one cup from order #101")).reply.actions;
  refundByHand("#101", "CUP");
  provider.edit("#101", { items: provider.order("#101").items.filter(({ id }) => id !== "CUP") });
  let last = await receive(opened?.id);
  while (approvalsOf(last).length > 0) last = await approve(last);
  expect(provider.payouts).toMatchObject([{ id: "HAND-1" }]);
  expect(last.reply.outcome).toBe("handed_off");
});

test("no cancellation is offered while a refunded line cannot be told", async () => {
  const { provider, say, receive, edit } = await startStory();
  await receive((await say(RETURN_TEAPOT)).reply.actions[0]?.id);
  edit("#101", { id: "NEW" });
  provider.edit("#101", { status: "processing" });
  expect((await say("Cancel order #101")).reply.handoff?.reason).toBe("order_changed");
});

test("a rejected refund that is paid after all names the lines that the order has today", async () => {
  const { provider, say, approve, reject, act, edit } = await startStory();
  await say("Cancel order #104");
  const held = await say("yes");
  edit("#104", { id: "NEW", name: "Urn", unitPrice: "120.00", quantity: 2 });
  await reject(await approve(held));
  edit("#104", { id: "SAMOVAR", name: "Samovar", unitPrice: "240.00", quantity: 1 });
  const id = held.reply.actions.find(({ type }) => type === "refund")?.id;
  await act("#104", { action: { type: "refund", id } });
  expect(provider.payouts).toMatchObject([{ amount: "240.00", items: [{ lineId: "SAMOVAR", quantity: 1 }] }]);
});

test("words written for a refund that would wait do not go out with one that is paid", async () => {
  const { system, provider, say, act, rest } = await startStory();
  const pause = (paused: boolean) => Promise.all([setPaused(system.platform, paused, "lead"), rest()]);
  const action = { type: "receipt", returnId: (await say(RETURN_TEAPOT)).reply.actions[0]?.id ?? "" } as const;
  await pause(true);
  const preview = await act("#101", { action, dryRun: true });
  expect(preview.reply.handoff).toBeDefined();
  await pause(false);
  const { previewId } = preview.steps.refund?.act ?? {};
  const { reply } = await act("#101", { action, previewId, text: "A colleague will check your refund." });
  expect(provider.payouts).toHaveLength(1);
  expect(reply.text).toContain("We've refunded");
});

describe.each([
  ["sends the new goods itself", []],
  ["leaves the new goods to its staff", ["exchange" as const]],
])("in a shop that %s, an exchange after a refund by hand", (_, lacks) => {
  async function exchangeAfterRefundOf(lineId: string | undefined) {
    const shop = shopWithRules({ exchanges: { ship: "on_receipt" }, refunds: { autoApproveUpTo: "300.00" } });
    const story = await startStory({ shop, lacks, records: chooseRecords(createWorld(1)) });
    const { system, provider, say, receive, refundByHand } = story;
    await say("Exchange the teapot from order #101 for a green one");
    const [opened] = (await say("yes")).reply.actions;
    expect(opened?.type).toBe("exchange");
    refundByHand("#101", lineId);
    const { reply } = await receive(opened?.id);
    const tasks = (await openTasks({ ...system.platform, table: system.table }, { limit: 10 })).rows;
    return { ...story, reply, sent: [...provider.shipments, ...tasks.map(({ task }) => task)] };
  }

  test.each([
    ["its goods", "L1"],
    ["goods that are not named", undefined],
  ])("of %s sends nothing, pays nothing and goes to a person", async (_, lineId) => {
    const { reply, sent, provider, say } = await exchangeAfterRefundOf(lineId);
    expect(sent).toEqual([]);
    expect(provider.payouts).toMatchObject([{ id: "HAND-1" }]);
    expect(reply.handoff?.reason).toBe("refunded_elsewhere");
    expect((await say("Where is my refund for order #101?")).reply.text).not.toMatch(/green/);
  });

  test("sends nothing either when its receipt cannot be worked on", async () => {
    const shop = shopWithRules({ exchanges: { ship: "on_receipt" } });
    const story = await startStory({ shop, lacks, records: chooseRecords(createWorld(1)) });
    const { system, provider, say, receive, refundByHand } = story;
    await say("Exchange the teapot from order #101 for a blue one");
    const [opened] = (await say("yes")).reply.actions;
    refundByHand("#101", "L1");
    system.messaging.consume("refund", { handle: () => Promise.reject(new Error("down")) });
    expect((await receive(opened?.id)).reply.handoff?.reason).toBe("failed");
    const tasks = (await openTasks({ ...system.platform, table: system.table }, { limit: 10 })).rows;
    expect([...provider.shipments, ...tasks]).toEqual([]);
  });

  test("of other goods goes ahead", async () => {
    const { reply, sent } = await exchangeAfterRefundOf("L2");
    expect(sent.filter(({ type }) => type === "exchange")).toHaveLength(1);
    expect(reply.handoff).toBeUndefined();
  });
});
