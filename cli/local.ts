import { setTimeout as sleep } from "node:timers/promises";
import { SERVICES } from "../shared/messaging/topology.ts";
import type { Shop } from "../shared/shop/shop.ts";
import { openTickets } from "../shared/workflow/tickets.ts";
import { connectEmbedded, type Instance, type InstanceOptions, orStop } from "./instance.ts";
import { sqsQueues } from "./wiring/aws.ts";
import { sweepFiles } from "./wiring/files.ts";
import { type LocalChat, startGateway } from "./wiring/gateway.ts";
import { createParts, startWorkers } from "./wiring/services.ts";
import { startTelemetry } from "./wiring/telemetry.ts";

const DRAIN_MS = 3000;

export interface LocalOptions extends InstanceOptions {
  dataDir?: string;
  port: number;
  apiKey: string;
  chat?: LocalChat;
}

export interface Local extends Instance {
  url: string;
  crashed: Promise<string>;
}

/** Gives the tickets under way a moment to finish. A backlog is on disk, and waits for the next start. */
async function drain({ aws, table, settings }: Instance): Promise<void> {
  const deadline = performance.now() + DRAIN_MS;
  while (performance.now() < deadline) {
    const { waiting, inFlight } = await sqsQueues(aws).depth("tickets");
    if (waiting > settings.DESKHAND_CONCURRENCY) return;
    if (waiting + inFlight === 0 && (await openTickets(table).next()).done) return;
    await sleep(50);
  }
}

/** Everything on one machine: the embedded endpoint, every service and the gateway. */
export async function startLocal(
  shop: Shop,
  { dataDir, port, apiKey, chat, ...options }: LocalOptions,
): Promise<Local> {
  const instance = await connectEmbedded(shop, dataDir, options);
  return orStop(instance, async () => {
    await startTelemetry(instance, { service: "all" });
    sweepFiles(instance);
    const parts = createParts(instance);
    await startWorkers(instance, parts, SERVICES, true);
    instance.onStop(() => drain(instance));
    return { ...instance, url: await startGateway(instance, parts, { host: "127.0.0.1", port }, apiKey, chat) };
  });
}
