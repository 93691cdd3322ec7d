import { z } from "zod";
import type { Guard } from "../../../shared/guard/guard.ts";
import { whyFailed } from "../../../shared/models/failure.ts";
import type { Models } from "../../../shared/models/models.ts";
import { readAnswer, readPrompt } from "../../../shared/models/prompt.ts";
import type { Shop } from "../../../shared/shop/shop.ts";
import { combine, type WorkReport } from "../../../shared/telemetry/work-report.ts";
import { isTemplateOnly, type Worded, type Wording } from "../../../shared/wording/wording.ts";
import { type Accepted, accept } from "./accept.ts";
import { Draft, requestFor, taskFor } from "./task.ts";

const fellBack = (why: string): WorkReport => ({ fallbacks: [`writer: ${why}`] });

/** The guard reads only the model's own words. If it stops them, the choice of sentences still stands. */
async function guarded({ answers, translations, faults }: Accepted, guard: Guard): Promise<Worded> {
  const failed = faults.map((fault) => fellBack(`the reply failed the check: ${fault}`));
  const written = [...answers.flatMap(({ text }) => text ?? []), ...translations.values()];
  if (written.length === 0) return { answers, ...combine(...failed) };

  const verdict = await guard.check(written.join("\n\n"), "output");
  if (!verdict.unavailable && verdict.kinds.length === 0)
    return { answers, translations, ...combine(...failed, verdict) };
  const why = verdict.unavailable ? "the guard could not be reached" : `the guard found ${verdict.kinds.join(", ")}`;
  return {
    answers: answers.map(({ request, chosen }) => ({ request, chosen })),
    ...combine(...failed, fellBack(why), verdict),
  };
}

/** The writer model: one call for a reply that has a question to answer or a paragraph to translate, and else none. */
export async function createModelWording(shop: Shop, models: Models, guard: Guard): Promise<Wording> {
  const open = await models.connect("writer", z.toJSONSchema(Draft));
  const prompt = await readPrompt("writer.yaml");
  const system = `${prompt.system}\nThe shop is ${shop.name}. Its tone: ${shop.models.tone}`;

  return {
    async write(brief) {
      const task = taskFor(brief, shop);
      if (isTemplateOnly(shop, brief.intents) || task.queries.length + task.toTranslate.length === 0) return {};
      await brief.beforeModel?.();

      const model = open();
      const withUsage = (worded: Worded): Worded => ({ ...worded, ...combine({ usage: model.usage }, worded) });
      try {
        const turns = [...prompt.examples, requestFor(brief, task, shop)];
        const draft = readAnswer(await model.ask({ system, turns }), Draft);
        if (!draft) return withUsage(fellBack("the model refused, or its answer had the wrong shape"));
        return withUsage(await guarded(accept(draft, task), guard));
      } catch (error) {
        return withUsage(fellBack(whyFailed(error)));
      }
    },
  };
}
