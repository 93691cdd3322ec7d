import { parse } from "yaml";
import { digest } from "./ids.ts";
import { PARSED_YAML } from "./parsed-yaml.ts";

/** The value of a text that the build has parsed already, which spares a start a fifth of a second. */
export function parsedAhead(text: string): unknown {
  const json = PARSED_YAML[digest(text)];
  return json && JSON.parse(json);
}

export const parseYaml = (text: string): unknown => parsedAhead(text) ?? parse(text);
