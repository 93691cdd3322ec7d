import { similarity } from "../embeddings/embedder.ts";
import { meanOf, unit, unitFrom } from "../embeddings/unit.ts";
import { packagePath } from "../support/paths.ts";
import { blend, subjects } from "./subjects.ts";
import { sum } from "./weigh.ts";

/** The default model's vectors of the subjects' examples, which spare the first start from computing them. */
export const SUBJECT_VECTORS = packagePath("assets", "knowledge", "vectors.txt");

export interface SubjectSpace {
  nearnessOf(vector: Float32Array): number[];
  /** What pages tend to say on subjects with these chances. */
  likelyAnswer(chances: number[]): Float32Array;
}

export async function learnSubjects(embed: (texts: string[]) => Promise<Float32Array[]>): Promise<SubjectSpace> {
  const examples: Float32Array[][] = [];
  const answers: Float32Array[] = [];
  for (const { asks, says } of subjects()) {
    const vectors = await embed([...asks, ...says]);
    examples.push(vectors);
    answers.push(unit(meanOf(vectors.slice(asks.length))));
  }

  // Some models keep all their vectors close together. Measured from their mean, every model's are spread alike.
  const mean = meanOf(examples.map((vectors) => unit(meanOf(vectors))));
  const centred = (vector: Float32Array): Float32Array => unitFrom(mean, vector);
  const groups = examples.map((vectors) => ({ centre: centred(unit(meanOf(vectors))), each: vectors.map(centred) }));

  return {
    nearnessOf(vector) {
      const text = centred(vector);
      return groups.map(({ centre, each }) =>
        blend(similarity(text, centre), Math.max(...each.map((example) => similarity(text, example)))),
      );
    },
    likelyAnswer: (chances) =>
      mean.map((_, at) => sum(answers.map((answer, subject) => (chances[subject] ?? 0) * (answer[at] ?? 0)))),
  };
}
