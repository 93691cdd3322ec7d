import { z } from "zod";
import type { StepName } from "../contracts/reply.ts";
import type { BusEvent } from "../messaging/bus.ts";
import { EVENT_SOURCE, type Worker } from "../messaging/topology.ts";
import type { Ticket } from "./ticket.ts";

/** The steps that a ticket needs, as far as is known, each with the steps that it waits for. */
function neededSteps({ steps, event }: Ticket): Map<StepName, StepName[]> {
  const needed = new Map<StepName, StepName[]>([["router", []]]);
  const tasks = steps.router?.tasks ?? [];
  const given = (worker: StepName): boolean => tasks.some((task) => task.worker === worker);

  if (given("inventory")) needed.set("inventory", ["router"]);
  if (event && "orderId" in event) needed.set("refund", ["router"]);
  if (steps.inventory?.targets.length) needed.set("refund", ["inventory"]);
  if (given("policy") || steps.inventory?.referred.length) {
    // The catalogue may refer a product question on, and the policy step runs only once.
    const mayBeReferred = tasks.some((task) => task.intent === "product_question" && task.worker === "inventory");
    needed.set("policy", [mayBeReferred ? "inventory" : "router"]);
  }
  if (given("specialist")) needed.set("specialist", ["router"]);
  return needed.set("communication", [...needed.keys()]);
}

/**
 * The steps that can run now. This is a function of the stored ticket alone, which makes the ticket its own outbox.
 * With `after`, only those that waited for that step, so a step never publishes for its siblings.
 */
export function dueSteps(ticket: Ticket, after?: StepName): StepName[] {
  if (ticket.steps.communication) return [];
  return [...neededSteps(ticket)]
    .filter(([step, waitsFor]) => !ticket.steps[step] && waitsFor.every((earlier) => ticket.steps[earlier]))
    .filter(([, waitsFor]) => !after || waitsFor.includes(after))
    .map(([step]) => step);
}

export const dueEvent = (worker: Worker, ticketId: string, version?: number): BusEvent => ({
  type: `${worker}.due`,
  detail: { schema: 1, ticketId, version },
});

/** A `NAME.due` event as a queue receives it. */
export const DueEvent = z.object({
  source: z.literal(EVENT_SOURCE),
  "detail-type": z.string().endsWith(".due"),
  detail: z.object({ schema: z.literal(1), ticketId: z.string(), version: z.unknown().optional() }),
});
