import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { buildApp } from "fauxqs";
import { messageOf } from "../../shared/support/errors.ts";
import { ERASURE_SERVICE } from "./eraser.ts";
import { answerErasure } from "./erasure.ts";
import { createEventRouter, EventBridgeFault } from "./event-router.ts";
import { openQueues, type Queues } from "./queues.ts";
import { allowAllOfUnicode } from "./repairs.ts";
import { openTable } from "./table.ts";

/** fauxqs puts its queues under a host name that many machines cannot resolve. Users get, and give, the endpoint's own. */
async function sqsAt(endpoint: string, { stores, written }: Queues): Promise<ReturnType<typeof buildApp>> {
  const inner = `http://sqs.us-east-1.localhost:${new URL(endpoint).port}`;
  const sqs = buildApp({ logger: false, stores });
  sqs.addHook("preHandler", async ({ body }) => {
    const input = body as { QueueUrl?: unknown } | undefined;
    if (typeof input?.QueueUrl === "string") input.QueueUrl = input.QueueUrl.replace(endpoint, inner);
  });
  sqs.addHook("onSend", async ({ headers }, _reply, payload) => {
    // A send or a delete is acknowledged only once it is on disk.
    await written();
    const givesUrls = /\.(?:CreateQueue|GetQueueUrl|ListQueues)$/.test(String(headers["x-amz-target"]));
    return givesUrls ? String(payload).replaceAll(inner, endpoint) : payload;
  });
  await sqs.ready();
  return sqs;
}

/** Serves SQS, EventBridge and DynamoDB on one loopback port, and gives its address. With no folder, all is in memory. */
export async function serveEndpoint(dataDir: string | undefined): Promise<string> {
  allowAllOfUnicode();
  const table = await openTable(dataDir && join(dataDir, "table"));
  const queues = await openQueues(dataDir && join(dataDir, "queues"));
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const endpoint = `http://127.0.0.1:${port}`;
  const sqs = await sqsAt(endpoint, queues);

  const route = createEventRouter(async (queue, bodies) => {
    const Entries = bodies.map((MessageBody, index) => ({ Id: `${index}`, MessageBody }));
    const response = await sqs.inject({
      method: "POST",
      url: "/",
      headers: { "content-type": "application/x-amz-json-1.0", "x-amz-target": "AmazonSQS.SendMessageBatch" },
      payload: JSON.stringify({ QueueUrl: `${endpoint}/000000000000/${queue}`, Entries }),
    });
    const taken = response.json<{ Successful?: unknown[] }>().Successful?.length;
    if (taken !== bodies.length)
      throw new EventBridgeFault("InternalException", `The queue ${queue} did not take an event.`);
  });

  async function answerEvents(operation: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [status, output] = await json(request)
      .then((input) => route(operation, input))
      .then(
        (result) => [200, result] as const,
        (error) =>
          [
            400,
            {
              __type: error instanceof EventBridgeFault ? error.type : "ValidationException",
              message: messageOf(error),
            },
          ] as const,
      );
    response.writeHead(status, { "content-type": "application/x-amz-json-1.1" }).end(JSON.stringify(output));
  }

  server.keepAliveTimeout = 0;
  server.on("request", (request, response) => {
    const [service = "", operation = ""] = String(request.headers["x-amz-target"]).split(".");
    // The endpoint takes any credentials, so a web page must not be able to reach it through the user's browser.
    if (request.headers.origin) response.writeHead(403).end();
    else if (service === "AmazonSQS") sqs.routing(request, response);
    else if (service === "AWSEvents") void answerEvents(operation, request, response);
    else if (service.startsWith("DynamoDB")) table.server.emit("request", request, response);
    else if (service === ERASURE_SERVICE) void answerErasure({ table, queues }, operation, request, response);
    else response.writeHead(404).end("This endpoint speaks SQS (JSON protocol), EventBridge and DynamoDB.\n");
  });
  return endpoint;
}
