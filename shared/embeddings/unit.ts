import { similarity } from "./embedder.ts";

/** In place, and with plain loops, since every start does this twenty thousand times. */
export function intoUnit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(similarity(vector, vector)) || 1;
  for (let at = 0; at < vector.length; at++) (vector[at] as number) /= length;
  return vector;
}

/** The same direction, at length one. */
export const unit = (vector: Float32Array): Float32Array => intoUnit(vector.slice());

/** The direction of a vector, seen from another point. */
export function unitFrom(origin: Float32Array, vector: Float32Array): Float32Array {
  const moved = new Float32Array(vector.length);
  for (let at = 0; at < vector.length; at++) moved[at] = (vector[at] as number) - (origin[at] ?? 0);
  return intoUnit(moved);
}

export function meanOf(vectors: Float32Array[]): Float32Array {
  const sums = new Float64Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) for (let at = 0; at < sums.length; at++) (sums[at] as number) += vector[at] ?? 0;
  return new Float32Array(sums.map((sum) => sum / vectors.length));
}
