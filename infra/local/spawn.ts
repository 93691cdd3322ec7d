import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { UserError } from "../../shared/support/errors.ts";

export type Order = { dataDir?: string };
export type Report = { endpoint: string } | { error: string; locked: boolean };

export interface Embedded {
  endpoint: string;
  /** Settles, with the cause, if the endpoint dies without being stopped. */
  crashed: Promise<string>;
  stop(): Promise<void>;
}

function forkChild(
  program = fileURLToPath(new URL(`child${extname(import.meta.url)}`, import.meta.url)),
): ChildProcess {
  const execArgv = program.endsWith(".ts")
    ? ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href]
    : [];
  return fork(program, { execArgv, stdio: ["ignore", "ignore", "inherit", "ipc"] });
}

let spare: ChildProcess | undefined;

/** Lets the endpoint's process load while this one does. If it is never used, it holds nothing open and ends with this. */
export function prepareEndpoint(): void {
  // If it fails, `spawnEndpoint` starts another, and says what is wrong.
  spare = forkChild().on("error", () => {});
  spare.unref();
  spare.channel?.unref();
}

/** Starts the embedded endpoint in its own process, so that the emulators and the services do not share a core. */
export async function spawnEndpoint(dataDir?: string, program?: string): Promise<Embedded> {
  const child = spare?.connected ? spare : forkChild(program);
  spare = undefined;
  child.ref();
  child.channel?.ref();
  // A write fails only if the process has gone, which "exit" reports.
  child.send({ dataDir } satisfies Order, () => {});
  let stopped = false;
  const exited = once(child, "exit");
  const next = (): Promise<Report> =>
    Promise.race([
      once(child, "message").then(([news]) => news as Report),
      exited.then(() => ({ error: "its process ended", locked: false })),
    ]);

  const first = await next();
  if ("error" in first) {
    throw new UserError(
      first.locked
        ? `The data folder ${dataDir} is in use by another Deskhand. Stop that one, or choose another with --data.`
        : `The embedded queues and table could not start: ${first.error}`,
    );
  }
  return {
    endpoint: first.endpoint,
    crashed: new Promise((resolve) =>
      next().then((news) => stopped || resolve("error" in news ? news.error : "unknown")),
    ),
    async stop() {
      stopped = true;
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}
