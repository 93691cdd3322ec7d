import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { built } from "./built.ts";

export const COMMAND = [built("main.js")];

export interface Launch {
  /** Node's arguments, up to the name of the command. */
  command?: string[];
  /** Added to this process's settings. */
  env?: NodeJS.ProcessEnv;
}

/** Runs `deskhand` to its end. */
export function deskhand(
  args: string[],
  { cwd, input = "", command = COMMAND, env }: Launch & { cwd?: string; input?: string } = {},
) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(
      process.execPath,
      [...command, ...args],
      { cwd, env: { ...process.env, ...env } },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}

/** Starts `deskhand up` in a process group of its own, as a terminal does. */
export async function up(args: string[], cwd: string, { command = COMMAND, env }: Launch = {}) {
  const child = spawn(process.execPath, [...command, "up", "--port", "0", ...args], {
    cwd,
    env: { ...process.env, ...env },
    detached: true,
  });
  const group = -Number(child.pid);
  const exited = once(child, "exit");
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
    });
  }
  const [, url = "", key] = await vi.waitFor(
    () =>
      /curl "(http:\/\/[\d.:]+).*Bearer ([^"]+)"/.exec(output) ?? Promise.reject(new Error(`not up yet: ${output}`)),
    { timeout: 60_000 },
  );
  return {
    url,
    group,
    output: () => output,
    async http(path: string, body?: object) {
      const init = {
        method: body ? "POST" : "GET",
        headers: { authorization: `Bearer ${key}` },
        body: JSON.stringify(body),
      };
      return JSON.parse(await (await fetch(url + path, init)).text());
    },
    /** Presses Ctrl-C, and gives the exit code. */
    async interrupt() {
      process.kill(group, "SIGINT");
      return (await exited)[0];
    },
  };
}
