import { randomUUID } from "node:crypto";
import { SendMessageCommand } from "@aws-sdk/client-sqs";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { connectAws } from "../../adapters/aws/aws.ts";
import { depthOf } from "../../adapters/aws/dead-letters.ts";
import { createDynamoTable } from "../../adapters/aws/dynamodb.ts";
import { readSettings, remoteTarget } from "../../cli/settings.ts";
import { provision } from "../../infra/local/provision.ts";
import { MAX_SWEEPS } from "../../services/communication/sweeper.ts";
import { guestId } from "../../shared/commerce/guests.ts";
import { QUEUE_NAMES, QUEUES, type QueueName, SERVICES } from "../../shared/messaging/topology.ts";
import { dueEvent } from "../../shared/workflow/due.ts";
import type { Ticket } from "../../shared/workflow/ticket.ts";
import { ticketsIn } from "../../shared/workflow/tickets.ts";
import { synthesise, type Template } from "../cdk/template.ts";
import { visit } from "../support/chat.ts";
import { customers, teahouse } from "../support/teahouse.ts";
import { type ServiceProcess, startService } from "./processes.ts";
import { MAIL, startRecorder, UNREADABLE } from "./roles-recorder.ts";

const prefix = `roles-${randomUUID().slice(0, 8)}`;
const aws = connectAws(remoteTarget(readSettings({ ...process.env, DESKHAND_PREFIX: prefix })));
const { names } = aws.target;
const PATIENCE = { timeout: 120_000, interval: 250 };
const CONSUMED = QUEUE_NAMES.filter((queue) => QUEUES[queue].consumer);
const newCustomer = customers();

let template: Template;
let recorder: Awaited<ReturnType<typeof startRecorder>>;
const running: Record<string, ServiceProcess> = {};

const runtime = () => template.one("BedrockAgentCore::Runtime");
const grantsTo = (role: string): string[] =>
  role === "runtime" ? template.grantsTo(runtime().RoleArn) : template.task(role).grants;

