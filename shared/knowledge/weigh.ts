/** Named measurements of how well a sentence fits a question, or the weight of each. */
export type Signals = Record<string, number>;

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function weigh(signals: Signals, weights: Signals): number {
  let total = 0;
  for (const name in weights) total += (weights[name] ?? 0) * (signals[name] ?? 0);
  return total;
}

/** Scores as chances that add up to one. */
export function softmax(scores: number[]): number[] {
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = sum(odds);
  return odds.map((value) => value / total);
}
