import { flowNamed } from "../../flows/index.ts";
import { againstRepeating, gistOf } from "../../shared/dialogue/repeats.ts";
import { type Finding, say } from "../../shared/findings/findings.ts";
import type { Shop } from "../../shared/shop/shop.ts";
import { dayOf } from "../../shared/support/time.ts";
import { combine } from "../../shared/telemetry/work-report.ts";
import { type Answer, templateWording, textOf, type Wording } from "../../shared/wording/wording.ts";
import {
  findingsOf,
  orderIdsOf,
  overruled,
  type Plan,
  type StepResults,
  type Ticket,
} from "../../shared/workflow/ticket.ts";
import { answersIn, asShown, findingsFrom, queriesOf } from "./answers.ts";
import { briefFor } from "./brief.ts";
import { type Message, replyFor } from "./reply.ts";
import type { Render } from "./templates.ts";

export interface Voice {
  shop: Shop;
  render: Render;
  wording: Wording;
}

type Result = StepResults["communication"];

interface Outcome {
  ticket: Ticket;
  /** What follows from the writer's answers. */
  chosen: Finding[];
  /** What this step adds. */
  own: Finding[];
  /** All that the reply tells. */
  findings: Finding[];
}

const sums = ({ tasks, customer }: Plan, shop: Shop): Finding[] =>
  tasks.flatMap(({ flow: name, worker, slots }, request) => {
    const flow = worker === "communication" ? flowNamed(name) : undefined;
    return flow?.kind === "sum" ? [{ ...flow.answer(slots.query ?? "", shop, customer), request }] : [];
  });

/** Someone who has to write a second time about an order should not feel like a stranger. */
function remembered(ticket: Ticket, { recollection }: Plan, shop: Shop): Finding[] {
  const orderIds = ticket.context?.turns.length && !ticket.event ? [] : orderIdsOf(ticket);
  const earlier = recollection?.issues.find(
    ({ orderId, conversationId }) => orderId && orderIds.includes(orderId) && conversationId !== ticket.conversationId,
  );
  const troubled = findingsOf(ticket).some((finding) => finding.handoff);
  return earlier?.orderId && troubled
    ? [say("memory.again", { orderId: earlier.orderId, wroteOn: dayOf(earlier.at, shop.timeZone) })]
    : [];
}

/** The ticket as it stands once these answers have taken the place of the policy step's own. */
function answered(ticket: Ticket, plan: Plan, answers: Answer[], shop: Shop): Outcome {
  const chosen = findingsFrom(ticket, answers);
  const { policy } = ticket.steps;
  const revised = policy && { policy: { ...policy, findings: overruled(policy.findings, chosen) } };
  const settled = { ...ticket, steps: { ...ticket.steps, ...revised } };
  const worked = [...remembered(settled, plan, shop), ...sums(plan, shop)];
  const own = [...againstRepeating(findingsOf(settled, worked), plan.said, plan.handoffWaits === true), ...worked];
  return { ticket: settled, chosen, own, findings: findingsOf(settled, own) };
}

async function word(ticket: Ticket, plan: Plan, { shop, render, wording }: Voice): Promise<[Outcome, Message]> {
  const plain = answered(ticket, plan, [], shop);
  const { silence, accepted } = plan;
  if (silence) return [plain, { silence }];
  const act = ticket.steps.refund?.act;
  if (act?.refusal) return [plain, { silence: act.refusal }];
  if (act?.text) return [plain, { text: act.text, isDraft: false }];
  if (ticket.event?.type === "staff_reply") return [plain, { text: ticket.body, isDraft: false }];
  // An accepted draft goes out as the person left it, unless the facts under it have moved. Then they look again.
  if (accepted) {
    const asDrafted = answered(ticket, plan, answersIn(ticket, accepted.findings), shop);
    const same = [plain, asDrafted].find(({ findings }) => gistOf(findings) === gistOf(accepted.findings));
    if (same) return [same, { text: accepted.text, isDraft: false }];
  }
  if (plain.findings.length === 0) return [plain, { silence: "there is nothing to tell" }];

  const queries = queriesOf(ticket);
  const open = ticket.steps.policy?.findings.filter((each) => queries.some(({ request }) => request === each.request));
  const rest = plain.findings.filter((finding) => !open?.includes(finding));
  const worded = await (ticket.withoutModels ? templateWording : wording).write({
    ...briefFor(ticket, rest, render),
    queries,
  });
  const { answers = [] } = worded;
  const outcome = answers.length > 0 ? answered(ticket, plan, answers, shop) : plain;
  const text = textOf(briefFor(outcome.ticket, asShown(outcome.findings, outcome.chosen, answers), render), worded);
  return [outcome, { ...combine(worded), text, isDraft: plan.draft === true || accepted !== undefined }];
}

/** The last step: works out the sums, and gives one reply to every request in the message. */
export async function compose(found: Ticket, plan: Plan, voice: Voice): Promise<Result> {
  const [{ ticket, chosen, own, findings }, message] = await word(found, plan, voice);
  const reply = replyFor(ticket, findings, message, voice.shop);
  return { findings: own, ...(chosen.length > 0 && { chosen }), reply, ...combine(message) };
}

/** The reply for a ticket that could not be finished. It still tells of any change that was recorded. */
export async function composeFailure(ticket: Ticket, inLedger: Finding[], { shop, render }: Voice): Promise<Result> {
  const plan = ticket.steps.router;
  // A replacement that waits for approval has no action of its own.
  const isRecorded = ({ action, approval, rehearsed }: Finding): boolean =>
    (action ?? approval) !== undefined && !rehearsed;
  const own = [...inLedger.filter(isRecorded), say("message.failed", {}, { handoff: "failed" })];
  const findings = [...findingsOf(ticket).filter(isRecorded), ...own];
  const nothingDone = ticket.mandate && !findings.some(isRecorded) ? "the staff action failed" : undefined;
  const silence =
    plan?.silence ??
    ticket.silence ??
    nothingDone ??
    (ticket.author === "agent" ? "written by the shop's staff" : undefined);
  const isDraft = !ticket.event && (plan ? plan.draft === true : shop.drafts === true);
  const message = silence ? { silence } : { text: textOf(briefFor(ticket, findings, render)), isDraft };
  return { findings: own, reply: replyFor(ticket, findings, message, shop) };
}
