import type { PutEventsRequest } from "@aws-sdk/client-eventbridge";
import { costOf, priceOf } from "../../../adapters/models/prices.ts";
import type { Reply } from "../../../shared/contracts/reply.ts";
import { BEDROCK_DEFAULTS } from "../../../shared/models/defaults.ts";
import type { Role } from "../../../shared/models/models.ts";
import { memo } from "../../../shared/support/memo.ts";
import { billFor, PRICES, type Units } from "../bill.ts";
import type { Checkout } from "../checkout.ts";
import { MIX_SIZE } from "../mix.ts";
import { figure, type Row } from "../report.ts";
import type { AwsRequest } from "../requests.ts";
import { type Defer, withCleanUp } from "../rig.ts";
import { benchShop } from "../shop.ts";
import type { Tally } from "../stand-in.ts";

const UNIT_NAMES: Record<keyof Units, string> = {
  queueRequests: "SQS requests",
  events: "EventBridge events",
  writeUnits: "DynamoDB write units",
  readUnits: "DynamoDB read units",
};

interface Charge {
  what: string;
  count: string;
  dollars: number;
}

const rowOf = ({ what, count, dollars }: Charge): Row => ({
  measure: `1,000 tickets: ${what}`,
  measured: [count, `$${figure(dollars, 4)}`].filter(Boolean).join("; "),
});

const totalOf = (what: string, charges: Charge[]): Charge => ({
  what: `**${what}**`,
  count: "",
  dollars: charges.reduce((sum, { dollars }) => sum + dollars, 0),
});

function awsCharges(tickets: AwsRequest[][]): Charge[] {
  const units = billFor(tickets.flat());
  return (Object.keys(UNIT_NAMES) as (keyof Units)[]).map((unit) => {
    const count = (1000 * units[unit]) / tickets.length;
    return { what: UNIT_NAMES[unit], count: figure(count), dollars: (count * PRICES[unit]) / 1e6 };
  });
}

async function modelCharge(role: Role, tally: Tally): Promise<Charge> {
  const price = priceOf(BEDROCK_DEFAULTS[role], (await benchShop()).models);
  if (!price) throw new Error(`${BEDROCK_DEFAULTS[role]} has no listed price.`);
  // The stand-in has seen both passes of the mix.
  const scaled = (count: number): number => Math.round((1000 * count) / (2 * MIX_SIZE));
  const [input, output] = [scaled(tally.inputTokens), scaled(tally.outputTokens)];
  return {
    what: `${role} model`,
    count: `${figure(scaled(tally.calls))} calls, ${figure(input)} tokens in, ${figure(output)} out`,
    dollars: Number(costOf(price, input, output)),
  };
}

const withoutModels = memo(2, ({ requestsOfMix }: Checkout) => withCleanUp(requestsOfMix));

const withModels = memo(2, ({ requestsOfMix, startStandIn }: Checkout) =>
  withCleanUp(async (defer) => {
    const { env, tallies } = await startStandIn(defer, () => 0);
    return { tallies, tickets: await requestsOfMix(defer, env) };
  }),
);

/** The day's counts are saved every few seconds, whichever ticket is in hand. */
const isTicketsOwn = ({ input }: AwsRequest): boolean => !JSON.stringify(input).includes('"statistics#');

function modelCallsOf(ticket: AwsRequest[]): number {
  const events = ticket.flatMap(({ operation, input }) =>
    operation === "PutEvents" ? ((input as PutEventsRequest).Entries ?? []) : [],
  );
  const reply: Reply = JSON.parse(events.find(({ DetailType }) => DetailType === "reply.ready")?.Detail ?? "");
  return reply.usage?.modelCalls ?? 0;
}

export async function calls(_: Defer, checkout: Checkout): Promise<Row[]> {
  const { tallies, tickets } = await withModels(checkout);
  const each = tickets.map(modelCallsOf);
  const [total, most] = [each.reduce((sum, count) => sum + count, 0), Math.max(...each)];
  // The stand-in has seen both passes of the mix.
  if (2 * total !== tallies.router.calls + tallies.writer.calls)
    throw new Error("The replies do not report the calls that the model got.");
  const mean = total / each.length;
  return [
    { measure: "Model calls a ticket, on average", measured: figure(mean, 2), score: mean, mark: { under: 1 } },
    { measure: "Model calls of one ticket, at most", measured: `${most}`, score: most, mark: { atMost: 2 } },
  ];
}

export async function requests(_: Defer, checkout: Checkout): Promise<Row[]> {
  const tickets = await withoutModels(checkout);
  const scans = tickets.flat().filter(({ operation }) => operation === "Scan").length;
  const count = tickets[0]?.filter(isTicketsOwn).length ?? Number.NaN;
  return [
    { measure: "Table scans in the whole mix", measured: `${scans}`, score: scans, mark: { atMost: 0 } },
    { measure: "AWS requests of one order-status ticket", measured: `${count}`, score: count, mark: { atMost: 17 } },
  ];
}

export async function cost(_: Defer, checkout: Checkout): Promise<Row[]> {
  const aws = awsCharges(await withoutModels(checkout));
  const { tallies, tickets } = await withModels(checkout);
  const models = [await modelCharge("router", tallies.router), await modelCharge("writer", tallies.writer)];
  return [...aws, totalOf("no model", aws), ...models, totalOf("with models", [...awsCharges(tickets), ...models])].map(
    rowOf,
  );
}
