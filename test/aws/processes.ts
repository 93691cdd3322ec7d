import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";
import { SAMPLE_SHOP } from "../../shared/shop/load.ts";
import { packagePath } from "../../shared/support/paths.ts";
import { COMMAND } from "../support/cli.ts";
import { compose } from "./compose.ts";

const kills: (() => void)[] = [];
afterAll(() => {
  for (const kill of kills) kill();
});

/** What a container has to itself, and a process on this machine has not. */
const ON_THIS_MACHINE = {
  AWS_ENDPOINT_URL: process.env.AWS_ENDPOINT_URL,
  AWS_EC2_METADATA_DISABLED: "true",
  DESKHAND_HOST: "127.0.0.1",
  DESKHAND_PORT: "0",
  DESKHAND_SHOP: SAMPLE_SHOP,
  DESKHAND_EMBEDDINGS: "none",
};

/** Runs one service of docker-compose.yml as a process, by that file's command and settings. It inherits no others. */
export function startService(name: string, more: Record<string, string | undefined>) {
  const { command = [], environment = {} } = compose[name] ?? {};
  const settings = Object.fromEntries(Object.entries(environment).map(([key, value]) => [key, value ?? undefined]));
  const child = spawn(process.execPath, [...COMMAND, ...command], {
    cwd: packagePath(),
    env: { ...settings, ...ON_THIS_MACHINE, ...more },
  });
  kills.push(() => child.kill("SIGKILL"));

  const output: string[] = [];
  const lines = createInterface(child.stdout).on("line", (line) => output.push(line));
  const ended = Promise.all([once(child, "close"), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr }));
  const url = new Promise<string>((resolve) =>
    lines.on("line", (line) => line.includes('"msg":"started"') && resolve(JSON.parse(line).url)),
  );

  return {
    name,
    ended,
    /** Its standard output so far. This throws unless every line is JSON. */
    log: () => output.map((line) => JSON.parse(line)),
    /** Gives the address of its health check, once it is at work. */
    started: () =>
      Promise.race([url, ended.then(({ stderr }) => Promise.reject(new Error(`${name} ended: ${stderr}`)))]),
    /** As `docker stop` does. */
    stop() {
      child.kill("SIGTERM");
      return ended;
    },
  };
}

export type ServiceProcess = ReturnType<typeof startService>;
