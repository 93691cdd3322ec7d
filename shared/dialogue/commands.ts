import type { HandoffReason } from "../findings/findings.ts";
import type { Slots } from "../findings/question.ts";

/** A request. Several for one flow say together all that it should now cover, in place of whatever was waiting. */
export interface Start {
  type: "start";
  flow: string;
  slots: Slots;
  /** It is put as a question, or as something that the customer is only thinking of. */
  asking?: true;
  /** The words demand it, and nothing else in the message is left unexplained. Only the built-in reader says so. */
  outright?: true;
}

/** What a message does to a dialogue. Readers emit these, and only `advance` acts on them. */
export type Command =
  | Start
  /** Answers the question that is waiting. Several choose several. */
  | { type: "set"; slots: Slots }
  | { type: "choose"; choiceId: string }
  /** `weak` is an "ok" that may only mean "I heard you". A button gives the id of the offer that it was under. */
  | { type: "confirm"; weak?: true; offerId?: string }
  | { type: "deny"; offerId?: string }
  | { type: "drop"; flow: string }
  /** The customer is still on the waiting question: weighing its terms or its refund's timing, stalling, or setting a condition. */
  | { type: "stay"; because: "weighing" | "timing" | "stalling" | "condition" }
  /** The customer pushes back against the last reply. */
  | { type: "object" }
  /** The customer said only how they want to be written to. */
  | { type: "note" }
  | { type: "handOff"; reason: Extract<HandoffReason, "language"> };

export const commandsOf = <Type extends Command["type"]>(
  commands: Command[],
  type: Type,
): Extract<Command, { type: Type }>[] =>
  commands.filter((command): command is Extract<Command, { type: Type }> => command.type === type);

/** The same command, which can now lead only to an offer. */
export const withoutOutright = (command: Command): Command =>
  command.type === "start" ? { ...command, outright: undefined } : command;
