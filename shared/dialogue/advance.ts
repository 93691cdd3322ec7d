import { type Conclusion, say } from "../findings/findings.ts";
import { after, HOUR } from "../support/time.ts";
import { type Command, commandsOf, type Start } from "./commands.ts";
import { type Dialogue, type Frame, type Move, offerIdOf, type Run } from "./dialogue.ts";
import { askingIn, type Fate, fateOf, type Hearing, inheriting } from "./fate.ts";
import { altersOrder, type FindFlow } from "./flow.ts";
import { areApart, merged, withChanges } from "./slots.ts";

export interface Setting {
  receivedAt: string;
  offerHours: number;
  /** A handoff of this conversation has had no answer yet. */
  handoffWaits: boolean;
  flowNamed: FindFlow;
}

/** Keeps the stored dialogue small. */
const MOST_PARKED = 3;

const again = ({ flow, slots }: Frame, ignored?: number): Run => ({ flow, slots, again: { ignored } });

/** A yes to a question with one choice takes it, as in "I can't find that order. You may mean this one". */
function withSuggestion(frame: Frame, commands: Command[]): Frame {
  const [only, another] = frame.choices ?? [];
  const isTaken = !frame.offer && only && !another && commandsOf(commands, "confirm").some(({ weak }) => !weak);
  return isTaken ? { ...frame, slots: withChanges(frame.slots, only.slots) } : frame;
}

/** A button stands for a yes, a no or an answer only while what it was under is still open. */
function pressed(command: Command, waiting: Frame[]): Command | undefined {
  if (command.type === "choose") {
    const choice = askingIn(waiting)?.choices?.find(({ id }) => id === command.choiceId);
    return choice && { type: "set", slots: choice.slots };
  }
  const isStale = "offerId" in command && command.offerId !== undefined && command.offerId !== offerIdOf(waiting);
  return isStale ? undefined : command;
}

/** Rule 5: only a request that stands alone can be carried out with no offer. */
function runsOf(start: Start, { commands, waiting, flowNamed }: Hearing): Run[] {
  const standsAlone =
    commands.every((command) => command.type === "note" || command.type === "start") &&
    commandsOf(commands, "start").every(({ flow, outright }) => outright || !altersOrder(flowNamed(flow))) &&
    !waiting.some(({ flow }) => altersOrder(flowNamed(flow)));
  return inheriting(start, waiting).map(({ flow, slots, asking, outright }) => ({
    flow,
    slots,
    ...(asking && { asking }),
    ...(outright && standsAlone && { outright }),
  }));
}

/** The message asks for nothing, and no question is waiting. */
function idle(dialogue: Dialogue, commands: Command[], { handoffWaits }: Setting, expired: boolean): Partial<Move> {
  const has = (type: Command["type"]): boolean => commands.some((command) => command.type === type);
  const remark = (conclusion: Conclusion): Partial<Move> => ({ remarks: [conclusion] });
  if (has("note")) return remark(say("smalltalk.noted", {}));
  if (has("confirm") && expired) return remark(say("offer.expired", {}, { asks: true }));
  if (handoffWaits) return remark(say("handoff.waiting", {}));
  if (has("object") && dialogue.said) return remark(say("message.objection", {}, { handoff: "objection" }));
  const weak = commandsOf(commands, "confirm").some((yes) => yes.weak);
  if (has("deny") || has("drop") || (dialogue.said && (weak || has("stay"))))
    return remark(say("message.nothing_more", {}));
  if (dialogue.misses > 0)
    return { ...remark(say("message.still_unclear", {}, { handoff: "not_understood" })), missed: true };
  return { ...remark(say(has("confirm") ? "offer.none" : "message.unclear", {}, { asks: true })), missed: true };
}

const STAYING = {
  weighing: [],
  timing: [say("offer.refund_time", {})],
  stalling: [say("offer.no_rush", {})],
  condition: [say("offer.as_shown", {})],
};

