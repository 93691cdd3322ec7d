import { type Embedder, similarity } from "../../../../shared/embeddings/embedder.ts";
import { meanOf, unitFrom } from "../../../../shared/embeddings/unit.ts";
import { withVectorCache } from "../../../../shared/embeddings/vector-cache.ts";
import { packagePath } from "../../../../shared/support/paths.ts";

/** The default model's vectors of the built-in examples, which spare the first start from computing them. */
export const SHIPPED_VECTORS = packagePath("assets", "reader", "vectors.txt");

/** How much the nearest example counts, and the next, and so on. */
const SAY = [1, 0.7, 0.5, 0.35, 0.25];
/** A specialist with only a description has no five good neighbours to show, so it is judged on fewer. */
const EXAMPLES_PER_NEIGHBOUR = 4;

/** An order number would outweigh the words around it, and make all texts that hold one look alike. */
export const inPlainWords = (text: string): string =>
  /\p{L}{4}/u.test(text.replace(/order|number/gi, ""))
    ? text.replace(/(?:my |the )?(?:order )?#\d+/gi, "my order")
    : text;

function closeness(vector: Float32Array, examples: Float32Array[]): number {
  const nearest = new Float32Array(examples.map((example) => similarity(vector, example))).sort().reverse();
  const says = SAY.slice(0, Math.ceil(examples.length / EXAMPLES_PER_NEIGHBOUR));
  return says.reduce((sum, say, rank) => sum + say * (nearest[rank] ?? 0), 0) / says.reduce((sum, say) => sum + say, 0);
}

/** Scores a vector against each group of examples by its nearest neighbours in that group. */
export async function learnMeaning(
  groups: string[][],
  embedder: Embedder,
): Promise<(vector: Float32Array) => number[]> {
  const cached = withVectorCache(embedder, "examples", { seed: SHIPPED_VECTORS });
  const embedded: Float32Array[][] = [];
  for (const texts of groups) embedded.push(await cached.embed(texts.map(inPlainWords)));

  // Some models keep all their vectors close together. Measured from their mean, every model's are spread alike.
  const mean = meanOf(embedded.flat());
  const centred = (vector: Float32Array): Float32Array => unitFrom(mean, vector);
  const examples = embedded.map((vectors) => vectors.map(centred));
  return (vector) => {
    const asked = centred(vector);
    return examples.map((group) => closeness(asked, group));
  };
}
