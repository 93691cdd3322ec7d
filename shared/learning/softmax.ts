/** A vector with only some of its positions set. */
export interface Features {
  positions: number[];
  values: number[];
}

interface Sample {
  features: Features;
  label: number;
}

/** One score for each label. */
type Scorer = (features: Features) => Float64Array;

const EPOCHS = 5;
const FIRST_PACE = 4;
/** Most labels are all but ruled out for any one sample. Not correcting those saves most of the work. */
const NEGLIGIBLE_ERROR = 0.005;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export function softmax(scores: Float64Array): Float64Array {
  return intoChances(scores.slice());
}

/** In place, and with plain loops, since training does this a million times. */
function intoChances(scores: Float64Array): Float64Array {
  let [highest, total] = [-Infinity, 0];
  for (const score of scores) if (score > highest) highest = score;
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Math.exp((scores[at] as number) - highest);
    total += scores[at] as number;
  }
  for (let at = 0; at < scores.length; at++) (scores[at] as number) /= total;
  return scores;
}

/** An order that spreads each label's samples evenly, and is the same at every start. */
const interleaved = (samples: Sample[]): Sample[] =>
  samples
    .map((sample, index) => ({ sample, place: (index * GOLDEN_RATIO) % 1 }))
    .sort((a, b) => a.place - b.place)
    .map(({ sample }) => sample);

function addScores(weights: Float32Array, { positions, values }: Features, scores: Float64Array): Float64Array {
  const labels = scores.length;
  for (let at = 0; at < positions.length; at++) {
    const row = (positions[at] as number) * labels;
    const value = values[at] as number;
    for (let label = 0; label < labels; label++) (scores[label] as number) += value * (weights[row + label] as number);
  }
  return scores;
}

export const scorerOf =
  (weights: Float32Array, labels: number): Scorer =>
  (features) =>
    addScores(weights, features, new Float64Array(labels));

/** Multinomial logistic regression by stochastic gradient descent. With no bias, unknown words favour no label. */
export function fit(samples: Sample[], size: number, labels: number): Float32Array {
  const weights = new Float32Array(labels * size);

  function nudge({ positions, values }: Features, label: number, step: number): void {
    for (let at = 0; at < positions.length; at++)
      (weights[(positions[at] as number) * labels + label] as number) += step * (values[at] as number);
  }

  const order = interleaved(samples);
  const chances = new Float64Array(labels);
  let stepsLeft = EPOCHS * order.length;
  for (let epoch = 0; epoch < EPOCHS; epoch++)
    for (const sample of order) {
      const pace = (FIRST_PACE * stepsLeft--) / (EPOCHS * order.length);
      intoChances(addScores(weights, sample.features, chances.fill(0)));
      for (let label = 0; label < labels; label++) {
        const error = Number(label === sample.label) - (chances[label] as number);
        if (Math.abs(error) > NEGLIGIBLE_ERROR) nudge(sample.features, label, pace * error);
      }
    }
  return weights;
}

export const train = (samples: Sample[], size: number, labels: number): Scorer =>
  scorerOf(fit(samples, size, labels), labels);
