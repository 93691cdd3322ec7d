import { afterAll, describe, expect, test } from "vitest";
import { loadKnowledgeBases } from "../../adapters/knowledge/local.ts";
import { loadLocalEmbedder } from "../../adapters/models/onnx/local.ts";
import { BENCHMARKS, scoreSearch } from "../../bench/policy-score.ts";
import { searchAll } from "../../shared/knowledge/search.ts";
import { SUBJECT_VECTORS } from "../../shared/knowledge/subject-vectors.ts";
import { subjects } from "../../shared/knowledge/subjects.ts";
import { loadShop, SAMPLE_SHOP } from "../../shared/shop/load.ts";
import { sampleAnswers } from "../knowledge/sample-answers.ts";
import { expectShipped } from "./shipped-vectors.ts";

const embedder = await loadLocalEmbedder({ env: process.env, notify: expect.unreachable });
afterAll(() => embedder?.close());

describe("the sample shop, by words and meaning", () => sampleAnswers(async () => embedder));

test("a fee on a return is not the price of shipping", async () => {
  const bases = await loadKnowledgeBases(await loadShop(SAMPLE_SHOP), embedder);
  const { passages } = await searchAll(bases, { text: "If I return the lamp, is there a fee?" });
  expect(passages.map(({ heading }) => heading)).toEqual(["Cost of returning"]);
});

test.each(BENCHMARKS)("the search stays near its measured figures on $name", async ({ shop, questions }) => {
  const scores = await scoreSearch(await loadKnowledgeBases(await loadShop(shop), embedder), questions);
  for (const trials of Object.values(scores))
    expect(trials.filter(({ right }) => right).length / trials.length).toBeGreaterThan(0.75);
});

test("the shipped vectors are those of the subjects; `npm run test:models -- -u` writes them again", async () => {
  await expectShipped(
    SUBJECT_VECTORS,
    subjects().flatMap(({ asks, says }) => [...asks, ...says]),
    embedder ?? expect.unreachable(),
  );
});
