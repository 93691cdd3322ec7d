import { loadTemplates } from "../../services/communication/templates.ts";
import { reviewPolicies } from "../../services/policy/check/index.ts";
import { readShopExamples } from "../../services/router/reader/learning/examples.ts";
import { rosterOf } from "../../services/specialist/roster.ts";
import { outlineBases } from "../../shared/knowledge/bases.ts";
import { readPages } from "../../shared/knowledge/pages/read.ts";
import { modelSettings } from "../../shared/models/settings.ts";
import { describeFileProblem, type FileProblem, InvalidShop } from "../../shared/shop/files.ts";
import { readSavedReplies } from "../../shared/shop/saved-replies.ts";
import { seedReaders, unnamedTiers } from "../../shared/shop/seed.ts";
import type { Shop } from "../../shared/shop/shop.ts";
import { shopOf } from "../connect.ts";

/** Specialists may name remote knowledge bases too. Those are taken on trust, since nothing is called here. */
async function checkSpecialists(shop: Shop): Promise<unknown> {
  const names = Object.keys(modelSettings(process.env).DESKHAND_KNOWLEDGE_BASES);
  const remote = names.map((name) => ({ name, description: name, search: async () => [] }));
  return rosterOf(shop, [...outlineBases((await readPages(shop)).pages), ...remote]);
}

function advice(shop: Shop, tiers: string[]): unknown[] {
  return [
    shop.returns.windowDays === undefined && "returns.windowDays is not set, so a person decides every return.",
    Number(shop.refunds.autoApproveUpTo) === 0 &&
      "refunds.autoApproveUpTo is not set, so a person approves every refund.",
    shop.guests.codes &&
      !shop.email?.send &&
      "guests.codes needs email.send. Until that is set, a person decides what a guest wants changed.",
    ...tiers.map((tier) => `returns.windowDays does not name the tier "${tier}", so it gets the shortest window.`),
  ];
}

/** A link that names no page would never be shown. */
async function strayLinks(shop: Shop): Promise<string[]> {
  const named = Object.keys(shop.chat?.pages ?? {});
  const { pages = [] } = named.length > 0 ? await readPages(shop) : {};
  return named
    .filter((name) => !pages.some(({ source }) => source === name))
    .map((name) => `chat.pages names "${name}", which is no page under policies/.`);
}

export async function check(options: { shop?: string }): Promise<void> {
  const shop = await shopOf(options);
  const problems: FileProblem[] = [];
  const noting = <T>(work: Promise<T>): Promise<T | undefined> =>
    work.catch((error: unknown) => {
      if (!(error instanceof InvalidShop)) throw error;
      problems.push(...error.problems);
      return undefined;
    });

  const read = seedReaders(shop, new Date());
  const [customers = [], orders = [], products = []] = [
    await noting(read.customers()),
    await noting(read.orders()),
    await noting(read.products()),
  ];
  await noting(loadTemplates(shop));
  await noting(readSavedReplies(shop.dir));
  await noting(readShopExamples(shop.dir));
  const pages = await reviewPolicies(shop);
  problems.push(...pages.problems);
  if (Object.keys(shop.specialists).length > 0) await noting(checkSpecialists(shop));
  if (problems.length > 0) throw new InvalidShop(problems);

  console.log(
    `${shop.name} is in order. Customers: ${customers.length}, orders: ${orders.length}, products: ${products.length}.`,
  );
  const notes = [
    ...advice(shop, unnamedTiers(shop, customers)),
    ...(await strayLinks(shop)),
    ...pages.notes.map(describeFileProblem),
  ];
  for (const line of notes.filter(Boolean)) console.log(`Note: ${line}`);
}
