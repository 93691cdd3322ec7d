import { flowNamed } from "../../../flows/index.ts";
import type { Shortcut } from "../../../shared/dialogue/reader.ts";
import { digitsForWords } from "../../../shared/support/numbers.ts";
import { CONFIDENCE } from "./confidence.ts";
import { findMentions, PICKERS } from "./goods/mentions.ts";
import type { BuiltinReader } from "./index.ts";
import type { Classify } from "./learning/classifier.ts";
import { isFamiliar } from "./learning/familiar.ts";
import { withoutGreeting } from "./text/grammar.ts";
import { findOrders } from "./text/order-numbers.ts";
import { split } from "./text/split.ts";
import { tidy } from "./text/tidy.ts";
import { hasDigit, isMark, setOf, tokenize } from "./text/tokens.ts";

const LONGEST = 200;
/** What could bring in a second thing, under a name that only the customer's other orders would explain. */
const JOINERS = new Set([...setOf("and or also plus but with too both all orders"), "&", "+", "/", ...PICKERS]);

const onlyTells = (flow: string | undefined): boolean => flow !== undefined && flowNamed(flow).kind === "order";

/** The one clause of a message, if it holds one number, and no word that could point at goods or at another order. */
function plainClauseOf(body: string): string | undefined {
  if (body.length > LONGEST) return undefined;
  const [clause, second] = split(tidy(body)).clauses.map(withoutGreeting).filter(Boolean);
  if (!clause || second || digitsForWords(clause) !== clause) return undefined;
  const tokens = tokenize(body);
  const isPlain = tokens.every(
    (token) => !JOINERS.has(token.word) && (hasDigit(token) || isMark(token) || isFamiliar(token.word)),
  );
  return isPlain && tokens.filter(hasDigit).length === 1 && findMentions(tokens, []).length === 0 ? clause : undefined;
}

/** "Where is order 1001?" means the same whatever else the customer has bought. */
export const shortcutOf = (read: BuiltinReader["read"], classify: Classify): Shortcut => ({
  async numberIn(body) {
    const clause = plainClauseOf(body);
    if (!clause) return undefined;
    const { orders, masked } = findOrders(clause, [], false);
    const [guess] = orders.length === 1 ? await classify([masked]) : [];
    return guess && onlyTells(guess.flow) && guess.confidence >= CONFIDENCE.sure ? orders[0] : undefined;
  },

  async read(message) {
    const reading = await read(message);
    const [command, another] = reading.commands;
    if (command?.type !== "start" || another || reading.confidence < CONFIDENCE.sure) return undefined;
    const { orderId, units, options, unresolved } = command.slots;
    const isWhole = (units ?? options ?? unresolved) === undefined;
    return onlyTells(command.flow) && isWhole && orderId && orderId === message.orders[0]?.id ? reading : undefined;
  },
});