/** Answers the questions that were waiting, and starts what is newly asked for. */
function heard(hearing: Hearing, parked: Frame[]): Move {
  const { commands, waiting, flowNamed } = hearing;
  const fates = new Map(waiting.map((frame) => [frame, fateOf(hearing, frame)]));
  const fated = (...wanted: Fate[]): Frame[] =>
    waiting.filter((frame) => wanted.some((fate) => fate === fates.get(frame)));

  const confirmed = fated("confirmed").map(({ flow, slots, offer }): Run => ({ flow, slots, confirmed: offer?.id }));
  const answered = fated("answered").flatMap(({ flow, slots }) =>
    commandsOf(commands, "set").map((set): Run => ({ flow, slots: withChanges(slots, set.slots) })),
  );
  const starts = commandsOf(commands, "start").filter((start) => !confirmed.some(({ flow }) => flow === start.flow));
  const started = starts.flatMap((start) => runsOf(start, hearing));
  const stays = commandsOf(commands, "stay");
  const isIgnoring = commands.every(({ type }) => type === "start" || type === "note");
  const repeated = fated("asked_again").map((frame) =>
    again(withSuggestion(frame, commands), (frame.ignored ?? 0) + Number(isIgnoring)),
  );

  const isChanging = [...answered, ...started].some(({ flow }) => altersOrder(flowNamed(flow)));
  const isOvertaken = (frame: Frame): boolean =>
    started.some(
      (run) =>
        altersOrder(flowNamed(run.flow)) &&
        run.slots.orderId === frame.slots.orderId &&
        (run.flow === frame.flow || !areApart(run, frame, flowNamed)),
    ) || commandsOf(commands, "drop").some(({ flow }) => flow === frame.flow);
  const kept = [...parked.filter((frame) => !isOvertaken(frame)), ...fated("parked")].slice(-MOST_PARKED);
  const resumed = isChanging || repeated.length > 0 ? [] : kept;
  return {
    runs: merged([...confirmed, ...answered, ...started, ...repeated, ...resumed.map((frame) => again(frame, 0))]),
    remarks: [
      ...(fated("declined").length > 0 && !isChanging ? [say("offer.withdrawn", {})] : []),
      ...(fated("lapsed").some(({ offer }) => offer) ? [say("offer.lapsed", {})] : []),
      ...(repeated.length > 0 && stays[0] ? STAYING[stays[0].because] : []),
      // Their "ok" was not enough, so they are told what is.
      ...(fated("asked_again").some(({ offer }) => offer) && commandsOf(commands, "confirm").length > 0
        ? [say("again.offer", {})]
        : []),
    ],
    parked: kept.filter((frame) => !resumed.includes(frame)).map((frame) => ({ ...frame, parked: true })),
    ended: fated("declined", "lapsed").filter(({ offer }) => offer),
  };
}

/** Pure: what to run and say for one message. `settle` then records what came of it. */
export function advance(dialogue: Dialogue, given: Command[], setting: Setting): Move {
  const { receivedAt, offerHours, flowNamed, handoffWaits } = setting;
  const isOpen = ({ askedAt }: Frame): boolean => receivedAt <= after(askedAt, offerHours * HOUR);
  const open = dialogue.stack.filter(isOpen);
  const [waiting, parked] = [open.filter((frame) => !frame.parked), open.filter((frame) => frame.parked)];
  const ending = (remark: Conclusion): Move => ({ runs: [], remarks: [remark], parked: [], ended: waiting });

  const commands = given.flatMap((command) => pressed(command, waiting) ?? []);
  if (commands.length < given.length) {
    const remark = waiting.length > 0 ? say("offer.stale", {}) : say("offer.none", {}, { asks: true });
    const runs = waiting.map((frame) => again(frame, frame.ignored));
    const expired = open.length < dialogue.stack.length;
    return { runs, remarks: [expired ? say("offer.expired", {}, { asks: true }) : remark], parked, ended: [] };
  }
  const [handOff] = commandsOf(commands, "handOff");
  if (handOff) return { ...ending(say("message.unreadable", {}, { handoff: handOff.reason })), ended: [] };

  const asksNothing = commands.every(({ type }) => type !== "start" && type !== "set");
  if (waiting.length > 0 && commands.length === 0 && dialogue.misses > 0)
    return { ...ending(say("message.still_unclear", {}, { handoff: "not_understood" })), missed: true };
  if (waiting.length > 0 && asksNothing && commandsOf(commands, "object").length > 0)
    return ending(handoffWaits ? say("handoff.waiting", {}) : say("message.objection", {}, { handoff: "objection" }));

  const wantsItAfterAll = commands.some(
    (command) =>
      (command.type === "confirm" && !command.weak) || (command.type === "stay" && command.because === "weighing"),
  );
  const revived = waiting.length === 0 && asksNothing && wantsItAfterAll ? dialogue.ended.filter(isOpen) : [];
  const move = heard({ commands, waiting, receivedAt, flowNamed }, [...parked, ...revived]);
  if (move.runs.length + move.remarks.length > 0) return { ...move, ...(commands.length === 0 && { missed: true }) };
  return { ...move, ...idle(dialogue, commands, setting, open.length < dialogue.stack.length) };
}
