import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { Liquid, type Template } from "liquidjs";
import { z } from "zod";
import { unknownKey } from "../../shared/contracts/problems.ts";
import type { NamedUnits, StatementKind } from "../../shared/findings/statements.ts";
import { formatMoney } from "../../shared/money/money.ts";
import { readShopFile } from "../../shared/shop/files.ts";
import type { Shop } from "../../shared/shop/shop.ts";
import { messageOf } from "../../shared/support/errors.ts";
import { packagePath } from "../../shared/support/paths.ts";
import { clip } from "../../shared/support/text.ts";

export type TemplateName = StatementKind | `frame.${FrameName}`;
type FrameName = "greeting" | "handoff" | "more_items" | "some_items" | "sign_off" | "code_subject" | "code_mail";

/** Puts values into a template's words. A value is only ever text: it is never read as a template itself. */
export type Render = (name: TemplateName, values: object, language: string) => string;

const ITEMS_NAMED = 10;
/** Only in a list that is cut short. In any other, the end of a name may be what tells two items apart. */
const NAME_CHARS = 80;
const ALWAYS_THERE = ["shop", "brief", "chat"];
const Texts = z.record(z.string(), z.string());
const TextsByLanguage = z.record(z.string(), Texts);

function engineFor(locale: string, currency: string, count: (name: TemplateName, units: number) => string): Liquid {
  const liquid = new Liquid({ strictFilters: true, templates: {}, renderLimit: 1000 });
  const dates = (options: Intl.DateTimeFormatOptions): ((day: string) => string) => {
    const format = new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
    return (day) => format.format(new Date(day));
  };
  const numbers = new Intl.NumberFormat(locale);
  const lists = new Intl.ListFormat(locale);
  liquid.registerFilter("money", (amount: string) => formatMoney(amount, currency, locale));
  liquid.registerFilter("number", (count: number) => numbers.format(count));
  liquid.registerFilter("day", dates({ dateStyle: "long" }));
  liquid.registerFilter("weekday", dates({ dateStyle: "full" }));
  liquid.registerFilter("words", (words: string[]) => lists.format(words));
  liquid.registerFilter("list", (items: NamedUnits[], article?: string) => {
    const unitsIn = (some: NamedUnits[]): number => some.reduce((units, { quantity }) => units + quantity, 0);
    // A guest is told how many, and not what.
    if (items.length > 0 && items.every(({ name }) => name === "")) return count("frame.some_items", unitsIn(items));
    const unnamed = unitsIn(items.slice(ITEMS_NAMED));
    const names = items.slice(0, ITEMS_NAMED).map(({ name, quantity }) => {
      const shown = unnamed > 0 ? clip(name, NAME_CHARS) : name;
      return quantity > 1 ? `${quantity} × ${shown}` : [article, shown].filter(Boolean).join(" ");
    });
    return lists.format(unnamed > 0 ? [...names, count("frame.more_items", unnamed)] : names);
  });
  return liquid;
}

/** A shop's template must replace a built-in one, and use only values that the built-in one has. */
function overridesOf(english: Record<string, string>, liquid: Liquid): z.ZodType<Record<string, string>> {
  return Texts.superRefine((texts, context) => {
    for (const [name, text] of Object.entries(texts)) {
      const complain = (message: string): void => context.addIssue({ code: "custom", path: [name], message });
      const builtin = english[name];
      if (builtin === undefined) {
        complain(unknownKey(name, Object.keys(english)));
        continue;
      }
      try {
        const known = [...new Set([...ALWAYS_THERE, ...liquid.globalVariablesSync(builtin)])];
        const strange = liquid.globalVariablesSync(text).find((variable) => !known.includes(variable));
        if (strange) complain(`has no value "${strange}"; it has ${known.join(", ")}`);
      } catch (error) {
        complain(messageOf(error));
      }
    }
  });
}

const languagesIn = async (dir: string): Promise<string[]> =>
  (await readdir(join(dir, "templates")).catch(() => [])).flatMap((file) => /^([a-z]{2})\.yaml$/.exec(file)?.[1] ?? []);

/** Gives a language's built-in templates: those of every flow, and the shared ones. */
async function loadBuiltins(assets: string): Promise<(language: string) => Promise<Record<string, string>>> {
  const flows = packagePath("flows");
  const folders = (await readdir(flows, { withFileTypes: true })).filter((entry) => entry.isDirectory());
  const wordings = await Promise.all(
    folders.map(({ name }) => readShopFile(flows, `${name}/wording.yaml`, TextsByLanguage)),
  );
  return async (language) => ({
    ...Object.fromEntries(wordings.flatMap((wording) => Object.entries(wording?.[language] ?? {}))),
    ...(await readShopFile(assets, `templates/${language}.yaml`, Texts)),
  });
}

const tidy = (text: string): string =>
  text
    .split("\n")
    .map((line) => line.replace(/ +/g, " ").trim())
    .join("\n")
    .trim();

/** The built-in templates of each language, under the shop's own. What a language lacks is said in English. */
export async function loadTemplates(shop: Shop): Promise<Render> {
  const assets = packagePath("assets");
  const builtinsIn = await loadBuiltins(assets);
  const english = await builtinsIn("en");
  const languages = new Map<
    string,
    { liquid: Liquid; texts: Record<string, string>; parsed: Map<string, Template[]> }
  >();

  for (const language of new Set([...(await languagesIn(assets)), ...(await languagesIn(shop.dir))])) {
    const counted = (name: TemplateName, count: number): string => render(name, { count }, language);
    const liquid = engineFor(language === "en" ? shop.locale : language, shop.currency, counted);
    const builtin = language === "en" ? english : await builtinsIn(language);
    const own = await readShopFile(shop.dir, `templates/${language}.yaml`, overridesOf(english, liquid));
    languages.set(language, { liquid, texts: { ...builtin, ...own }, parsed: new Map() });
  }

  function render(name: TemplateName, values: object, language: string): string {
    const set = languages.get(language);
    const text = set?.texts[name];
    if (!set || text === undefined) {
      if (language === "en") throw new Error(`there is no template ${name}`);
      return render(name, values, "en");
    }
    const template = set.parsed.get(name) ?? set.liquid.parse(text);
    set.parsed.set(name, template);
    return tidy(set.liquid.renderSync(template, { ...values, shop }));
  }
  return render;
}
