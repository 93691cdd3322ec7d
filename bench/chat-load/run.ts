// What open chats cost one gateway. docs/chat.md gives the method.
//   node --import tsx bench/chat-load/run.ts
import { fork } from "node:child_process";
import { once } from "node:events";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { createParts, startWorkers } from "../../cli/wiring/services.ts";
import { SERVICES } from "../../shared/messaging/topology.ts";
import { figure, markdownOf, type Row } from "../speed/report.ts";
import { type Defer, ENV, openShop, type Usage, withCleanUp } from "../speed/rig.ts";

const CHATS = 1000;
const IDLE_SECONDS = 30;
const MB = 1024 * 1024;

/** Opens a chat from an address of its own, and resolves once the reply to its message has come down its stream. */
async function openChat(url: string, place: number, signal: AbortSignal): Promise<{ isOpen: boolean }> {
  const headers: Record<string, string> = { "x-forwarded-for": `10.0.${place >> 8}.${place & 255}` };
  async function call(route: string, init: RequestInit): Promise<Response> {
    const response = await fetch(`${url}/chat/v1/${route}`, { headers, ...init });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return response;
  }
  const { token } = (await (await call("sessions", { method: "POST" })).json()) as { token: string };
  headers.authorization = `Bearer ${token}`;
  const { body } = await call("messages", { headers: { ...headers, accept: "text/event-stream" }, signal });
  await (await call("messages", { method: "POST", body: '{"id":"1","text":"What is your return policy?"}' })).text();

  const chat = { isOpen: true };
  let heard = "";
  await new Promise<void>((resolve, reject) => {
    function write(chunk: Uint8Array): void {
      heard += Buffer.from(chunk).toString();
      if (heard.includes('"from":"deskhand"')) resolve();
    }
    function ended(): void {
      chat.isOpen = false;
      reject(new Error("A stream ended before its reply."));
    }
    body?.pipeTo(new WritableStream({ write })).then(ended, ended);
  });
  return chat;
}

/** The workers run in this process, so every reply reaches the gateway as it would on AWS. */
async function measure(defer: Defer): Promise<Row[]> {
  const instance = await openShop(defer, { DESKHAND_PROXY_HOPS: "1" });
  await startWorkers(instance, createParts(instance), SERVICES);
  const gateway = fork(new URL("gateway.ts", import.meta.url), [instance.aws.target.endpoint ?? "", "bench-key"], {
    env: instance.env,
  });
  defer(() => gateway.kill() && once(gateway, "exit"));
  const [url] = await once(gateway, "message");
  async function usage(): Promise<Usage> {
    gateway.send("usage");
    return (await once(gateway, "message"))[0];
  }

  // What starting took is given back within this time, and would flatter the difference.
  await sleep(IDLE_SECONDS * 1000);
  const idle = await usage();
  const over = new AbortController();
  defer(() => over.abort());
  const chats = await pLimit(25).map(Array(CHATS).keys(), (place) =>
    openChat(url, place, AbortSignal.any([over.signal])),
  );
  await sleep(2000);
  const opened = await usage();
  await sleep(IDLE_SECONDS * 1000);
  const rested = await usage();
  if (chats.some(({ isOpen }) => !isOpen)) throw new Error("A stream did not stay open.");

  const more = (Math.max(opened.memory, rested.memory) - idle.memory) / MB;
  const rate = (...operations: string[]): number =>
    operations.reduce((sum, name) => sum + (rested.requests[name] ?? 0) - (opened.requests[name] ?? 0), 0) /
    IDLE_SECONDS;
  return [
    {
      measure: `Memory for ${figure(CHATS)} open chats, above ${figure(idle.memory / MB)} MB idle`,
      measured: `${figure(more)} MB`,
      score: more,
      mark: { atMost: 200 },
    },
    { measure: "Table reads a second while they idle", measured: figure(rate("GetItem", "BatchGetItem", "Query"), 1) },
    { measure: "Table writes a second while they idle", measured: figure(rate("PutItem", "UpdateItem"), 1) },
  ];
}

// The SDK reads some of its settings from this process's own environment.
process.env = ENV;
console.log(markdownOf(await withCleanUp(measure)));
console.log(`\n${cpus().length} cores (${cpus()[0]?.model}), Node ${process.versions.node}.`);