async function http(method: string, path: string, body?: object, to = "gateway") {
  const response = await fetch((await running[to].started()) + path, {
    method,
    headers: { authorization: "Bearer roles-test-key" },
    body: Buffer.isBuffer(body) ? body.toString() : JSON.stringify(body),
  });
  const answer = await response.text();
  if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${answer}`);
  return JSON.parse(answer);
}

const send = async (queue: string, body: unknown) =>
  aws.sqs.send(new SendMessageCommand({ QueueUrl: await aws.queueUrl(queue), MessageBody: JSON.stringify(body) }));

const receipt = (objectKey: string) => {
  const bucketName = template.one("SES::ReceiptRule").Rule.Actions[0].S3Action.BucketName;
  return {
    notificationType: "Received",
    receipt: { dmarcVerdict: { status: "PASS" }, action: { bucketName, objectKey } },
  };
};

/** Each service starts with the environment that the stack gives it, and signs with its own name. */
async function startServices() {
  const brewing = { description: "Brewing tea", examples: ["How long should I brew sencha?"], knowledge: ["brewing"] };
  const shop = teahouse(
    {
      // A sender's count is written in steps of a hundredth of the limit: here, with every ticket.
      conversations: { ticketsPerSenderPerHour: 100 },
      refunds: { autoApproveUpTo: "100.00", perDay: "1000.00" },
      orderChanges: ["change_items", "default_address"],
      email: { address: "support@shop.example", send: "ses" },
      attachments: { keepDays: 30 },
      chat: { origins: ["https://shop.example"] },
      specialists: { brewing: { ...brewing, bedrockAgent: {} }, gifts: { description: "Gift wrapping" } },
    },
    {
      "policies/brewing.md": "# Brewing\n\nBrew sencha for one minute at 70 degrees.\n",
      "products.json": JSON.stringify([
        { sku: "TP-1", name: "Glass teapot", price: "30.00" },
        { sku: "BAMBOO-WHISK", name: "Bamboo whisk", productId: "W", options: { size: "small" }, price: "12.00" },
        { sku: "WHISK-L", name: "Bamboo whisk", productId: "W", options: { size: "large" }, price: "12.00", stock: 4 },
      ]),
      "aws.yaml": JSON.stringify({
        prefix,
        tracing: false,
        receiveMail: true,
        agentCoreRuntime: true,
        bedrockAgents: true,
      }),
    },
  );
  template = await synthesise(shop);
  recorder = await startRecorder(aws.target.endpoint ?? "");
  await provision(aws);

  const start = (role: string, service: string, environment: object) => {
    const local = {
      DESKHAND_SHOP: shop,
      AWS_ENDPOINT_URL: recorder.url,
      AWS_ACCESS_KEY_ID: role,
      AWS_SECRET_ACCESS_KEY: "test",
    };
    running[role] = startService(service, { ...environment, ...local });
  };
  for (const service of SERVICES)
    start(service, service, { ...template.task(service).environment, DESKHAND_API_KEY: "roles-test-key" });
  start("runtime", "gateway", { ...runtime().EnvironmentVariables, DESKHAND_API_KEY: "", DESKHAND_INTAKE_KEY: "" });
  await Promise.all(Object.values(running).map((service) => service.started()));
}

async function workTickets() {
  const ask = async (customer: object, body: string) =>
    (await http("POST", "/v1/tickets?wait=60", { customer, body })).reply;
  const { id, email, order } = newCustomer();
  const { actions } = await ask({ id }, `I want to return order ${order(1)}`);
  await http("POST", `/v1/returns/${actions[0].id}/received?wait=60`);
  const others = [
    `Please cancel order ${order(2)}`,
    `Please cancel order ${order(4)}`,
    `Has my refund for order ${order(1)} been paid?`,
    "I would like to return the iron kettle",
    "Show me my orders",
    "Do you sell teapots?",
    "How much does shipping cost?",
    "How long should I brew sencha?",
    "Let me talk to a real person",
  ];
  const paths = await Promise.all(others.map(async (body) => (await ask({ email }, body)).path));
  expect(paths.flat()).toEqual(expect.arrayContaining(["inventory", "refund", "policy", "specialist"]));

  await send(names.queue("tickets"), { customer: { id }, body: "Thank you" });
  await send(names.queue("mail"), receipt("first-mail"));
  const mailed = await http("POST", "/v1/email", Buffer.from(MAIL.replace("someone", "jo")));
  const file = await fetch(`${await running.gateway.started()}/v1/tickets/${mailed.id}/attachment`, {
    headers: { authorization: "Bearer roles-test-key" },
  });
  expect(await file.text()).toBe("%PDF");
  await http("POST", "/invocations", { prompt: "Show me my orders", customer_id: id }, "runtime");
}

/** These read variants, and write the stock and the customer. */
async function changeRecords() {
  const { id, order } = newCustomer();
  const requests = {
    item_change: `Please change the whisk in order ${order(2)} to the large one`,
    default_address_change: "Please change my default address to 5 Garden Lane, 10115 Berlin",
  };
  for (const [type, body] of Object.entries(requests)) {
    const post = async (ticket: object) =>
      (await http("POST", "/v1/tickets?wait=60", { conversationId: type, customer: { id }, ...ticket })).reply;
    const { offer } = await post({ body });
    expect((await post({ answer: { offerId: offer?.id, accept: true } })).actions).toMatchObject([
      { type, status: "changed" },
    ]);
  }
}

/** The sweeper finds a cancellation stalled after its refund was requested, and closes its books. */
async function giveUpOnTicket() {
  const { id } = newCustomer();
  const items = [{ name: "Caddy", unitPrice: "9.00" }];
  await http("PUT", "/v1/orders/WEB-7001", { customerId: id, status: "processing", orderedAt: "1 day ago", items });
  const say = (body: string) =>
    http("POST", "/v1/tickets?wait=60", { conversationId: "stalls", customer: { id }, body });
  await say("Please cancel order WEB-7001");
  const { reply } = await say("yes");
  expect(reply.actions).toMatchObject([{ type: "cancellation" }, { status: "requested" }]);

  const tickets = ticketsIn(createDynamoTable(aws.dynamodb, names.table));
  await vi.waitFor(async () => expect((await tickets.get(reply.ticketId))?.published).toBe(true), PATIENCE);
  await tickets.update(reply.ticketId, {} as Ticket, ({ steps: { router, inventory }, published, ...ticket }) => ({
    ...ticket,
    steps: { router, inventory },
    sweep: { at: ticket.receivedAt, attempts: MAX_SWEEPS },
  }));
}

async function replaceGuest() {
  const email = "new@example.org";
  for (const id of [guestId(email), "K-99"]) await http("PUT", `/v1/customers/${id}`, { email, name: "Jo Test" });
}

async function useConsole() {
  const pages = ["info", "overview", "knowledge-gaps", "queues", "inbox", "tickets", "customers", "customers/K-10"];
  for (const page of [...pages, "tickets?q=K-10", "tickets?q=k10@example.org"]) await http("GET", `/v1/${page}`);
  await http("PUT", "/v1/products/TP-2", { name: "Iron teapot", price: "45.00" });
  await http("PUT", "/v1/controls", { paused: true });
}

async function workOnCase() {
  const { id, order } = newCustomer();
  const ticket = await http("POST", "/v1/tickets?wait=60", { customer: { id }, body: "Let me talk to a real person" });
  const at = `/v1/tickets/${ticket.id}`;
  for (const page of ["/v1/cases", "/v1/resolution", `${at}/orders`, `${at}/history`]) await http("GET", page);
  const { seen, conversationId } = await http("POST", `${at}/notes`, { text: "She rang too" });
  const action = { type: "claim", items: [{ sku: "GLASS-TEAPOT", quantity: 1 }], remedy: "replacement" };
  const request = { key: "k", reason: "Cracked", action, conversationId, seen, settles: ticket.id };
  const { reply } = await http("POST", `/v1/orders/${encodeURIComponent(order(1))}/actions?wait=60`, request);
  expect(reply.actions).toMatchObject([{ type: "claim" }]);
}

async function chat() {
  const visitor = await visit(await running.gateway.started());
  const stream = await visitor.listen();
  await visitor.say("How much does shipping cost?");
  expect((await visitor.call("POST", "rating", { helped: true })).status).toBe(200);
  stream.close();
}

/** Every consumer gives up on one message and puts another back. Then the console sends every dead letter home. */
async function failAndRedrive() {
  const { detail } = dueEvent("router", UNREADABLE);
  const failing = (queue: QueueName) =>
    queue === "mail" ? receipt(UNREADABLE) : { source: "deskhand", "detail-type": QUEUES[queue].events[0], detail };
  for (const queue of QUEUE_NAMES)
    await send(CONSUMED.includes(queue) ? names.queue(queue) : names.deadLetters(queue), "nonsense");
  await vi.waitFor(async () => {
    for (const queue of QUEUE_NAMES) expect((await depthOf(aws, names.deadLetters(queue))).waiting, queue).toBe(1);
  }, PATIENCE);
  await http("GET", "/v1/dead-letters");
  await http("POST", "/v1/dead-letters/redrive", {});
  for (const queue of CONSUMED) await send(names.queue(queue), failing(queue));
}

beforeAll(async () => {
  await startServices();
  await workTickets();
  await changeRecords();
  await giveUpOnTicket();
  await replaceGuest();
  await workOnCase();
  await chat();
  await useConsole();
  await failAndRedrive();
});
afterAll(() => {
  recorder?.close();
  aws.close();
});

// No token is sent, so the gateway never asks for the load balancer's signing keys.
test("the stack's settings make the gateway leave the console's sign-in to Cognito", async () => {
  await expect(http("POST", "/v1/session", { key: "roles-test-key" })).rejects.toThrow("signs in through Cognito");
});

const allows = (grant: string, call: string) =>
  new RegExp(`^${grant.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`).test(call);

/** Grants that no request of Deskhand's shows, each with the reason for it. */
const UNSEEN = [
  // Reads are batched only when they happen to coincide. Every role that has this is seen to use GetItem.
  /^dynamodb:BatchGetItem /,
  // Only a browser that Cognito has signed in leads to these. test/console/sign-in.test.ts makes both writes.
  /^dynamodb:PutItem .* (staff|sign-out)#\*$/,
  // AWS checks these by itself, when a profile routes a call, a model is first used or SES takes a raw message.
  /^bedrock:InvokeModel .*:foundation-model\//,
  /^aws-marketplace:/,
  /^bedrock:ApplyGuardrail .*:guardrail-profile\//,
  /^ses:SendRawEmail |^ses:.*:configuration-set\//,
  // It makes S3 answer 404 for a missing file.
  /^s3:ListBucket .*:Attachments/,
];
/** What AgentCore Runtime itself does in the container's name. */
const HOSTING = /^(ecr|logs|xray|cloudwatch):|^bedrock-agentcore:GetWorkload/;

describe.each([...SERVICES, "runtime"])("the role of %s", (role) => {
  test("may write only items of a named kind", () => {
    const writes = grantsTo(role).filter((grant) => /^dynamodb:(?!DescribeTable|(Batch)?GetItem|Query)/.test(grant));
    expect(writes.filter((grant) => !/ [a-z-]+#[a-z-]*\*$/.test(grant))).toEqual([]);
  });

  test("allows nothing that it does not call", async () => {
    const expected = grantsTo(role).filter(
      (grant) => ![...UNSEEN, ...(role === "runtime" ? [HOSTING] : [])].some((pattern) => pattern.test(grant)),
    );
    const unused = () => expected.filter((grant) => !recorder.callsBy(role).some((call) => allows(grant, call)));
    expect(expected).not.toEqual([]);
    // The sweeper and the counters run on timers.
    await vi.waitFor(() => expect(unused()).toEqual([]), { ...PATIENCE, timeout: 40_000 });
  });
});

// After the above, by when the timers have run too.
test.each([...SERVICES, "runtime"])("the role of %s allows every call that it made", (role) => {
  const denied = recorder.callsBy(role).filter((call) => !grantsTo(role).some((grant) => allows(grant, call)));
  expect(denied).toEqual([]);
});
