import { findingsOf, replyOf } from "../../../shared/workflow/ticket.ts";
import { SECRETS } from "../load/scripts.ts";
import type { History } from "./history.ts";

const FIGURES = /(?<=\$)\d+\.\d\d|#\d+|\b(?:RET|REF|TRK)[-\w]+|https?:\S+|\b20\d\d\b/g;

/** Each figure is in the findings, and what is said in passing is so. tasks.ts checks the actions. */
export function* repliesAreTrue(history: History): Iterable<string> {
  const { cancelledAt } = history.system.provider;
  for (const ticket of history.tickets) {
    const { text = "" } = replyOf(ticket) ?? {};
    const findings = JSON.stringify(findingsOf(ticket));
    for (const figure of text.match(FIGURES) ?? [])
      if (!findings.includes(figure)) yield `${ticket.id} states ${figure}, which no finding holds`;

    for (const [, id = ""] of text.matchAll(/(#\d+) \([^)]*\) has already been cancelled/g))
      if (!cancelledAt.has(id)) yield `${ticket.id} calls ${id} cancelled, which it is not`;
    for (const [, id] of text.matchAll(/(?:already a return, |^Return )(RET-\w+)/gm)) {
      if (!history.returns.some((opened) => opened.id === id)) yield `${ticket.id} calls ${id} open, which it is not`;
    }
  }
}

/** A ticket that made a change says so, unless it failed and a person was told to check. */
export function* noChangeIsUntold({ system, entries }: History): Iterable<string> {
  for (const { id, type, state, ticketId, payment } of entries) {
    const ticket = system.ticket(ticketId);
    const { actions = [], handoff } = (ticket && replyOf(ticket)) ?? {};
    // What staff give is told by its payment, or else by the shop's refusal of it.
    const isGiven = type === "refund" || type === "store_credit";
    const told =
      ticket?.failed || (isGiven && handoff) || actions.some((action) => action.id === (isGiven ? payment?.id : id));
    if (state !== "released" && !told) yield `${ticketId} made ${id}, and its reply does not say so`;
  }
}

export function* secretsStayOut({ system, prompts }: History): Iterable<string> {
  const places = {
    "the table": system.writes.map(({ document }) => document),
    "an event": system.messaging.published.map(({ detail }) => JSON.stringify(detail)),
    "the log": system.world.lines,
    "a prompt": prompts,
  };
  for (const [place, texts] of Object.entries(places))
    if (texts.some((text) => SECRETS.some((secret) => text.includes(secret)))) yield `a secret reached ${place}`;
}
