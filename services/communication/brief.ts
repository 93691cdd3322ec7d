import { isFromWidget } from "../../shared/channels/channel.ts";
import type { Intent } from "../../shared/contracts/reply.ts";
import { NO_FLOW } from "../../shared/dialogue/dialogue.ts";
import type { Finding } from "../../shared/findings/findings.ts";
import type { StatementKind } from "../../shared/findings/statements.ts";
import type { Brief, Paragraph } from "../../shared/wording/wording.ts";
import { findingsIn, type Ticket } from "../../shared/workflow/ticket.ts";
import type { Render } from "./templates.ts";

/** Plain facts, which a writer may translate. Every other statement goes out as its template has it. */
const TRANSLATABLE: StatementKind[] = [
  "smalltalk.greeting",
  "smalltalk.thanks",
  "smalltalk.goodbye",
  "account.standing",
  "order.processing",
  "order.partly_shipped",
  "order.shipped",
  "order.delivered",
  "product.facts",
  "product.described",
  "policy.answer",
];

/** What the message asked for. An open question that is only put again counts where nothing else was asked. */
function requestsOf(ticket: Ticket): { intent: Intent; flow: string }[] {
  const { steps, event } = ticket;
  if (event && "orderId" in event) return [{ intent: "refund_status", flow: "refund_status" }];
  const isQuoted = (index: number): boolean =>
    findingsIn(ticket, "policy").some(({ request, citations }) => request === index && citations);
  const tasks = steps.router?.tasks ?? [];
  return tasks.flatMap(({ intent, flow, again, aside }, index) => {
    if (aside && !isQuoted(index)) return [];
    if (again && tasks.some((task) => !task.again)) return [];
    return intent === "other" && isQuoted(index)
      ? { intent: "policy_question", flow: "policy_question" }
      : { intent, flow };
  });
}

export const intentsOf = (ticket: Ticket): Intent[] => [...new Set(requestsOf(ticket).map(({ intent }) => intent))];

export const flowsOf = (ticket: Ticket): string[] =>
  [...new Set(requestsOf(ticket).map(({ flow }) => flow))].filter((flow) => flow !== NO_FLOW);

/** The whole reply from templates. A question comes last, where it is seen. */
export function briefFor(ticket: Ticket, findings: Finding[], render: Render): Brief {
  const { language = "en", customer, stated, recollection } = ticket.steps.router ?? {};
  const brief = stated?.brief ?? recollection?.brief ?? false;
  const name = stated?.name ?? recollection?.name ?? customer?.name?.split(" ")[0];
  const chat = isFromWidget(ticket);
  const say: (name: Parameters<Render>[0], values?: object) => string = (template, values) =>
    render(template, { ...values, brief, chat }, language);

  const paragraphOf = ({ kind, values }: Finding): Paragraph => {
    const text = say(kind, values);
    if (!TRANSLATABLE.includes(kind)) return { text, fixed: true };
    const lacksTemplate = language !== "en" && text === render(kind, { ...values, brief, chat }, "en");
    const isQuoted = kind === "policy.answer" || kind === "product.described";
    return { text, fixed: false, lacksTemplate, quote: isQuoted ? values.text : undefined };
  };
  const asking = new Set(findings.flatMap((finding) => (finding.question ? [finding.request] : [])));
  const statements = findings.filter((finding) => !asking.has(finding.request));
  const paragraphs = statements.map(paragraphOf);

  // A refund that waits for approval says so in its own sentence.
  const handedOff = findings.findLast(({ handoff }) => handoff && handoff !== "approval");
  if (handedOff) {
    const reason = paragraphs[statements.indexOf(handedOff)]?.text;
    // Its repeats get the addition too, so that they are still dropped as repeats.
    for (const paragraph of paragraphs.filter(({ text }) => text === reason))
      paragraph.text += ` ${say("frame.handoff")}`;
    if (reason === undefined) paragraphs.push({ text: say("frame.handoff"), fixed: true });
  }
  // A question that has led nowhere is not put once more as the conversation goes to a person. An offer still stands.
  const isStuck =
    findings.some(({ kind }) => kind === "again.stuck") && !findings.some(({ question }) => question?.offer);
  if (!isStuck) paragraphs.push(...findings.filter((finding) => asking.has(finding.request)).map(paragraphOf));

  return {
    greeting: chat ? "" : say("frame.greeting", { name }),
    paragraphs: [...new Map(paragraphs.map((paragraph) => [paragraph.text, paragraph])).values()].filter(
      ({ text }) => text,
    ),
    signOff: chat ? "" : say("frame.sign_off"),
    intents: intentsOf(ticket),
    language,
    message: ticket.body || (ticket.subject ?? ""),
    turns: ticket.context?.turns ?? [],
    recollection,
  };
}
