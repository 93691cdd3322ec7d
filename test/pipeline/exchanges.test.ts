import { describe, expect, test, vi } from "vitest";
import { did, goodsOn, type Outfitter, startOutfitter } from "../support/outfitter.ts";
import { ORDERS, PRODUCTS, swapOf, unitsOf } from "../support/outfitter-records.ts";

const AT_ONCE = { exchanges: { ship: "at_once" } };
const boots = (skus: string | string[]) => swapOf("A-1", "BOOT-42", skus);
const tees = (sku: string, quantity: number) => swapOf("A-1", "TEE-M", sku, quantity);
const labelsOf = ({ choices }: { choices?: { label: string }[] }) => choices?.map(({ label }) => label);
const newGoods = async (desk: Outfitter) => unitsOf("A-1", (await desk.order("A-1")).items.at(-1)?.id ?? "");

describe("on receipt", () => {
  test("an even exchange is offered, opened, and shipped once when the goods are back", async () => {
    const desk = await startOutfitter();
    const offer = await desk.ask("exchange", boots("BOOT-43"));
    const action = { type: "exchange", orderId: "A-1", items: [{ sku: "BOOT-42", quantity: 1, newSku: "BOOT-43" }] };
    expect([offer.offer?.actions, offer.actions]).toEqual([[action], []]);
    expect(offer.text).toContain("nothing to pay");
    const opened = await desk.accept(offer);
    expect(opened.actions).toMatchObject([{ ...action, status: "opened" }]);
    expect(await desk.stockOf("BOOT-43")).toBe(3);
    expect((await desk.ask("refund_status", { orderId: "A-1" })).text).toContain("haven't received your parcel");

    const received = await desk.receive(opened);
    expect(did(received)).toEqual(["exchange received"]);
    expect(received.text).toContain("We're sending you the Trail boots (size: 43)");
    expect(await desk.receive(opened)).toEqual(received);
    expect(await desk.stockOf("BOOT-43")).toBe(2);
    expect(await desk.order("A-1")).toMatchObject({
      total: "176.00",
      refunds: [],
      exchanges: [{ status: "received", shipment: "shipped" }],
    });
  });

  test("a lower price is refunded with its discount, and the new unit is returned for the rest", async () => {
    const desk = await startOutfitter();
    const opened = await desk.agree("exchange", boots("BOOT-41"));
    expect(did(opened)).toEqual(["exchange 18.00 opened"]);
    expect(did(await desk.receive(opened))).toEqual(["exchange 18.00 received", "refund 18.00 paid"]);
    const returned = await desk.receive(await desk.agree("return", await newGoods(desk)));
    expect(did(returned)).toEqual(["return 72.00 received", "refund 72.00 paid"]);
  });

  test("a higher price is due, and the goods ship only once the shop has collected it", async () => {
    const desk = await startOutfitter();
    const offer = await desk.ask("exchange", boots("BOOT-44"));
    expect(offer.offer?.actions).toMatchObject([{ due: "18.00" }]);
    expect((await desk.receive(await desk.accept(offer))).text).toContain("collect the difference of $18.00");
    expect(await desk.stockOf("BOOT-44")).toBe(3);
    const tasks = await desk.tasks();
    expect(tasks).toMatchObject([{ type: "exchange", due: "18.00", currency: "USD", items: [{ newSku: "BOOT-44" }] }]);
    expect((await desk.done(tasks[0])).text).toContain("We're sending you");
    expect(await desk.stockOf("BOOT-44")).toBe(2);
    expect(did(await desk.receive(await desk.agree("return", await newGoods(desk))))).toContain("refund 108.00 paid");
  });

  test("only the units that came back are made good, and the others are the customer's again", async () => {
    const desk = await startOutfitter();
    const received = await desk.receive(await desk.agree("exchange", tees("TEE-S", 3)), { "TEE-M": 2 });
    expect(did(received)).toEqual(["exchange 9.00 received", "refund 9.00 paid"]);
    expect(await desk.stockOf("TEE-S")).toBe(3);
    expect(did(await desk.agree("return", unitsOf("A-1", "TEE-M", 3)))).toEqual(["return 18.00 opened"]);
  });

  test("nothing is sent where nothing was accepted, or the variant has sold out since", async () => {
    const desk = await startOutfitter();
    const [first, second] = [
      await desk.agree("exchange", tees("TEE-S", 1)),
      await desk.agree("exchange", boots("BOOT-41")),
    ];
    await desk.setStock("BOOT-41", 0);
    expect((await desk.receive(first, {})).handoff?.reason).toBe("nothing_accepted");
    expect((await desk.receive(second)).handoff?.reason).toBe("sold_out");
    expect(await desk.stockOf("TEE-S")).toBe(5);
    expect(await desk.order("A-1")).toMatchObject({
      refunds: [],
      exchanges: [{ status: "rejected" }, { shipment: "sold_out" }],
    });
  });

  test("it can be withdrawn, in part and then whole", async () => {
    const desk = await startOutfitter();
    const opened = await desk.agree("exchange", tees("TEE-S", 2));
    expect((await desk.agree("return_withdrawal", unitsOf("A-1", "TEE-M"))).text).toContain("part of exchange");
    expect((await desk.order("A-1")).exchanges).toMatchObject([{ amount: "4.50", items: [{ quantity: 1 }] }]);
    await desk.agree("return_withdrawal", { orderId: "A-1" });
    await expect(desk.receive(opened)).rejects.toThrow("409");
    expect(did(await desk.agree("return", unitsOf("A-1", "TEE-M", 3)))).toEqual(["return 54.00 opened"]);
  });

  test("an open return, or an exchange for something else, is turned into it with one yes", async () => {
    const desk = await startOutfitter();
    const returned = await desk.agree("return", unitsOf("A-1", "BOOT-42"));
    expect(did(await desk.agree("exchange", boots("BOOT-41")))).toEqual([
      "return_withdrawal withdrawn",
      "exchange 18.00 opened",
    ]);
    expect((await desk.ask("exchange", boots("BOOT-41"))).text).toContain("already an exchange");
    const opened = await desk.agree("exchange", boots("BOOT-43"));
    await expect(desk.receive(returned)).rejects.toThrow("409");
    expect(did(await desk.receive(opened))).toEqual(["exchange received"]);
    expect([await desk.stockOf("BOOT-41"), await desk.stockOf("BOOT-43")]).toEqual([3, 2]);
  });
});

