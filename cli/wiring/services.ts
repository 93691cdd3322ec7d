import { consume } from "../../adapters/aws/consumer.ts";
import type { Accept } from "../../shared/channels/channel.ts";
import type { Commerce } from "../../shared/commerce/commerce.ts";
import type { Handler } from "../../shared/messaging/bus.ts";
import { QUEUE_NAMES, QUEUES, type QueueName, type Service } from "../../shared/messaging/topology.ts";
import { modelSettings } from "../../shared/models/settings.ts";
import { messageOf } from "../../shared/support/errors.ts";
import { once } from "../../shared/support/once.ts";
import { acceptWithFiles } from "../../shared/workflow/attachments.ts";
import { keepStatistics } from "../../shared/workflow/statistics-keeper.ts";
import type { Instance } from "../instance.ts";
import { alsoMailingCodes, createChannels, startMailIntake } from "./channels.ts";
import { createCommerce } from "./commerce.ts";
import type { Context } from "./context.ts";
import { createLanguage, type Language } from "./language.ts";

const SWEEP_EVERY_MS = 15_000;

/** What the services of one process share. Each part is built when a service first asks for it. */
export interface Parts extends Language {
  commerce(): Promise<Commerce>;
}

export const createParts = (context: Context): Parts => ({
  ...createLanguage(context),
  commerce: once(() => createCommerce(context)),
});

export const acceptInto =
  (context: Context): Accept =>
  async (arrival) =>
    void (await acceptWithFiles(context, arrival));

/** Runs a job after `delay`, and again for as long as it fails or says so. Gives the way to stop it. */
function repeat({ log }: Context, name: string, job: () => Promise<boolean>, delay: number): () => Promise<void> {
  let running: Promise<void> | undefined;
  const run = (): void => {
    running = job()
      .catch((error) => log.warn({ reason: messageOf(error) }, `${name} failed`))
      .then((again) => {
        if (again !== false) timer = setTimeout(run, SWEEP_EVERY_MS);
      });
  };
  let timer = setTimeout(run, delay);
  return async () => {
    clearTimeout(timer);
    await running;
    clearTimeout(timer);
  };
}

async function startCommunication(context: Context, parts: Parts, resume: boolean): Promise<Handler> {
  const { createCommunication } = await import("../../services/communication/handler.ts");
  const communication = await createCommunication(context, {
    wording: await parts.wording(),
    memory: await parts.memory(),
  });
  context.onStop(keepStatistics(context));
  if (resume) await communication.resume();

  const stopping = new AbortController();
  // Beside the work, since the list may be long, and again until it has got through.
  const remind = (): Promise<boolean> => communication.remindShop(stopping.signal).then(() => false);
  const stops = [
    repeat(context, "reminding the shop", remind, 0),
    repeat(context, "sweep", () => communication.sweep().then(() => true), SWEEP_EVERY_MS),
  ];
  context.onStop(async () => {
    stopping.abort();
    await Promise.all(stops.map((stop) => stop()));
  });
  return communication;
}

async function handlerFor(queue: QueueName, context: Context, parts: Parts, resume: boolean): Promise<Handler> {
  switch (queue) {
    case "tickets": {
      const { createRouter } = await import("../../services/router/handler.ts");
      const [commerce, guard, reader, memory] = [
        await parts.commerce(),
        await parts.guard(),
        await parts.reader(),
        await parts.memory(),
      ];
      return createRouter(context, { commerce, guard, reader, memory });
    }
    case "inventory":
      return (await import("../../services/inventory/handler.ts")).createInventory(context, await parts.commerce());
    case "refund":
      return (await import("../../services/refund/handler.ts")).createRefund(context, await parts.commerce());
    case "policy": {
      const { createPolicy } = await import("../../services/policy/handler.ts");
      // It never calls the writer, and may lack the right to, so it goes by the setting alone.
      const hasWriter = modelSettings(context.env).DESKHAND_MODEL !== "none";
      return createPolicy(context, await parts.knowledge(), await parts.embedder(), { hasWriter });
    }
    case "specialist": {
      const specialists = await (await import("./specialists.ts")).createSpecialists(context, parts);
      return (await import("../../services/specialist/handler.ts")).createSpecialist(context, specialists);
    }
    case "communication":
      return startCommunication(context, parts, resume);
    case "delivery":
      return alsoMailingCodes(
        context,
        (await import("../../services/channels/delivery.ts")).createDelivery(context, await createChannels(context)),
      );
    case "mail":
      return startMailIntake(context, acceptInto(context));
    default:
      throw new Error(`no service consumes the queue ${queue}`);
  }
}

/** The handler of each queue that these services consume. */
export async function createHandlers(
  context: Context,
  parts: Parts,
  services: readonly Service[],
  resume = false,
): Promise<[QueueName, Handler][]> {
  const queues = QUEUE_NAMES.filter((queue) => services.some((service) => service === QUEUES[queue].consumer));
  const handlers: [QueueName, Handler][] = [];
  for (const queue of queues) handlers.push([queue, await handlerFor(queue, context, parts, resume)]);
  return handlers;
}

/** Starts consuming the queues of these services. `resume` is for queues that keep no `.due` events over a stop. */
export async function startWorkers(
  instance: Instance,
  parts: Parts,
  services: readonly Service[],
  resume = false,
): Promise<void> {
  // Every handler is built first, so that a wrong setting stops the start before any message is taken.
  const handlers = await createHandlers(instance, parts, services, resume);
  const stops: (() => Promise<void>)[] = [];
  // Together, so that one slow message does not keep the other queues taking on work.
  instance.onStop(async () => void (await Promise.all(stops.map((stop) => stop()))));
  for (const [queue, handler] of handlers) {
    const consumer = await consume(instance.aws, instance, {
      queue,
      handler,
      concurrency: instance.settings.DESKHAND_CONCURRENCY,
    });
    stops.push(consumer.stop);
  }
}
