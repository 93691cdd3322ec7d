export interface Row {
  measure: string;
  measured: string;
  baseline?: string;
  /** The figure that is held against the mark, where the row has one. */
  score?: number;
  mark?: { atLeast: number } | { atMost: number } | { under: number };
}

export const figure = (value: number, decimals = 0): string =>
  value.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

function judged({ score = Number.NaN, mark }: Row): string[] {
  if (!mark) return ["", ""];
  if ("under" in mark) return [`under ${mark.under}`, score < mark.under ? "met" : "**missed**"];
  const [words, met] =
    "atLeast" in mark
      ? [`${mark.atLeast} or more`, score >= mark.atLeast]
      : [mark.atMost ? `${mark.atMost} or less` : "none", score <= mark.atMost];
  return [words, met ? "met" : "**missed**"];
}

export function markdownOf(rows: Row[]): string {
  const head = ["Measure", "Deskhand", "Baseline", "Ratio", "Mark", "Result"];
  const body = rows.map((row) => {
    const { measure, measured, baseline = "", score } = row;
    return [measure, measured, baseline, baseline && score !== undefined ? figure(score, 2) : "", ...judged(row)];
  });
  return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
