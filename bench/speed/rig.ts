import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connectEmbedded, type Instance } from "../../cli/instance.ts";
import { CUSTOMERS } from "./mix.ts";
import { addCustomers, benchShop } from "./shop.ts";
import { startTraffic, type Traffic } from "./traffic.ts";

/** No model and no account, whatever the shell holds. Embeddings are off unless the local ones are asked for. */
export const ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(?:AWS|DESKHAND|OTEL)_/.test(name))),
  DESKHAND_EMBEDDINGS: process.env.DESKHAND_EMBEDDINGS === "local" ? "local" : "none",
  AWS_ACCESS_KEY_ID: "local",
  AWS_SECRET_ACCESS_KEY: "local",
  AWS_REGION: "us-east-1",
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
};

/** Tickets that go through before anything is timed, so that the JIT compiler has done its work. */
export const WARM_UP = 1000;

/** Registers what to undo when a measure ends, the last registered first. */
export type Defer = (undo: () => unknown) => void;

export async function withCleanUp<T>(work: (defer: Defer) => Promise<T>): Promise<T> {
  const undos: (() => unknown)[] = [];
  try {
    return await work((undo) => undos.unshift(undo));
  } finally {
    for (const undo of undos) await undo();
  }
}

export async function tempFolder(defer: Defer): Promise<string> {
  const dir = await mkdtemp(join(tmpdir(), "deskhand-bench-"));
  defer(() => rm(dir, { recursive: true }));
  return dir;
}

/** An embedded endpoint of its own, with its table on disk as under `npm start`. */
export async function openShop(defer: Defer, env: NodeJS.ProcessEnv = {}): Promise<Instance> {
  const instance = await connectEmbedded(await benchShop(), await tempFolder(defer), { env: { ...ENV, ...env } });
  defer(instance.stop);
  return instance;
}

/** What the services' process has used. */
export interface Usage {
  /** Resident bytes. */
  memory: number;
  /** Bytes in use on the heap, after a full collection. */
  heap: number;
  /** How many requests of each operation it has made since its start. */
  requests: Record<string, number>;
}

export interface Rig extends Traffic {
  /** The most messages that one service works on at once. */
  concurrency: number;
  usage(): Promise<Usage>;
}

/** Three processes: the endpoint, the subject, and this one, which sends the tickets and reads the replies. */
export async function startRig(defer: Defer, subject: "deskhand" | "relay", env: NodeJS.ProcessEnv = {}): Promise<Rig> {
  const instance = await openShop(defer, env);
  if (subject === "deskhand") await addCustomers(instance, Array(CUSTOMERS).keys());

  const log = join(await tempFolder(defer), "deskhand.log");
  const services = fork(new URL("services.ts", import.meta.url), [subject, instance.aws.target.endpoint ?? "", log], {
    env: instance.env,
  });
  const exited = once(services, "exit");
  defer(() => services.kill() && exited);
  const died = exited.then(() => Promise.reject(new Error(`The ${subject} process ended.`)));
  const whileAlive = <T>(work: Promise<T>): Promise<T> => Promise.race([work, died]);
  await whileAlive(once(services, "message"));

  const traffic = await startTraffic(instance.aws);
  return {
    concurrency: instance.settings.DESKHAND_CONCURRENCY,
    send: (count) => whileAlive(traffic.send(count)),
    async usage() {
      services.send("usage");
      return (await whileAlive(once(services, "message")))[0];
    },
  };
}
