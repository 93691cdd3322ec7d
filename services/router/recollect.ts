import type { Memory } from "../../shared/memory/memory.ts";
import type { Plan, Ticket } from "../../shared/workflow/ticket.ts";
import { wordsOf } from "./words.ts";

/** The writer is called only to answer from a page or a description, or to translate. */
const mayReachWriter = ({ tasks, language }: Plan): boolean =>
  language !== "en" || tasks.some(({ worker, intent }) => worker === "policy" || intent === "product_question");

/** Only the writer sees what a memory service knows, so the service is asked only where the writer may be. */
export async function withFacts(plan: Plan, ticket: Ticket, memory: Memory): Promise<Plan> {
  const { customer, recollection } = plan;
  if (!memory.factsAbout || !customer || !recollection || ticket.event || !mayReachWriter(plan)) return plan;
  const { subject, body } = wordsOf(ticket, { turns: [] }, customer.name);
  const facts = await memory.factsAbout(customer.id, [subject, body].filter(Boolean).join("\n"));
  return facts.length > 0 ? { ...plan, recollection: { ...recollection, facts } } : plan;
}
