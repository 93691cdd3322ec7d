import { existsSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import { flowNamed } from "../../../../flows/index.ts";
import { learnWords } from "../../../../shared/learning/lexical.ts";
import { softmax } from "../../../../shared/learning/softmax.ts";
import { learnSpelling } from "../../../../shared/learning/spelling.ts";
import { once } from "../../../../shared/support/once.ts";
import { packagePath } from "../../../../shared/support/paths.ts";
import { FUNCTION_WORDS } from "../text/grammar.ts";
import { wordsIn } from "../text/tokens.ts";
import { linesOf, readerLines } from "./data.ts";
import { SOURCES } from "./examples.ts";
import { remediesNamedIn } from "./remedies.ts";

/** What a phrase does and how it is put, apart from what it is about. Goods are "the item" in these examples. */

export interface Labelled<Label extends string> {
  label: Label;
  chances: Record<Label, number>;
  /** It is one of the examples, word for word. */
  isExample: boolean;
}

export const keyOf = (text: string): string => wordsIn(text).join(" ");

const STRETCHED = /\b(yes|yeah|yep|yup|please)(?:s|h|p|e)+\b/g;

/** "Yesss" is "yes". */
export const unstretched = (text: string): string => keyOf(text).replace(STRETCHED, "$1");

interface Labeller<Label extends string> {
  classify(text: string): Labelled<Label>;
  /** The label of a text that is one of the examples, which takes no classifying. */
  lookUp(text: string): Label | undefined;
}

/** Where two groups hold the same example, the earlier has it. */
export function learnLabels<Label extends string>(groups: Record<Label, string[]>): Labeller<Label> {
  const entries = Object.entries(groups) as [Label, string[]][];
  const examples = entries.map(([, texts]) => texts);
  const score = once(() => learnWords(examples));
  const respell = once(() => learnSpelling(examples.flat()));
  const known = new Map(
    examples.flatMap((texts, place) => texts.map((text) => [keyOf(text), place] as const)).reverse(),
  );
  const placeOf = (text: string): number | undefined => {
    const key = keyOf(text);
    return key ? (known.get(key) ?? known.get(unstretched(text))) : undefined;
  };
  const classify = (text: string): Labelled<Label> => {
    const place = placeOf(text);
    const chances =
      place === undefined ? softmax(score()(respell()(text))) : entries.map((_entry, at) => Number(at === place));
    return {
      label: entries[chances.indexOf(Math.max(...chances))]?.[0] as Label,
      chances: Object.fromEntries(entries.map(([label], at) => [label, chances[at] ?? 0])) as Record<Label, number>,
      isExample: place !== undefined,
    };
  };
  return { classify, lookUp: (text) => entries[placeOf(text) ?? -1]?.[0] };
}

const groupsIn = <Label extends string>(folder: string, labels: readonly Label[]): Record<Label, string[]> =>
  Object.fromEntries(labels.map((label) => [label, readerLines(folder, `${label}.txt`)])) as Record<Label, string[]>;

/** Those that hold a yes back come first, so that they win where an example stands twice. */
const ANSWERS = [
  "declines",
  "stalls",
  "reserves",
  "edits",
  "mistaken",
  "protests",
  "resumes",
  "okays",
  "acknowledges",
  "approves",
  "agrees",
  "remarks",
] as const;
const MANNERS = ["instructs", "rejects", "muses", "asks", "tells", "demands", "wants_brief", "wants_full"] as const;
export type AnswerLabel = (typeof ANSWERS)[number] | "requests";
export type MannerLabel = (typeof MANNERS)[number];

export const answerExamples = once(() => groupsIn("answers", ANSWERS));
export const mannerExamples = once(() => groupsIn("manner", MANNERS));

export const examplesOf = (isWanted: (flow: string) => boolean, oneIn: number): string[] =>
  SOURCES.filter(({ kind }) => kind.flow && !kind.aside && isWanted(kind.flow))
    .flatMap(({ path }) => linesOf(...path))
    .filter((_line, place) => place % oneIn === 0);

const answers = once(() => {
  const { demands, asks } = mannerExamples();
  const requests = [
    ...examplesOf((flow) => flow !== "smalltalk" && flow !== "return_withdrawal", 4),
    ...demands,
    ...asks,
  ];
  return learnLabels<AnswerLabel>({ ...answerExamples(), requests });
});
const manners = once(() => learnLabels<MannerLabel>(mannerExamples()));

/** What a phrase would be as the answer to a question. */
export const answerOf = (phrase: string): Labelled<AnswerLabel> => answers().classify(phrase);

/** The same, only for a phrase that is one of the examples. */
export const knownAnswerOf = (phrase: string): AnswerLabel | undefined => answers().lookUp(phrase);

/** Whether a clause demands its deed, asks about it, muses on it, or turns it down. */
export const mannerOf = (clause: string): Labelled<MannerLabel> => manners().classify(clause);

const remedies = once(() => {
  const groups = groupsIn("remedies", ["refund", "credit", "replacement", "none"] as const);
  const { agrees, edits, remarks } = answerExamples();
  const talk = [...agrees, ...edits, ...remarks].filter(
    (line, place) => place % 4 === 0 && remediesNamedIn(line).length === 0,
  );
  return learnLabels({ ...groups, none: [...groups.none, ...talk] });
});
const uses = once(() => {
  const { used, unused } = groupsIn("use", ["used", "unused"] as const);
  const requests = examplesOf((flow) => flow === "exchange" || flow === "item_change", 3);
  const talk = [...requests, ...answerExamples().edits, ...answerExamples().reserves];
  const inTalk = new Set(talk.flatMap(wordsIn));
  const counts = (word: string, lines: string[]): number => lines.filter((line) => wordsIn(line).includes(word)).length;
  const signs = [...new Set(used.flatMap(wordsIn))].filter(
    (word) => counts(word, used) > 2 * (inTalk.has(word) ? counts(word, talk) : 0) + 1,
  );
  return {
    ...learnLabels({ used, unused: [...unused, ...talk.filter((_line, place) => place % 3 === 0)] }),
    signs: new Set(signs),
  };
});
const destinations = once(() => learnLabels(groupsIn("destinations", ["default", "other_order", "none"] as const)));

/** How a phrase wants goods made good. */
export const remedyOf = (phrase: string): Labelled<"refund" | "credit" | "replacement" | "none"> =>
  remedies().classify(phrase);

/** The chance that a phrase says that the goods were worn, washed or used. It takes a word that such phrases hold. */
export const chanceOfUse = (phrase: string): number =>
  wordsIn(phrase).some((word) => uses().signs.has(word) && !FUNCTION_WORDS.has(word))
    ? uses().classify(phrase).chances.used
    : 0;

const blames = once(() => {
  const { own, other } = groupsIn("blame", ["own", "other"] as const);
  const complaints = examplesOf((flow) => flow === "claim", 1);
  return learnLabels({ own, other: [...other, ...complaints, ...examplesOf((flow) => flow !== "claim", 12)] });
});

/** The chance that a phrase takes the blame for damage. */
export const chanceOfOwnFault = (phrase: string): number => blames().classify(phrase).chances.own;

/** Which address on file a clause sends an order to. */
export const destinationOf = (clause: string): Labelled<"default" | "other_order" | "none"> =>
  destinations().classify(clause);

const FollowUps = z.record(z.string(), z.array(z.string()));
const followUps = new Map<string, Labeller<string>>();

/** Which of a flow's follow-up questions this is. "none" is any other question. */
export function followUpOf(flow: string, clause: string): Labelled<string> {
  if (!followUps.has(flow)) {
    const own = FollowUps.parse(parse(readFileSync(packagePath("flows", flow, "follow-ups.yaml"), "utf8")));
    const isOther = (name: string): boolean => name !== "refund_status" && name !== "policy_question";
    const rules = examplesOf((name) => name === "policy_question", 1).filter(
      (line) =>
        !wordsIn(line).some((word) => word.startsWith("return") || word.startsWith("refund") || word === "back"),
    );
    followUps.set(
      flow,
      learnLabels({ ...own, none: [...examplesOf(isOther, 6), ...rules, ...mannerExamples().demands] }),
    );
  }
  return (followUps.get(flow) as Labeller<string>).classify(clause);
}

const refusals = new Map<string, Labeller<"declines" | "other"> | undefined>();

const refusalWords = new Map<string, Set<string>>();

/** The chance that a phrase turns this flow down. "Go ahead with the order" is a no to an offer to cancel it. */
export function refusalOf(flow: string, phrase: string): number {
  if (!refusals.has(flow)) {
    const path = ["flows", flow, "declines.txt"];
    const { agrees, approves, okays, acknowledges, remarks, edits } = answerExamples();
    const own = flowNamed(flow);
    const isUnrelated = (name: string): boolean => flowNamed(name).intent !== own.intent;
    const other = [
      ...agrees,
      ...approves,
      ...okays,
      ...acknowledges,
      ...remarks,
      ...edits,
      ...examplesOf((name) => name === flow, 1),
      ...examplesOf(isUnrelated, 8),
    ];
    const declines = existsSync(packagePath(...path)) ? linesOf(...path) : [];
    refusals.set(flow, declines.length > 0 ? learnLabels({ declines, other }) : undefined);
    refusalWords.set(flow, new Set(declines.flatMap(wordsIn).filter((word) => word !== "yes")));
  }
  // Of words that it has never seen, a classifier knows nothing.
  const known = refusalWords.get(flow);
  return wordsIn(phrase).some((word) => known?.has(word))
    ? (refusals.get(flow)?.classify(phrase).chances.declines ?? 0)
    : 0;
}
