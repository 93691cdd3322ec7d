// Deskhand's speed and cost, each figure beside its baseline. docs/performance.md gives the method.
//   npm run bench [-- [--against CHECKOUT] MEASURE...]
import { cpus } from "node:os";
import { Argument, program } from "commander";
import { packagePath } from "../../shared/support/paths.ts";
import { openCheckout } from "./checkout.ts";
import { embeddings, latency, throughput } from "./measures/against-relay.ts";
import { backlog } from "./measures/backlog.ts";
import { catalogue } from "./measures/catalogue.ts";
import { calls, cost, requests } from "./measures/counts.ts";
import { lookup } from "./measures/lookup.ts";
import { slowModel } from "./measures/slow-model.ts";
import { figure, markdownOf, type Row } from "./report.ts";
import { ENV, withCleanUp } from "./rig.ts";

const OF_TICKETS = { throughput, latency, embeddings, model: slowModel, backlog, requests, calls, cost };
/** These spend minutes on stocking a table, and measure only this checkout. */
const OF_LARGE_SHOPS = { lookup, catalogue };
const MEASURES = { ...OF_TICKETS, ...OF_LARGE_SHOPS };

program
  .name("npm run bench --")
  .addArgument(new Argument("[measure...]", "by default, all but lookup and catalogue").choices(Object.keys(MEASURES)))
  .option("--against <checkout>", "also measure the Deskhand in this folder, with its packages installed")
  .parse();
const chosen = program.args.length > 0 ? program.args : Object.keys(OF_TICKETS);
const { against } = program.opts<{ against?: string }>();

// The SDK reads some of its settings from this process's own environment.
process.env = ENV;

const ours = { checkout: await openCheckout(packagePath()), rows: [] as Row[] };
const theirs = against && { checkout: await openCheckout(against), rows: [] as Row[] };

for (const [name, measure] of Object.entries(MEASURES).filter(([name]) => chosen.includes(name))) {
  const start = performance.now();
  for (const { checkout, rows } of theirs && name in OF_TICKETS ? [ours, theirs] : [ours])
    rows.push(...(await withCleanUp((defer) => measure(defer, checkout))));
  console.error(`${name}: ${figure((performance.now() - start) / 1000)} s`);
}

const machine = `${cpus().length} cores (${cpus()[0]?.model}), Node ${process.versions.node}`;
console.log(`\n${markdownOf(ours.rows)}\n`);
if (theirs) console.log(`In ${against}:\n\n${markdownOf(theirs.rows)}\n`);
console.log(`${new Date().toISOString().slice(0, 10)}, ${machine}, embeddings: ${ENV.DESKHAND_EMBEDDINGS}.`);
