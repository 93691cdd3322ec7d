import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import helmet from "@fastify/helmet";
import serveStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { packagePath } from "../../shared/support/paths.ts";
import { refusal } from "./problem.ts";

const BUILT = packagePath("dist", "console");
const PAGES = ["/", "/inbox", "/tasks", "/tickets", "/overview"];
const FOR_PROGRAMS = /^\/(v1|hooks|chat|chat\.js)([/?]|$)/;
const [SELF, NONE] = ["'self'", "'none'"];

/** The console's files hold no data, so they need no key. Its scripts may load and call only this origin. */
export async function serveConsole(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: SELF,
        objectSrc: NONE,
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: NONE,
        requireTrustedTypesFor: "'script'",
      },
    },
    strictTransportSecurity: { includeSubDomains: false },
  });
  if (!existsSync(BUILT)) {
    app.get("/", (_request, reply) => reply.code(503).send('The console is not built. Run "npm run build".'));
    return;
  }
  // An asset's name holds a hash of its content.
  await app.register(serveStatic, { root: `${BUILT}/assets`, prefix: "/assets/", immutable: true, maxAge: "1y" });
  for (const page of PAGES) {
    app.get(page, (_request, reply) => reply.sendFile("index.html", BUILT, { immutable: false, maxAge: 0 }));
    if (page !== "/") app.get(`${page}/`, ({ url }, reply) => reply.redirect(page + (/\?.*/.exec(url)?.[0] ?? "")));
  }
  // The console itself says that there is no such page. Programs get a problem document.
  app.get("/*", async ({ url, headers }, reply) => {
    if (FOR_PROGRAMS.test(url) || headers.accept?.includes("json")) throw refusal(404, "there is no such route");
    const html = await readFile(`${BUILT}/index.html`);
    return reply.code(404).type("text/html; charset=utf-8").send(html);
  });
}
