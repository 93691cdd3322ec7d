import { z } from "zod";
import { flowNamed } from "../../../flows/index.ts";
import { commandsOf, type Start } from "../../../shared/dialogue/commands.ts";
import { NO_DIALOGUE } from "../../../shared/dialogue/dialogue.ts";
import { altersOrder } from "../../../shared/dialogue/flow.ts";
import type { Message, Reader, Reading } from "../../../shared/dialogue/reader.ts";
import { coverage, topicsOf } from "../../../shared/knowledge/query.ts";
import { indexTermsOf } from "../../../shared/knowledge/terms.ts";
import { whyFailed } from "../../../shared/models/failure.ts";
import type { Models } from "../../../shared/models/models.ts";
import { forPrompt, readAnswer, readPrompt } from "../../../shared/models/prompt.ts";
import type { Shop } from "../../../shared/shop/shop.ts";
import { clip } from "../../../shared/support/text.ts";
import { combine } from "../../../shared/telemetry/work-report.ts";
import { CONFIDENCE } from "../reader/confidence.ts";
import type { BuiltinReader } from "../reader/index.ts";
import type { BuiltinReading } from "../reader/read.ts";
import { sceneOf } from "../reader/scene.ts";
import { candidatesFor } from "./candidates.ts";
import { ground, specialistOf } from "./ground.ts";
import { Plan, type Planned } from "./plan.ts";
import { flowList, requestFor } from "./request.ts";

const MESSAGE_CHARS = 6000;
const SPECIALISTS_OFFERED = 5;

/** Ranks the shop's specialists for a message, so that the prompt does not grow with their number. */
function shortlister({ specialists }: Shop): (said: string, builtin: Reading) => string[] {
  const known = Object.entries(specialists).map(([name, { description, examples }]) => ({
    name,
    terms: new Set(indexTermsOf([name, description, ...examples].join(" "))),
  }));
  return (said, builtin) => {
    const topics = topicsOf(said);
    const ranked = known.toSorted((a, b) => coverage(topics, b.terms) - coverage(topics, a.terms));
    const suggested = commandsOf(builtin.commands, "start").flatMap(({ slots }) => slots.specialist ?? []);
    return [...new Set([...suggested, ...ranked.map(({ name }) => name)])].slice(0, SPECIALISTS_OFFERED);
  };
}

/** The one request of a reading that is sure of it. */
function loneRequestOf({ commands, confidence }: Reading): Start | undefined {
  const [start] = commandsOf(commands, "start");
  return commands.length === 1 && confidence >= CONFIDENCE.sure ? start : undefined;
}

/** A model could add nothing to a bare yes or no, or to one clear request that changes nothing. */
function needsNoModel(builtin: BuiltinReading, { dialogue }: Message): boolean {
  const lone = dialogue.stack.length === 0 && loneRequestOf(builtin);
  return builtin.isBareAnswer || Boolean(lone && !altersOrder(flowNamed(lone.flow)));
}

/** Has the router model read each message, once. The built-in reader checks it, and takes over when it fails. */
export async function withModel(reader: BuiltinReader, shop: Shop, models: Models): Promise<Reader> {
  const open = await models.connect("router", z.toJSONSchema(Plan));
  const prompt = await readPrompt("router.yaml");
  const system = prompt.system.replace("{flows}", flowList);
  const shortlist = shortlister(shop);

  /** Small models translate better than they sort. A sure reading of the English wins, as it would for the original. */
  async function reread(planned: Planned, { today }: Message): Promise<Planned> {
    // The English is read without the orders, and so without the variants that make it a swap.
    if (planned.items?.some(({ to }) => to)) return planned;
    const lone = loneRequestOf(
      await reader.read({ body: planned.text, turns: [], dialogue: NO_DIALOGUE, orders: [], today }),
    );
    return lone && lone.flow !== "specialist" ? { ...planned, flow: lone.flow, topic: lone.slots.topic } : planned;
  }

  return {
    shortcut: reader.shortcut,
    async read(message) {
      const builtin = await reader.read(message);
      if (message.withoutModels || needsNoModel(builtin, message)) return builtin;
      await message.beforeModel?.();

      const said = forPrompt([message.subject, message.body].filter(Boolean).join("\n"), MESSAGE_CHARS);
      const specialists = shortlist(said, builtin);
      const offered = specialists.map((name): [string, string] => [
        name,
        clip(shop.specialists[name]?.description ?? "", 300),
      ]);
      const scene = sceneOf(message, { timeZone: shop.timeZone, settlesClaims: shop.claims !== undefined });
      const known = { message, said, builtin, scene, specialists };

      const model = open();
      const notes = specialists.length ? [`specialists offered: ${specialists.join(", ")}`] : [];
      const settle = (reading: Reading, ...fallbacks: string[]): Reading => ({
        ...reading,
        ...combine(builtin, { usage: model.usage, notes, fallbacks }),
      });
      try {
        const evidence = { ...known, candidates: await candidatesFor(known) };
        const request = requestFor(evidence, offered);
        const plan = readAnswer(await model.ask({ system, turns: [...prompt.examples, request] }), Plan);
        if (!plan) return settle(builtin, "router: the model refused, or its plan had the wrong shape");
        if (plan.requests.some((planned) => planned.flow === "specialist" && !specialistOf(planned, specialists)))
          return settle(builtin, "router: the model chose a specialist that was not offered");
        const isTranslated = builtin.language !== "en" && message.turns.length === 0;
        const requests = isTranslated
          ? await Promise.all(plan.requests.map((each) => reread(each, message)))
          : plan.requests;
        return settle(ground({ ...plan, requests }, evidence));
      } catch (error) {
        return settle(builtin, `router: ${whyFailed(error)}`);
      }
    },
  };
}
