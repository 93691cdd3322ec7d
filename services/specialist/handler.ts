import { type Conclusion, say } from "../../shared/findings/findings.ts";
import type { Handler } from "../../shared/messaging/bus.ts";
import { combine } from "../../shared/telemetry/work-report.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import type { Advice, Specialists } from "../../shared/workflow/specialists.ts";
import { stepHandler } from "../../shared/workflow/step.ts";

const conclude = ({ text, citations }: Advice): Conclusion =>
  text ? say("specialist.answer", { text }, { citations }) : say("policy.unknown", {}, { handoff: "knowledge_gap" });

export function createSpecialist(platform: Platform, specialists: Specialists): Handler {
  return stepHandler(platform, "specialist", async (ticket, plan, claim) => {
    await claim();
    const customer = ticket.sender?.verified ? plan.customer : undefined;
    const about = {
      turns: ticket.context?.turns ?? [],
      customer,
      ticketId: ticket.id,
      withoutModels: ticket.withoutModels,
    };
    const advice = await Promise.all(
      plan.tasks.map(({ worker, slots: { specialist, query: text = "" } }) =>
        worker === "specialist" && specialist
          ? specialists.consult({ ...about, specialist, question: text })
          : undefined,
      ),
    );
    return {
      findings: advice.flatMap((each, request) => (each ? [{ ...conclude(each), request }] : [])),
      ...combine(...advice.filter((each) => each !== undefined)),
    };
  });
}
