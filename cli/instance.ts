import { EventEmitter } from "node:events";
import { provision } from "../infra/local/provision.ts";
import { spawnEndpoint } from "../infra/local/spawn.ts";
import type { AwsTarget } from "../shared/messaging/queues.ts";
import type { Shop } from "../shared/shop/shop.ts";
import { Handover } from "../shared/store/handover.ts";
import { messageOf } from "../shared/support/errors.ts";
import type { Clock } from "../shared/support/time.ts";
import { createLogger } from "../shared/telemetry/log.ts";
import { embeddedTarget, readSettings, type Settings } from "./settings.ts";
import { type Aws, connectAws, createDynamoTable, createEventBridgeBus } from "./wiring/aws.ts";
import type { Context } from "./wiring/context.ts";
import { filesInBucket, filesInDataDir } from "./wiring/files.ts";

/** One process's connection to the queues, the bus and the table, and all that it has started on them. */
export interface Instance extends Context {
  aws: Aws;
  settings: Settings;
  stop(): Promise<void>;
}

export interface InstanceOptions {
  env?: NodeJS.ProcessEnv;
  clock?: Clock;
  notify?(line: string): void;
  /** Where the log goes. By default only warnings are logged, to standard error. */
  logTo?: string | number;
  /** How long `stop` waits for work in hand. By default it waits until that is done. */
  patienceMs?: number;
  oneMessage?: boolean;
  /** A build of infra/local/child.ts, to run in its place. */
  endpointProgram?: string;
}

/** What each part still gets once the patience has run out: enough to write statistics or to close a connection. */
const LAST_CALL_MS = 400;

function within(ms: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("its work in hand is left for the next start")), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The part of an instance that does not depend on where its table and bus are. */
export function createSurroundings(
  shop: Shop,
  { env = process.env, clock, notify, logTo, patienceMs, oneMessage }: InstanceOptions = {},
): Omit<Instance, "aws" | "table" | "bus"> {
  const settings = readSettings(env);
  const log = createLogger(settings.DESKHAND_LOG_LEVEL ?? (logTo === undefined ? "warn" : "info"), logTo ?? 2);
  const stops: (() => Promise<void> | void)[] = [];
  const signals: Context["signals"] = new EventEmitter();
  let stopping: Promise<void> | undefined;

  async function stopAll(): Promise<void> {
    const began = performance.now();
    for (const stop of stops.toReversed()) {
      const left = patienceMs && Math.max(began + patienceMs - performance.now(), LAST_CALL_MS);
      const stopped = Promise.resolve().then(stop);
      await (left ? within(left, stopped) : stopped).catch((error) =>
        log.warn({ reason: messageOf(error) }, "a part did not stop cleanly"),
      );
    }
  }

  return {
    shop,
    settings,
    env,
    log,
    oneMessage,
    clock: clock ?? (() => new Date()),
    signals: signals.setMaxListeners(0),
    handover: new Handover(clock ?? (() => new Date())),
    notify: notify ?? ((line) => console.error(line)),
    onStop: (stop) => void stops.push(stop),
    stop: () => (stopping ??= stopAll()),
  };
}

export function connect(shop: Shop, target: AwsTarget, options: InstanceOptions = {}): Instance {
  const surroundings = createSurroundings(shop, options);
  const aws = connectAws(target);
  surroundings.onStop(aws.close);
  const bucket = surroundings.settings.DESKHAND_ATTACHMENTS_BUCKET;
  return {
    ...surroundings,
    aws,
    files: bucket ? filesInBucket(bucket, surroundings.env) : undefined,
    table: createDynamoTable(aws.dynamodb, target.names.table),
    bus: createEventBridgeBus(aws.events, target.names.bus),
  };
}

/** Runs set-up on an instance, and stops whatever it has started if that fails. */
export async function orStop<T>(instance: Instance, setUp: () => Promise<T>): Promise<T> {
  try {
    return await setUp();
  } catch (error) {
    await instance.stop();
    throw error;
  }
}

type OnEmbedded = Instance & { crashed: Promise<string> };

/** An instance on an embedded endpoint that has yet to be provisioned. Without a data folder, nothing outlives it. */
export async function openEmbedded(
  shop: Shop,
  dataDir: string | undefined,
  options: InstanceOptions,
): Promise<OnEmbedded> {
  readSettings(options.env ?? process.env);
  const embedded = await spawnEndpoint(dataDir, options.endpointProgram);
  const instance = connect(shop, embeddedTarget(embedded.endpoint), options);
  instance.onStop(embedded.stop);
  return { ...instance, files: filesInDataDir(dataDir), crashed: embedded.crashed };
}

/** The same, with its queues, bus and table. */
export async function connectEmbedded(
  shop: Shop,
  dataDir: string | undefined,
  options: InstanceOptions = {},
): Promise<OnEmbedded> {
  const instance = await openEmbedded(shop, dataDir, options);
  await orStop(instance, () => provision(instance.aws));
  return instance;
}