describe("at once", () => {
  test("the goods ship at the yes, and the difference waits for the old ones", async () => {
    const desk = await startOutfitter(AT_ONCE);
    const opened = await desk.agree("exchange", boots("BOOT-41"));
    expect([did(opened), await desk.stockOf("BOOT-41")]).toEqual([["exchange 18.00 opened"], 2]);
    expect((await desk.ask("return_withdrawal", { orderId: "A-1" })).handoff?.reason).toBe("order_change");
    expect(did(await desk.receive(opened))).toContain("refund 18.00 paid");
    expect(await desk.stockOf("BOOT-41")).toBe(2);
  });

  test("the new goods get no remedy of their own until the old ones are back", async () => {
    const desk = await startOutfitter(AT_ONCE);
    const opened = await desk.agree("exchange", tees("TEE-L", 1));
    const slots = await newGoods(desk);
    for (const flow of ["return", "exchange", "claim"])
      expect((await desk.ask(flow, slots, { conversationId: flow })).handoff?.reason, flow).toBe("unsettled_swap");
    await desk.receive(opened);
    expect(did(await desk.agree("return", slots))).toEqual(["return 18.00 opened"]);
  });

  test("a unit that did not come back goes to a person, and cannot then be returned as well", async () => {
    const desk = await startOutfitter(AT_ONCE);
    const received = await desk.receive(await desk.agree("exchange", tees("TEE-S", 3)), { "TEE-M": 2 });
    expect([received.handoff?.reason, (await desk.order("A-1")).refunds]).toEqual(["unsettled_swap", []]);
    expect((await desk.ask("return", unitsOf("A-1", "TEE-M"))).text).toContain("already an exchange");
  });
});

