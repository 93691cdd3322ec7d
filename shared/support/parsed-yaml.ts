/** YAML that was parsed ahead of time, as JSON, by the digest of its text. The build fills this with the package's own. */
export const PARSED_YAML: Record<string, string> = {};
