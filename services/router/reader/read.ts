import type { Command } from "../../../shared/dialogue/commands.ts";
import type { Message, Reading } from "../../../shared/dialogue/reader.ts";
import type { Preferences } from "../../../shared/memory/memory.ts";
import { clip } from "../../../shared/support/text.ts";
import { afterQuote } from "./after-quote.ts";
import { regretsChange, withAnswer } from "./answer.ts";
import { type Clause, clausesOf, LONGEST_TEXT, type Senses } from "./clause.ts";
import { CONFIDENCE } from "./confidence.ts";
import { amendment, followUpIn, isRetracted, undoing } from "./context.ts";
import { echoesOffer } from "./echo.ts";
import { alsoGeneral } from "./general.ts";
import { isFamiliar, isOrdinary } from "./learning/familiar.ts";
import { prepare } from "./message.ts";
import { recast } from "./recast.ts";
import { requestsIn } from "./requests.ts";
import { sceneOf } from "./scene.ts";
import { stanceOf } from "./stance.ts";
import { commandsFor, withRequests } from "./starts.ts";
import { isQuestion } from "./text/grammar.ts";
import { isUnreadable, languageOf } from "./text/language.ts";
import { nameIn } from "./text/stated.ts";
import { familiesFor } from "./variants/families.ts";
import { readAsWhole } from "./whole.ts";

/** What the built-in reader knows beyond its commands. The model reader is checked against it. */
export interface BuiltinReading extends Reading {
  /** Something in the message may hold a yes back. */
  hasReservation: boolean;
  /** The message is, word for word, a yes or a no from the examples. */
  isBareAnswer: boolean;
}

export interface Setting extends Senses {
  /** The names of the shop's tiers and loyalty levels. */
  ranks: string[];
  timeZone: string;
  settlesClaims: boolean;
}

/** The classifier of manner has to choose some label, so it gives way to any likely request. */
function isAboutStyle({ manner: { chances, isExample }, guess }: Clause): boolean {
  const asksElse =
    guess.intent !== "other" && guess.intent !== "smalltalk" && guess.confidence >= CONFIDENCE.furtherRequest;
  return chances.wants_brief + chances.wants_full >= CONFIDENCE.sure && (isExample || !asksElse);
}

function statedIn(body: string, clauses: Clause[], ranks: string[]): Preferences | undefined {
  const name = nameIn(body, ranks, isOrdinary);
  const style = clauses.findLast(isAboutStyle)?.manner.label;
  return name || style ? { ...(name && { name }), ...(style && { brief: style === "wants_brief" }) } : undefined;
}

/** Reads one message against the dialogue and the customer's orders. */
export async function read(message: Message, setting: Setting): Promise<BuiltinReading> {
  const prepared = prepare(message);
  const text = `${message.subject ?? ""} ${prepared.body}`.trim();
  const language = languageOf(text);
  if (isUnreadable(text, language, isFamiliar))
    return {
      commands: [{ type: "handOff", reason: "language" }],
      confidence: 0,
      language,
      hasReservation: false,
      isBareAnswer: false,
    };

  const bare = sceneOf(message, setting);
  const classified = await clausesOf(prepared.clauses, prepared.inSubject, bare, setting);
  const scene = { ...bare, families: await familiesFor(classified, bare, message) };
  const all = recast(classified, scene);
  const stated = statedIn(prepared.body, all, setting.ranks);
  const followUps = new Map(all.map((clause) => [clause, followUpIn(clause, scene)]));
  const clauses = all.filter((clause) => !followUps.get(clause) && !isAboutStyle(clause));
  const asked = requestsIn(clauses, scene);
  const requests = asked
    .filter((request) => !isRetracted(request, clauses))
    .flatMap((request) => undoing(request, clauses, scene) ?? []);
  const first = withRequests(
    { prepared, clauses, scene, requests: [], background: clauses, mayRevive: message.dialogue.ended.length > 0 },
    requests,
  );
  const amending = amendment(first);
  const parsed = amending ? withRequests(first, [amending, ...requests]) : first;

  const asking =
    (isOwn: boolean) =>
    (clause: Clause): boolean =>
      asked.some(
        ({ guess, clauses }) =>
          clauses.includes(clause) && isOwn === scene.waiting.some(({ flow }) => flow === guess.flow),
      );
  const stance = stanceOf(
    all.filter((clause) => !isAboutStyle(clause)),
    {
      restates: asking(true),
      digresses: (clause) => asking(false)(clause) || followUps.get(clause) !== undefined,
      followsUp: (clause) => followUps.get(clause) !== undefined,
      echoes: (phrase) => echoesOffer(phrase, scene),
      amends: (clause) => amending?.clauses.some(({ text }) => text === clause.text) === true,
    },
  );
  if (requests.length < asked.length && !amending) stance.does.add("declines");
  stance.hasReservation ||= requests.length < asked.length;
  const starts = [...commandsFor(parsed), ...[...followUps.values()].flatMap((commands) => commands ?? [])];
  const isTakenBack = starts.length === 0 && requests.length < asked.length;
  const commands: Command[] =
    isTakenBack && !stance.yes ? [{ type: "deny" }] : withAnswer(starts, stance, { ...parsed, requests });
  const onLastReply: Command | undefined = regretsChange(stance, parsed) ? { type: "object" } : afterQuote(parsed);
  const found = onLastReply
    ? { commands: [onLastReply], confidence: CONFIDENCE.sure }
    : commands.length > 0
      ? { commands, confidence: parsed.requests[0]?.guess.confidence ?? CONFIDENCE.act }
      : await readAsWhole(parsed, stance, stated, setting);
  const general = onLastReply ? undefined : alsoGeneral(parsed);
  const isBareAnswer =
    starts.length === 0 &&
    found.commands.every(({ type }) => type === "confirm" || type === "deny") &&
    found.commands.length > 0 &&
    all.every(({ phrases }) => phrases.every(({ isExample }) => isExample));
  return {
    ...found,
    ...(language && { language }),
    ...(stated && { stated }),
    ...(general && { alsoGeneral: general }),
    ...(found.commands.length === 0 && isQuestion(text) && { question: clip(text, LONGEST_TEXT) }),
    hasReservation: stance.hasReservation || !prepared.isWhole,
    isBareAnswer,
  };
}
