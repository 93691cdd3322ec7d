import type { Checkout } from "../checkout.ts";
import { figure, type Row } from "../report.ts";
import type { Defer } from "../rig.ts";

const TICKETS = 1200;
/** Before these replies the slow calls have yet to fill their share of the slots, and after them the queue runs dry. */
const STEADY = { from: 300, to: 1100 };

export async function slowModel(defer: Defer, { startRig, startStandIn }: Checkout): Promise<Row[]> {
  const { env, tallies } = await startStandIn(defer, (call) => (call % 20 === 0 ? 10_000 : 1000));
  const rig = await startRig(defer, "deskhand", env);
  const steady = (await rig.send(TICKETS)).slice(STEADY.from, STEADY.to + 1);
  const rate = (1000 * (steady.length - 1)) / (Math.max(...steady) - Math.min(...steady));

  // Each service has its own slots, so the one that waits longest for its model sets the pace.
  const secondsEach = Math.max(tallies.router.ms, tallies.writer.ms) / 1000 / TICKETS;
  const allowed = rig.concurrency / secondsEach;
  return [
    {
      measure: "Tickets a second with a slow model",
      measured: figure(rate, 1),
      baseline: `${figure(allowed, 1)}, what ${rig.concurrency} slots allow`,
      score: rate / allowed,
      mark: { atLeast: 0.9 },
    },
  ];
}
