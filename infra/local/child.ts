/** The process that holds the embedded endpoint. It lives exactly as long as its parent's connection to it. */
import { codeOf, messageOf } from "../../shared/support/errors.ts";
import { serveEndpoint } from "./endpoint.ts";
import type { Order, Report } from "./spawn.ts";

const report = (news: Report, then?: () => void): unknown => process.send?.(news, undefined, {}, then);

// Ctrl-C reaches the whole process group, and the parent still needs the endpoint while it drains.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
process.on("disconnect", () => process.exit());
process.on("uncaughtException", (error) => {
  const locked = codeOf(error.cause) === "LEVEL_LOCKED";
  report({ error: messageOf(error.cause ?? error), locked }, () => process.exit(1));
});

process.once("message", async ({ dataDir }: Order) => report({ endpoint: await serveEndpoint(dataDir) }));
