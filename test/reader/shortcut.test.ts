import { expect, test } from "vitest";
import { createBuiltinReader } from "../../services/router/reader/index.ts";
import { examplesOf } from "../../services/router/reader/learning/phrases.ts";
import { withCatalogue } from "../../services/router/reader/shopping/index.ts";
import { loadShop, SAMPLE_SHOP } from "../../shared/shop/load.ts";
import { messageWith } from "../contracts/reader.ts";
import { line, orderWith } from "../support/orders.ts";

const reader = withCatalogue(await createBuiltinReader(await loadShop(SAMPLE_SHOP)));
const named = orderWith({ id: "ORD-1001" });
const others = ["Blue mug", "Running shoes", "GPS tracking device", "Delivery bag", "Status light", "Zorblat"].map(
  (name, at) => orderWith({ id: `ORD-200${at}`, items: [line(name, "9")] }),
);

test("what is read against the named order alone is read the same against all", async () => {
  const bodies = examplesOf(() => true, 1).flatMap((example) =>
    example.includes("#12345") ? example.replace("#12345", named.id) : `${example} ${named.id}`,
  );
  let taken = 0;
  for (const body of bodies) {
    const message = { ...messageWith(body), orders: [named] };
    const alone = (await reader.shortcut?.numberIn(body)) && (await reader.shortcut?.read(message));
    if (!alone) continue;
    taken++;
    const inFull = await reader.read({ ...message, orders: [...others, named] });
    // A reservation holds back a yes, and a first message has nothing to say yes to.
    expect.soft(alone, body).toEqual({ ...inFull, hasReservation: expect.any(Boolean) });
  }
  expect(taken).toBeGreaterThan(100);
});

test.each([
  "Where are ORD-1001 and the mug?",
  "Where is ORD-1001, or my other order?",
  "Where is the zorblat from ORD-1001?",
  "Where are ORD-1001, ORD-2001?",
  "Cancel order ORD-1001",
  "Where is my order?",
])("all the orders are needed for: %s", async (body) => {
  expect(await reader.shortcut?.numberIn(body)).toBeUndefined();
});
