import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { parse } from "yaml";
import { digest } from "../shared/support/ids.ts";
import { packagePath } from "../shared/support/paths.ts";

/** Left out is whatever JSON cannot hold, and what the reader of shop files treats specially: nulls and hard spaces. */
function asJson(text: string): string | undefined {
  const value: unknown = parse(text);
  const json = JSON.stringify(value, (_key, each) => each ?? undefined);
  return json && !text.includes("\u00A0") && isDeepStrictEqual(JSON.parse(json), value) ? json : undefined;
}

/** The contents of `PARSED_YAML`. */
export function parseShippedYaml(): Record<string, string> {
  const texts = ["assets", "flows"].flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".yaml") && !/^starter|conversations/.test(file))
      .map((file) => readFileSync(packagePath(folder, file), "utf8")),
  );
  return Object.fromEntries(
    texts.flatMap((text) => {
      const json = asJson(text);
      return json ? [[digest(text), json]] : [];
    }),
  );
}
