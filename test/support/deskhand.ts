import { randomUUID } from "node:crypto";
import { DeleteMessageCommand, ReceiveMessageCommand, SendMessageCommand } from "@aws-sdk/client-sqs";
import { type LocalOptions, startLocal } from "../../cli/local.ts";
import type { Reply } from "../../shared/contracts/reply.ts";
import type { QueueName } from "../../shared/messaging/topology.ts";
import { loadShop, SAMPLE_SHOP } from "../../shared/shop/load.ts";
import { built } from "./built.ts";

export const API_KEY = "test-api-key";
export const INTAKE_KEY = "test-intake-key";

/** A whole instance on the embedded endpoint, reached as users reach it. Call `stop` when done. */
export async function startDeskhand(shopDir = SAMPLE_SHOP, options: Partial<LocalOptions> = {}) {
  const env = { ...process.env, DESKHAND_INTAKE_KEY: INTAKE_KEY, DESKHAND_LOG_LEVEL: "error", ...options.env };
  const local = await startLocal(await loadShop(shopDir), {
    port: 0,
    apiKey: API_KEY,
    notify: () => {},
    endpointProgram: built("child.js"),
    ...options,
    env,
  });
  const { sqs, queueUrl, target } = local.aws;
  const taken = new Map<QueueName, { "detail-type": string; detail: Reply & Record<string, unknown> }[]>();

  async function http(method: string, path: string, body?: unknown, key = API_KEY) {
    const response = await fetch(local.url + path, {
      method,
      headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
      body: typeof body === "string" || body === undefined ? body : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: JSON.parse((await response.text()) || "null") };
  }

  /** Posts a ticket and gives its reply. */
  async function post(ticket: object): Promise<Reply> {
    const { status, body } = await http("POST", "/v1/tickets?wait=60", ticket);
    if (status !== 200) throw new Error(`${status}: ${JSON.stringify(body)}`);
    return body.reply;
  }

  /** Every event that has reached one of the user's queues so far. */
  async function events(queue: QueueName = "outbound") {
    const QueueUrl = await queueUrl(target.names.queue(queue));
    const all = taken.get(queue) ?? [];
    taken.set(queue, all);
    for (;;) {
      const { Messages } = await sqs.send(
        new ReceiveMessageCommand({ QueueUrl, MaxNumberOfMessages: 10, WaitTimeSeconds: 0 }),
      );
      if (!Messages?.length) return all;
      for (const { Body = "", ReceiptHandle } of Messages) {
        all.push(JSON.parse(Body));
        await sqs.send(new DeleteMessageCommand({ QueueUrl, ReceiptHandle }));
      }
    }
  }

  return {
    ...local,
    http,
    post,
    events,
    ask: (id: string, body: string) => post({ customer: { id }, body }),
    /** A function that says the next thing in one conversation. */
    conversation(id: string, conversationId: string = randomUUID()) {
      return (body: string, more: object = {}) => post({ conversationId, customer: { id }, body, ...more });
    },
    order: async (id: string) => (await http("GET", `/v1/orders/${encodeURIComponent(id)}`)).body,
    async send(body: unknown) {
      const MessageBody = typeof body === "string" ? body : JSON.stringify(body);
      return sqs.send(new SendMessageCommand({ QueueUrl: await queueUrl(target.names.queue("tickets")), MessageBody }));
    },
  };
}

export type Deskhand = Awaited<ReturnType<typeof startDeskhand>>;
