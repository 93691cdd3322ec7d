import { flowNamed } from "../../../../flows/index.ts";
import type { Command, Start } from "../../../../shared/dialogue/commands.ts";
import { isAboutOrder } from "../../../../shared/dialogue/flow.ts";
import type { Catalogue, Message, Reader, Reading } from "../../../../shared/dialogue/reader.ts";
import { clip, sentencesIn } from "../../../../shared/support/text.ts";
import { LONGEST_TEXT } from "../clause.ts";
import { CONFIDENCE } from "../confidence.ts";
import { prepare } from "../message.ts";
import { asks, asksFavour, isQuestion } from "../text/grammar.ts";
import { wordsIn } from "../text/tokens.ts";
import { readShopping, type Shopping } from "./question.ts";

/** A reader knows what a message asks for, but not what the shop sells. This holds its reading against the catalogue. */

const FLOW = "product_question";
/** What it takes to overrule a request about an order. */
const CERTAIN = 0.95;

const THANKS: Start = { type: "start", flow: "smalltalk", slots: { topic: "thanks" } };

const isShopping = (command: Command): command is Start => command.type === "start" && command.flow === FLOW;
const startOf = ({ slots }: Shopping): Start => ({ type: "start", flow: FLOW, slots, asking: true });
const isPraise = ({ topic }: Shopping, words: string): boolean => topic === "praise" && !asks(words);
const wordsOf = (message: Message): string => clip(prepare(message).body, LONGEST_TEXT);

/** Whether a message that was read as this command, or as none, is after all a question about a product. */
function overrules(shopping: Shopping, command: Command | undefined, words: string): boolean {
  const { chance, topic, slots, isNamed, isAgain } = shopping;
  if (!(slots.products ?? slots.atMost)) return false;
  if (isAgain) return true;
  // "About my towels" is about an order of them.
  if (topic === "about" && wordsIn(words).includes("my")) return false;
  if (command?.type !== "start" || command.flow === "off_topic")
    return chance >= CONFIDENCE.answer && (isNamed || isQuestion(words));
  if (!isAboutOrder(flowNamed(command.flow))) return chance >= CONFIDENCE.sure && (isNamed || isQuestion(words));

  const { orderRef, units, options } = command.slots;
  // "It's too small. Do you have it in a large?" asks for an exchange, and "it leaks, is that normal?" for help.
  const hasStory = sentencesIn(words).length > 1 || words.includes(",");
  const isOwn = (units ?? options) !== undefined && (hasStory || topic === "stock" || asksFavour(words));
  return chance >= CERTAIN && (isQuestion(words) || topic === "price") && !orderRef && !isOwn;
}

/** Most messages need no look at the catalogue. */
function mayBeShopping({ commands: [command], confidence }: Reading, { dialogue }: Message, words: string): boolean {
  const isIdle = dialogue.stack.length === 0;
  if (command?.type !== "start") return isIdle && (!command || command.type === "stay");
  if (["policy_question", "off_topic", "calculation"].includes(command.flow)) return true;
  const flow = flowNamed(command.flow);
  const isInDoubt = (isQuestion(words) && confidence < CERTAIN) || flow.slots.includes("variants");
  return isIdle && isAboutOrder(flow) && (isInDoubt || dialogue.focus.products !== undefined);
}

async function filled(query: string, message: Message, catalogue: Catalogue): Promise<Start> {
  const shopping = await readShopping(query, message, catalogue);
  if (shopping.topic === "other" && shopping.chance < 1 - CONFIDENCE.act)
    return { type: "start", flow: "policy_question", slots: { query }, asking: true };
  return isPraise(shopping, query) ? THANKS : startOf(shopping);
}

async function checked(reading: Reading, message: Message, catalogue: Catalogue): Promise<Reading> {
  const [command, another] = reading.commands;
  if (reading.commands.some(isShopping)) {
    // What was taken for the request may only be the story before the question.
    const queryOf = ({ slots: { query = "" } }: Start): string =>
      another || asks(query) || (reading.language ?? "en") !== "en" ? query : wordsOf(message);
    const commands = reading.commands.map((each) =>
      isShopping(each) ? filled(queryOf(each), message, catalogue) : each,
    );
    return { ...reading, commands: await Promise.all(commands) };
  }
  const words = wordsOf(message);
  if (another || !mayBeShopping(reading, message, words)) return reading;
  const shopping = await readShopping(words, message, catalogue);
  if (!command && shopping.isNamed && isPraise(shopping, words) && shopping.chance < 1 - CONFIDENCE.act)
    return { ...reading, commands: [THANKS] };
  return overrules(shopping, command, words)
    ? { ...reading, commands: [startOf(shopping)], question: undefined, alsoGeneral: undefined }
    : reading;
}

export const withCatalogue = (reader: Reader): Reader => ({
  shortcut: reader.shortcut,
  async read(message) {
    const reading = await reader.read(message);
    return message.catalogue ? checked(reading, message, message.catalogue) : reading;
  },
});
