import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";

export interface Question {
  args: string[];
  /** What a right reply holds. */
  expected: string;
  env: Record<string, string>;
}

export interface Seconds {
  /** From the start to the first byte of the reply. */
  reply: number;
  /** Of every thread and process, to the end. */
  cpu: number;
}

/** The shell's `time` counts child processes too. */
const TIMED = 'TIMEFORMAT="%U %S"; time "$@"';

/** Runs the `deskhand ask` that is installed in a folder, with no setting of the caller's but the cache folder. */
export async function timeAsk(dir: string, { args, expected, env }: Question): Promise<Seconds> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(?:DESKHAND_(?!CACHE_DIR)|NODE_OPTIONS)/.test(name),
  );
  const command = [process.execPath, join(dir, "node_modules", ".bin", "deskhand"), "ask", ...args];
  const began = performance.now();
  const child = spawn("bash", ["-c", TIMED, "bash", ...command], {
    cwd: dir,
    env: { ...Object.fromEntries(inherited), LC_NUMERIC: "C", ...env },
  });
  const ending = Promise.all([text(child.stderr), once(child, "close")]);
  let [said, reply] = ["", 0];
  for await (const chunk of child.stdout) {
    reply ||= (performance.now() - began) / 1000;
    said += chunk;
  }
  const [notes, [code]] = await ending;
  if (code !== 0 || !said.includes(expected) || notes.includes("not available"))
    throw new Error(`deskhand in ${dir} did not answer as it should:\n${said}${notes}`);
  const [user = 0, system = 0] = notes.trim().split(/\s/).slice(-2).map(Number);
  return { reply, cpu: user + system };
}
