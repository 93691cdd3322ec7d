import type { FastifyInstance } from "fastify";
import { refusal } from "../problem.ts";

const API = "/chat/v1/";

/** Lets the listed origins' pages call the chat's routes, and refuses any other page's request before it counts. */
export function allowOrigins(app: FastifyInstance, origins: string[], ownToo: boolean): void {
  app.addHook("onRequest", async ({ routeOptions, headers: { origin, host } }, reply) => {
    if (!routeOptions.url?.startsWith(API)) return;
    reply.header("vary", "origin");
    if (origin === undefined) return;
    if (!origins.includes(origin) && !(ownToo && origin === `http://${host}`))
      throw refusal(403, "is not among the shop's chat.origins", "origin");
    reply.header("access-control-allow-origin", origin);
  });
  app.options(`${API}*`, (_request, reply) =>
    reply
      .code(204)
      .header("access-control-allow-methods", "GET, POST")
      .header("access-control-allow-headers", "authorization, content-type")
      .header("access-control-max-age", "7200")
      .send(),
  );
}
