import { readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { learnWords } from "../../shared/learning/lexical.ts";
import { learntOnce } from "../../shared/learning/model-cache.ts";
import { packagePath } from "../../shared/support/paths.ts";
import { folderWith } from "../support/shop.ts";

let folder: string;
const kept = () => readdirSync(folder).map((name) => join(folder, name));
const learner = () => vi.fn((texts: string[]) => Float32Array.from(texts, ({ length }) => length / 3));

beforeEach(() => {
  const cache = folderWith();
  vi.stubEnv("DESKHAND_CACHE_DIR", cache);
  folder = join(cache, "classifiers");
});

test("a kept classifier gives the scores of a fresh one, to the last bit", () => {
  const groups = [["where is my parcel", "track order #12"], ["I want a refund", "money back, €20"], ["hello there"]];
  const texts = ["where is my refund?", "héllo 🙂", "", "zzz"];
  const fresh = texts.map(learnWords(groups));
  expect(kept()).toHaveLength(1);
  expect(texts.map(learnWords(groups))).toEqual(fresh);
});

test("the same examples are learnt once, and other examples anew", () => {
  const learn = learner();
  for (const texts of [["a"], ["a"], ["a", "bc"], ["a"]])
    expect(learntOnce("test", texts, learn)).toEqual(learner()(texts));
  expect(learn).toHaveBeenCalledTimes(2);
});

test("the training code imports nothing that its digest leaves out", () => {
  const code = packagePath("shared", "learning");
  const training = readdirSync(code).filter((name) => !["model-cache.ts", "training-code.ts"].includes(name));
  const imports = training.flatMap((name) => readFileSync(join(code, name), "utf8").match(/(?<=from ")[^"]+/g) ?? []);
  expect([...new Set(imports.filter((path) => !path.startsWith("./")))]).toEqual(["stemmer"]);
});

test.each([
  ["emptied", (bytes: Buffer) => bytes.subarray(0, 0)],
  ["cut short", (bytes: Buffer) => bytes.subarray(0, -5)],
  ["changed in one weight", (bytes: Buffer) => bytes.fill(7, bytes.length - 6, bytes.length - 5)],
])("a file that was %s is learnt again, and replaced", (_how, damage) => {
  const learn = learner();
  const model = learntOnce("test", ["a", "bc"], learn);
  for (const file of kept()) writeFileSync(file, damage(readFileSync(file)));
  expect([1, 2].map(() => learntOnce("test", ["a", "bc"], learn))).toEqual([model, model]);
  expect(learn).toHaveBeenCalledTimes(2);
});

test("a cache that cannot be written costs only time", () => {
  vi.stubEnv("DESKHAND_CACHE_DIR", join(folderWith({ file: "" }), "file"));
  expect(learntOnce("test", ["abc"], learner())).toEqual(Float32Array.of(1));
});

test("a full cache loses what has been unused for longest", () => {
  const learn = learner();
  learntOnce("used", ["a"], learn);
  for (const file of kept()) utimesSync(file, 1, 1);
  const unused = join(folder, "unused");
  writeFileSync(unused, "");
  truncateSync(unused, 2 ** 28);
  utimesSync(unused, 2, 2);
  learntOnce("used", ["a"], learn);
  learntOnce("new", ["b"], learn);
  expect(readdirSync(folder).map((name) => name.split("-")[0])).toEqual(["new", "used"]);
});
