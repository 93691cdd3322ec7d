import { setMaxListeners } from "node:events";
import { TimeoutStrategy, timeout } from "cockatiel";
import type { Embedder } from "../../shared/embeddings/embedder.ts";
import { withVectorCache } from "../../shared/embeddings/vector-cache.ts";
import type { Guard } from "../../shared/guard/guard.ts";
import { whyFailed } from "../../shared/models/failure.ts";
import { forPrompt, readPrompt, recentTurns } from "../../shared/models/prompt.ts";
import type { Specialist } from "../../shared/shop/sections/agents.ts";
import { combine } from "../../shared/telemetry/work-report.ts";
import type { Advice, Consultation, Specialists } from "../../shared/workflow/specialists.ts";
import { checkAnswer } from "./answer.ts";
import { Casework } from "./casework.ts";
import { type Engine, Unanswered } from "./engines/engine.ts";
import { type Catalogue, equip, QUESTION_CHARS } from "./equip.ts";
import { quote } from "./knowledge.ts";
import type { Member } from "./roster.ts";
import { createToolbox, type Supplies } from "./toolbox.ts";

const { system: RULES } = await readPrompt("specialist.yaml");

export const instructionsFor = ({ description, instructions = "" }: Specialist): string =>
  `${RULES}\nYour subject: ${description}\n\n${instructions}`.trim();

/** A specialist that has a model to think with. */
interface Agent extends Catalogue {
  settings: Specialist;
  engine: Engine;
  guard: Guard;
}

async function think(agent: Agent, consultation: Consultation, work: Casework, signal: AbortSignal): Promise<Advice> {
  const { settings, engine, guard } = agent;
  // Each model call and tool call listens, and the limits bound how many there are.
  setMaxListeners(0, signal);
  const chosen = await equip(agent, consultation, work);

  // The first search needs no model, which saves most questions a turn.
  const question = forPrompt(consultation.question, QUESTION_CHARS);
  const passages = chosen.length > 0 ? await work.use("search_knowledge", { query: question }, signal) : undefined;

  const answer = await engine({
    system: instructionsFor(settings),
    prompt: JSON.stringify({ earlier: recentTurns(consultation.turns), passages, question }),
    limits: settings.limits,
    customer: consultation.customer,
    work,
    signal,
  });
  if (!/\bNO_ANSWER\b/.test(answer)) return checkAnswer(answer, work, settings, guard);
  work.note("the agent found no answer");
  // A description can undersell its pages.
  const passedOver = agent.bases.filter((base) => !chosen.includes(base));
  return quote(passedOver, { text: question, tier: consultation.customer?.tier });
}

/** Whatever goes wrong with the agent, the knowledge bases answer in their own sentences, or nobody does. */
async function consult(agent: Agent, consultation: Consultation): Promise<Advice> {
  const { specialist, question, turns, customer } = consultation;
  if (consultation.withoutModels) return quote(agent.bases, { text: question, tier: customer?.tier });
  const earlier = recentTurns(turns).flatMap(({ from, text }) => (from === "customer" ? text : []));
  const work = new Casework(agent.guard, { words: [...earlier, question].join("\n"), customer });
  // An abort on return would tell tool servers to cancel calls that they have answered.
  const limit = timeout(agent.settings.limits.seconds * 1000, {
    strategy: TimeoutStrategy.Aggressive,
    abortOnReturn: false,
  });
  const { text, citations, ...effort } = await limit
    .execute(({ signal }) => think(agent, consultation, work, signal))
    .catch((error: unknown) => {
      const why = error instanceof Unanswered ? error.message : whyFailed(error);
      work.reports.push({ fallbacks: [`specialist ${specialist}: ${why}`] });
      return quote(agent.bases, { text: question, tier: customer?.tier });
    });
  return { ...(text && { text }), citations, ...combine(...work.reports, effort) };
}

export async function createAgent(
  member: Member,
  { engine, guard, embedder }: Pick<Agent, "engine" | "guard"> & { embedder?: Embedder },
  supplies: Supplies,
): Promise<Specialists["consult"]> {
  const toolbox = await createToolbox(member, supplies);
  const embedders = embedder && { requests: embedder, catalogue: withVectorCache(embedder, "capabilities", supplies) };
  return (consultation) => consult({ ...member, engine, guard, toolbox, embedders }, consultation);
}
