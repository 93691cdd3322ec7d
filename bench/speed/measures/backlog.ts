import type { Checkout } from "../checkout.ts";
import { figure, type Row } from "../report.ts";
import { type Defer, type Rig, WARM_UP } from "../rig.ts";

async function workOff(rig: Rig, tickets: number): Promise<{ ms: number; megabytes: number; heap: number }> {
  const ms = Math.max(...(await rig.send(tickets))) / tickets;
  const { memory, heap } = await rig.usage();
  return { ms, megabytes: memory / 1e6, heap: heap / 1e6 };
}

export async function backlog(defer: Defer, { startRig }: Checkout): Promise<Row[]> {
  const rig = await startRig(defer, "deskhand");
  await rig.send(WARM_UP);
  const [small, large] = [await workOff(rig, 1000), await workOff(rig, 10_000)];
  return [
    {
      measure: "Time a ticket, 10,000 at once",
      measured: `${figure(large.ms, 1)} ms`,
      baseline: `${figure(small.ms, 1)} ms at 1,000`,
      score: large.ms / small.ms,
      mark: { atMost: 1.2 },
    },
    {
      measure: "The services' memory after those",
      measured: `${figure(large.megabytes)} MB`,
      baseline: `${figure(small.megabytes)} MB at 1,000`,
      score: large.megabytes / small.megabytes,
      mark: { atMost: 1.2 },
    },
    {
      measure: "Their heap, after a collection",
      measured: `${figure(large.heap, 1)} MB`,
      baseline: `${figure(small.heap, 1)} MB at 1,000`,
      score: large.heap / small.heap,
      mark: { atMost: 1.1 },
    },
  ];
}
