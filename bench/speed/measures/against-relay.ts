import { setTimeout as sleep } from "node:timers/promises";
import { memo } from "../../../shared/support/memo.ts";
import type { Checkout } from "../checkout.ts";
import { figure, median, type Row } from "../report.ts";
import { type Defer, type Rig, WARM_UP, withCleanUp } from "../rig.ts";

const BURST = 500;
const BURSTS = { plain: 5, withEmbeddings: 3 };
const LONE_TICKETS = 100;
/** Longer than a delete lingers, so that nothing of the last ticket is still going on. */
const PAUSE_MS = 120;

type Pair<T> = [deskhand: T, relay: T];

async function warmRigs(defer: Defer, { startRig }: Checkout, env?: NodeJS.ProcessEnv): Promise<Pair<Rig>> {
  const rigs = await Promise.all([startRig(defer, "deskhand", env), startRig(defer, "relay")]);
  await Promise.all(rigs.map((rig) => rig.send(WARM_UP)));
  return rigs;
}

/** Runs a trial on Deskhand and on the relay in turn, so that a change in the machine's load falls on both. */
async function inTurns(
  [deskhand, relay]: Pair<Rig>,
  rounds: number,
  trial: (rig: Rig) => Promise<number>,
): Promise<Pair<number>> {
  const results: Pair<number>[] = [];
  while (results.length < rounds) results.push([await trial(deskhand), await trial(relay)]);
  return [median(results.map(([ours]) => ours)), median(results.map(([, theirs]) => theirs))];
}

const burst = async (rig: Rig): Promise<number> => (1000 * BURST) / Math.max(...(await rig.send(BURST)));

async function loneTicket(rig: Rig): Promise<number> {
  await sleep(PAUSE_MS);
  return median(await rig.send(1));
}

async function requestsEach(rig: Rig): Promise<string> {
  const counts = Object.values((await rig.usage()).requests);
  return figure(counts.reduce((sum, count) => sum + count, 0) / (WARM_UP + BURSTS.plain * BURST), 1);
}

/** Two measures share one start and one warm-up. */
const plainTrials = memo(2, (checkout: Checkout) =>
  withCleanUp(async (defer) => {
    const rigs = await warmRigs(defer, checkout);
    const rates = await inTurns(rigs, BURSTS.plain, burst);
    const requests = await Promise.all(rigs.map(requestsEach));
    return { rates, requests, times: await inTurns(rigs, LONE_TICKETS, loneTicket) };
  }),
);

const rateRow = (measure: string, [ours, relay]: Pair<number>): Row => ({
  measure,
  measured: figure(ours),
  baseline: `${figure(relay)}, relay`,
  score: ours / relay,
});

export async function throughput(_: Defer, checkout: Checkout): Promise<Row[]> {
  const { rates, requests } = await plainTrials(checkout);
  return [
    { ...rateRow("Tickets a second, no model", rates), mark: { atLeast: 0.35 } },
    { measure: "AWS requests a ticket at that load", measured: `${requests[0]}`, baseline: `${requests[1]}, relay` },
  ];
}

export async function embeddings(defer: Defer, checkout: Checkout): Promise<Row[]> {
  const rigs = await warmRigs(defer, checkout, { DESKHAND_EMBEDDINGS: "local" });
  return [rateRow("Tickets a second, with embeddings", await inTurns(rigs, BURSTS.withEmbeddings, burst))];
}

export async function latency(_: Defer, checkout: Checkout): Promise<Row[]> {
  const [ours, relay] = (await plainTrials(checkout)).times;
  return [
    {
      measure: "Median time of a lone ticket",
      measured: `${figure(ours, 1)} ms`,
      baseline: `${figure(relay, 1)} ms, relay`,
      score: ours / relay,
      mark: { atMost: 1.5 },
    },
  ];
}
