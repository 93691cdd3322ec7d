import type { QueryInput } from "@aws-sdk/client-dynamodb";
import { beforeAll, expect, test } from "vitest";
import { MIX_SIZE, senderAt } from "../../bench/speed/mix.ts";
import { requestsOfMix } from "../../bench/speed/one-by-one.ts";
import type { AwsRequest } from "../../bench/speed/requests.ts";
import { withCleanUp } from "../../bench/speed/rig.ts";
import { customerId } from "../../bench/speed/shop.ts";
import { CATALOGUE, ordersOfCustomer } from "../../shared/commerce/records.ts";

let tickets: AwsRequest[][];
beforeAll(async () => {
  tickets = await withCleanUp(requestsOfMix);
}, 180_000);

const operationsIn = (requests: AwsRequest[] = []) => requests.map(({ operation }) => operation);

test("an order-status ticket takes 17 AWS requests or fewer, from its receive to its last delete", () => {
  // The day's counts are saved every few seconds, whichever ticket is in hand.
  const operations = operationsIn(tickets[0].filter(({ input }) => !JSON.stringify(input).includes('"statistics#')));
  expect(operations.filter((operation) => operation === "DeleteMessageBatch")).toHaveLength(3);
  expect(operations.length, operations.join(", ")).toBeLessThanOrEqual(17);
});

test("no ticket of any kind scans the table", () => {
  const toQueues = (operation: string) => /Message|Events/.test(operation);
  const toTable = operationsIn(tickets.flat()).filter(
    (operation) => !toQueues(operation) && operation !== "BatchGetItem",
  );
  expect(new Set(toTable)).toEqual(new Set(["GetItem", "PutItem", "UpdateItem", "Query"]));
});

test("a query reads only the sender's own orders, or the catalogue", () => {
  const strays = tickets.flatMap((requests, at) => {
    const allowed = [ordersOfCustomer(customerId(senderAt(MIX_SIZE + at))), CATALOGUE];
    return requests
      .filter(({ operation }) => operation === "Query")
      .map(({ input }) => (input as QueryInput).ExpressionAttributeValues?.[":partition"]?.S ?? "")
      .filter((partition) => !allowed.includes(partition) && !partition.startsWith("variants#"));
  });
  expect(strays).toEqual([]);
});
