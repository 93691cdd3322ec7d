import { join } from "node:path";
import { type Document, isNode, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { describeProblem, type Problem, plainErrors, problemsOf } from "../contracts/problems.ts";
import { codeOf, messageOf, UserError } from "../support/errors.ts";
import { parseJson } from "../support/json.ts";
import { readText } from "../support/text.ts";
import { parsedAhead } from "../support/yaml.ts";

export interface FileProblem {
  /** Relative to the shop folder. */
  file: string;
  line?: number;
  cause: string;
}

export const describeFileProblem = ({ file, line, cause }: FileProblem): string =>
  `${file}${line ? `:${line}` : ""}: ${cause}`;

export class InvalidShop extends UserError {
  readonly problems: FileProblem[];

  constructor(problems: FileProblem[]) {
    super(problems.map(describeFileProblem).join("\n"));
    this.problems = problems;
  }
}

/** The line of the value at the path or, when that is missing, of the nearest thing around it. */
function lineOf(document: Document, lines: LineCounter, { path }: Problem): number | undefined {
  for (let depth = path.length; depth > 0; depth--) {
    const node = document.getIn(path.slice(0, depth), true);
    if (isNode(node) && node.range) return lines.linePos(node.range[0]).line;
  }
  return undefined;
}

/** A YAML key with nothing after it means "not set". */
const withoutNulls = (_key: unknown, value: unknown): unknown => value ?? undefined;

/** Reads a YAML or JSON file of the shop folder, or gives `undefined` if there is none. */
export async function readShopFile<T>(dir: string, file: string, schema: z.ZodType<T>): Promise<T | undefined> {
  const text = await readText(join(dir, file)).catch((error: unknown) => {
    if (codeOf(error) === "ENOENT") return undefined;
    throw new InvalidShop([{ file, cause: messageOf(error) }]);
  });
  if (text === undefined) return undefined;

  const isJson = file.endsWith(".json");
  // The YAML parser reads JSON too, and knows lines, but a long list of orders would take it minutes.
  const value = isJson ? parseJson(text) : parsedAhead(text);
  const quick = value === undefined ? undefined : schema.safeParse(value);
  if (quick?.success) return quick.data;

  const lines = new LineCounter();
  const document = parseDocument(text.replaceAll("\u00A0", " "), { lineCounter: lines, prettyErrors: false });
  const [syntax] = document.errors;
  if (syntax) {
    const cause = `is not valid ${isJson ? "JSON" : "YAML"}: ${syntax.message}`;
    throw new InvalidShop([{ file, line: lines.linePos(syntax.pos[0]).line, cause }]);
  }

  const parsed = schema.safeParse(document.toJS({ reviver: withoutNulls }) ?? (isJson ? [] : {}), plainErrors);
  if (parsed.success) return parsed.data;
  throw new InvalidShop(
    problemsOf(parsed.error).map((problem) => ({
      file,
      line: lineOf(document, lines, problem),
      cause: describeProblem(problem),
    })),
  );
}