describe("variants", () => {
  test.each<[string, string[] | undefined, number[], string]>([
    ["none is named", undefined, [41, 43, 44], "These are in stock"],
    ["several fit", ["BOOT-43", "BOOT-44", "BOOT-45"], [43, 44], "Which of these"],
    ["it is sold out", ["BOOT-45"], [41, 43, 44], "sold out"],
    ["there is no such one", [], [41, 43, 44], "don't have that version"],
  ])("those in stock are the choices where %s", async (_, skus, sizes, words) => {
    const desk = await startOutfitter();
    const question = await desk.ask("exchange", skus ? boots(skus) : unitsOf("A-1", "BOOT-42"));
    expect(labelsOf(question)).toEqual(sizes.map((size) => `Trail boots (size: ${size})`));
    expect(question.text).toContain(words);
    expect((await desk.choose(question, "44")).offer?.actions).toMatchObject([{ items: [{ newSku: "BOOT-44" }] }]);
  });

  test("stock and price are checked again at the yes", async () => {
    const desk = await startOutfitter();
    const offer = await desk.ask("exchange", tees("TEE-L", 2));
    await desk.setStock("TEE-L", 1);
    const soldOut = await desk.accept(offer);
    expect([soldOut.actions, labelsOf(soldOut)]).toEqual([[], ["Tee - Blue / S"]]);
    const cheaper = await desk.choose(soldOut, "/ S");
    await desk.put("products", "TEE-S", { name: "Tee - Blue / S", price: "25.00" });
    expect(await desk.accept(cheaper)).toMatchObject({ actions: [], offer: { actions: [{ due: "9.00" }] } });
  });

  test("the last one in stock is not promised twice", async () => {
    const desk = await startOutfitter();
    await desk.setStock("TEE-L", 1);
    const wish = { lineId: "TEE-M", quantity: 1, skus: ["TEE-L"] };
    const question = await desk.ask("exchange", { ...unitsOf("A-1", "TEE-M", 2), variants: [wish, wish] });
    expect(labelsOf(question)).toEqual(["Tee - Blue / S"]);
    const items = [{ newSku: "TEE-L" }, { newSku: "TEE-S" }];
    expect((await desk.choose(question, "/ S")).offer?.actions).toMatchObject([{ items, amount: "4.50" }]);
  });

  test("PUT adds a variant, moves one to another product, and refuses a bad one", async () => {
    const desk = await startOutfitter();
    const flask = unitsOf("A-1", "FLASK");
    expect((await desk.ask("exchange", flask, { conversationId: "first" })).handoff?.reason).toBe("exchange");
    await desk.put("products", "FLASK-XL", { name: "Flask - XL", price: "35.00" });
    await desk.put("products", "BOOT-41", { ...PRODUCTS[0], productId: "OTHER" });
    expect(labelsOf(await desk.ask("exchange", flask))).toEqual(["Flask - XL"]);
    expect(labelsOf(await desk.ask("exchange", unitsOf("A-1", "BOOT-42")))).toHaveLength(2);
    for (const body of [{ name: "Flask", sku: "OTHER" }, { name: "Flask", stock: -1 }, {}])
      expect((await desk.http("PUT", "/v1/products/FLASK", body)).status).toBe(400);
  });

  test("the window is the return's, and an order that has not shipped is changed instead", async () => {
    const desk = await startOutfitter();
    expect((await desk.ask("exchange", swapOf("A-2", "BOOT-42", "BOOT-43"))).offer?.actions).toMatchObject([
      { type: "item_change" },
    ]);
    desk.wait(26);
    expect((await desk.ask("exchange", boots("BOOT-43"))).text).toContain("can no longer be returned");
  });
});

