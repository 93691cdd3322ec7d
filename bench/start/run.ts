// Installed size, and the time from start to reply, of this checkout against a revision:
//   npm run bench:start -- REVISION [--baseline-dir FOLDER] [--rounds 9]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { packagePath } from "../../shared/support/paths.ts";
import { figure, median } from "../speed/report.ts";
import { type Question, type Seconds, timeAsk } from "./ask.ts";
import { installCheckout, installRevision, mebibytesOf } from "./install.ts";

const ORDER = { args: ["Can you track order ORD-001?", "--customer", "CUST-123"], expected: "TRK987654321" };
const QUESTIONS: Record<string, Question> = {
  "Order status": { ...ORDER, env: {} },
  "Order status, no embeddings": { ...ORDER, env: { DESKHAND_EMBEDDINGS: "none" } },
  "Policy question": { args: ["What is your return policy?"], expected: "30 days", env: {} },
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { "baseline-dir": { type: "string" }, rounds: { type: "string", default: "9" } },
});
const [revision] = positionals;
const rounds = Number(values.rounds);
if (!revision || !(rounds >= 1)) throw new Error("Usage: REVISION [--baseline-dir FOLDER] [--rounds N]");

function printRow(measure: string, today: number, baseline: number, decimals: number): void {
  console.log(
    `| ${measure} | ${figure(today, decimals)} | ${figure(baseline, decimals)} | ${figure(today / baseline, 2)} |`,
  );
}

const scratch = mkdtempSync(join(tmpdir(), "deskhand-start-"));
try {
  const [today, baseline] = [join(scratch, "today"), resolve(values["baseline-dir"] ?? join(scratch, "baseline"))];
  installRevision(revision, baseline);
  installCheckout(packagePath(), today);

  console.log(`| Measure | Today | ${revision} | Ratio |\n| --- | --- | --- | --- |`);
  printRow("Installed size, MiB", mebibytesOf(today), mebibytesOf(baseline), 0);
  for (const [name, question] of Object.entries(QUESTIONS)) {
    const turns: [today: Seconds, baseline: Seconds][] = [];
    for (let round = 0; round <= rounds; round++)
      turns.push([await timeAsk(today, question), await timeAsk(baseline, question)]);
    // The first turn downloads the model, and fills the cache folder.
    const middle = (side: 0 | 1, of: keyof Seconds): number => median(turns.slice(1).map((turn) => turn[side][of]));
    printRow(`${name}: seconds to the reply`, middle(0, "reply"), middle(1, "reply"), 2);
    printRow(`${name}: seconds of CPU`, middle(0, "cpu"), middle(1, "cpu"), 2);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
