import { changesAreShown } from "./changed-orders.ts";
import { nothingIsGuessed, nothingWithdrawnIsRefunded, remediesAreAsAgreed } from "./consent.ts";
import type { Check, History } from "./history.ts";
import { limitsHold, nothingIsPaidTwice, whatIsOwedIsPaid } from "./money.ts";
import { codesGoOnlyToTheMailbox, guessesAreLimited, onlyOwnOrders } from "./reach.ts";
import { newGoodsAreWorthWhatWasPaid, newGoodsWaitForTheOld, oneRemedyForEachUnit } from "./remedies.ts";
import { actionsAreAsPreviewed, agentsKeepToTheirLimit } from "./staff.ts";
import { changesReachTheShop, newGoodsAreSent, openTasksAreNotCalledDone } from "./tasks.ts";
import { nothingIsLost, repeatsAreTheSame } from "./tickets.ts";
import { noChangeIsUntold, repliesAreTrue, secretsStayOut } from "./words.ts";

/** The rules of docs/guarantees.md, by their numbers there. */
const RULES: [rule: string, ...checks: Check[]][] = [
  ["rule 1", nothingIsLost, whatIsOwedIsPaid],
  ["rule 2", repeatsAreTheSame],
  ["rule 3", nothingIsPaidTwice],
  ["rule 4", onlyOwnOrders, codesGoOnlyToTheMailbox, guessesAreLimited],
  ["rule 5", repliesAreTrue, noChangeIsUntold],
  ["rule 6", secretsStayOut],
  ["rule 7", nothingIsGuessed, remediesAreAsAgreed],
  ["remedies", oneRemedyForEachUnit, newGoodsWaitForTheOld, newGoodsAreWorthWhatWasPaid],
  ["withdrawals", nothingWithdrawnIsRefunded],
  ["changed orders", changesAreShown],
  ["shop tasks", changesReachTheShop, newGoodsAreSent, openTasksAreNotCalledDone],
  ["limits", limitsHold],
  ["staff", actionsAreAsPreviewed, agentsKeepToTheirLimit],
];

/** Every breach in a history. */
export const audit = (history: History): string[] =>
  RULES.flatMap(([rule, ...checks]) =>
    checks.flatMap((check) => [...check(history)].map((breach) => `${rule}: ${breach}`)),
  );
