import { expect, test } from "vitest";
import { billFor } from "../../bench/speed/bill.ts";
import { markdownOf } from "../../bench/speed/report.ts";

const item = (kilobytes: number, keys: Record<string, string> = {}) => ({
  pk: { S: "ticket#1" },
  document: { S: "x".repeat(kilobytes * 1024 - 100) },
  ...Object.fromEntries(Object.entries(keys).map(([name, S]) => [name, { S }])),
});
const put = (Item: object) => ({ operation: "PutItem", input: { Item }, output: {} });
const [open, closed] = ["open", "closed"].map((workPk) => ({ workPk, workSk: "1" }));
const listed = { lookupPk: "orders", lookupSk: "1" };

test.each([
  ["a new item and its index entry", [item(2, open)], 3],
  ["a second write that leaves the index alone", [item(1, open), item(3, open)], 2 + 3],
  ["a smaller item, which pays for the old one and for moving in the index", [item(3, open), item(1, closed)], 4 + 5],
  ["an index that holds whole items", [item(2, listed), item(2, listed)], 4 + 4],
])("write units: %s", (_, items, writeUnits) => {
  expect(billFor(items.map(put))).toMatchObject({ writeUnits });
});

test("a read pays for a missing item too, a query half, and an event also for its way into a queue", () => {
  expect(
    billFor([
      {
        operation: "BatchGetItem",
        input: { RequestItems: { t: { Keys: [1, 2] } } },
        output: { Responses: { t: [item(5)] } },
      },
      { operation: "Query", input: {}, output: { Items: [item(1), item(1)] } },
      { operation: "PutEvents", input: { Entries: [1, 2] }, output: {} },
      { operation: "ReceiveMessage", input: {}, output: {} },
    ]),
  ).toEqual({ readUnits: 3.5, writeUnits: 0, events: 2, queueRequests: 3 });
});

test.each([
  [0.6, { atLeast: 0.6 }, "| met |"],
  [0.599, { atLeast: 0.6 }, "missed"],
  [1.201, { atMost: 1.2 }, "missed"],
  [1, { under: 1 }, "missed"],
  [Number.NaN, { atMost: 1.2 }, "missed"],
])("the report holds %d against %j unrounded", (score, mark, verdict) => {
  expect(markdownOf([{ measure: "", measured: "", score, mark }])).toContain(verdict);
});