describe("an imported order", () => {
  const added = { sku: "BOOT-41", name: "Trail boots", unitPrice: "80.00" };
  test.each([
    ["beside the old", [...ORDERS.delivered.items, added]],
    ["in place of the old", [added, ...ORDERS.delivered.items.slice(1)]],
  ])(
    "leaves the sending and the difference to the shop, whose next PUT may show the new goods %s",
    async (_, items) => {
      const desk = await startOutfitter({}, { imported: true });
      const opened = await desk.agree("exchange", boots("BOOT-41"));
      expect(await desk.tasks()).toEqual([]);
      expect(did(await desk.receive(opened))).toContain("refund 18.00 requested");
      const tasks = await desk.tasks();
      expect(tasks.map(({ type, amount }) => [type, amount])).toEqual([
        ["exchange", undefined],
        ["refund", "18.00"],
      ]);
      expect(desk.events.map((event) => event["detail-type"])).toEqual(["change.requested", "refund.requested"]);
      for (const task of tasks) await desk.done(task);
      await desk.put("orders", "A-1", { ...ORDERS.delivered, items });
      expect(await desk.stockOf("BOOT-41")).toBe(3);
      expect(did(await desk.receive(await desk.agree("return", await newGoods(desk))))).toContain(
        "refund 72.00 requested",
      );
    },
  );

  test("is not changed twice by a PUT that shows the new goods before the task is done", async () => {
    const desk = await startOutfitter(AT_ONCE, { imported: true });
    const opened = await desk.agree("exchange", boots("BOOT-41"));
    await desk.put("orders", "A-1", { ...ORDERS.delivered, items: [...ORDERS.delivered.items, added] });
    expect((await desk.ask("return", await newGoods(desk), { conversationId: "early" })).handoff?.reason).toBe(
      "unsettled_swap",
    );
    await desk.done((await desk.tasks())[0]);
    expect(goodsOn(await desk.order("A-1"))).toEqual(["1 BOOT-42", "3 TEE-M", "1 FLASK", "1 BOOT-41"]);
    expect(did(await desk.receive(opened))).toContain("refund 18.00 requested");
  });
});

describe("brakes", () => {
  test("while paused, none is opened, and goods that arrive are left to the shop", async () => {
    const desk = await startOutfitter();
    const opened = await desk.agree("exchange", boots("BOOT-41"));
    await desk.pause(true);
    expect(await desk.agree("exchange", tees("TEE-L", 1))).toMatchObject({
      actions: [],
      handoff: { reason: "paused" },
    });
    expect(did(await desk.receive(opened))).toContain("refund 18.00 awaiting_approval");
    expect([await desk.stockOf("BOOT-41"), await desk.tasks()]).toMatchObject([3, [{ type: "exchange" }]]);
  });

  test("a receipt that fails leaves the new goods and the difference to a person", async () => {
    const desk = await startOutfitter();
    const opened = await desk.agree("exchange", boots("BOOT-41"));
    const down = vi.spyOn(desk.commerce, "shipExchange").mockRejectedValue(new Error("down"));
    const failed = await desk.receive(opened);
    down.mockRestore();
    expect([failed.handoff?.reason, await desk.tasks()]).toEqual(["failed", []]);
    expect((await desk.order(opened.actions[0].orderId)).exchanges).toMatchObject([{ shipment: "withheld" }]);
    expect(did(await desk.decide(failed, "approve"))).toEqual(["refund 18.00 paid"]);
  });

  test("one whose opening failed still ships when its goods arrive", async () => {
    const desk = await startOutfitter(AT_ONCE);
    const down = vi.spyOn(desk.commerce, "openExchange").mockRejectedValue(new Error("down"));
    expect((await desk.agree("exchange", boots("BOOT-43"))).handoff?.reason).toBe("failed");
    down.mockRestore();
    await desk.file(`/v1/returns/${(await desk.order("A-1")).exchanges[0]?.id}/received`);
    expect(await desk.stockOf("BOOT-43")).toBe(2);
  });
});
