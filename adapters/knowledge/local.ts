import type { Embedder } from "../../shared/embeddings/embedder.ts";
import { baseOf, outlineBases } from "../../shared/knowledge/bases.ts";
import { judge } from "../../shared/knowledge/confidence.ts";
import { entriesOf } from "../../shared/knowledge/entries.ts";
import type { Found, KnowledgeBase, Question } from "../../shared/knowledge/knowledge.ts";
import { MeaningIndex } from "../../shared/knowledge/meaning.ts";
import { readPages } from "../../shared/knowledge/pages/read.ts";
import { shortlister } from "../../shared/knowledge/shortlist.ts";
import { groupsOf } from "../../shared/knowledge/tiers.ts";
import type { Shop } from "../../shared/shop/shop.ts";
import { once } from "../../shared/support/once.ts";

/** One knowledge base for each folder, and each loose file, under the shop's `policies/`. `onDemand` indexes at the first search. */
export async function loadKnowledgeBases(shop: Shop, embedder?: Embedder, onDemand = false): Promise<KnowledgeBase[]> {
  const { pages } = await readPages(shop);
  if (pages.length === 0) return [];
  const index = once(() => {
    const entries = pages.flatMap(entriesOf);
    return shortlister(entries, groupsOf(shop), embedder && new MeaningIndex(entries, embedder));
  });
  if (!onDemand) index();
  // The bases are asked the same question together, and share the work.
  const searches = new WeakMap<Question, Promise<Found>>();

  return outlineBases(pages).map((base) => {
    const find = (kind: keyof Found) => async (question: Question) => {
      const found = searches.get(question) ?? index()(question).then(judge);
      searches.set(question, found);
      return (await found)[kind].filter((passage) => baseOf(passage) === base.name);
    };
    return { ...base, search: find("answers"), candidates: find("candidates") };
  });
}
