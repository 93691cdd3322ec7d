import { setMaxListeners } from "node:events";
import type { IncomingHttpHeaders } from "node:http";
import { type FastifyInstance, type FastifyReply, type FastifyRequest, fastify } from "fastify";
import type { Logger } from "pino";
import { LIMITS } from "../../shared/contracts/limits.ts";
import { messageOf } from "../../shared/support/errors.ts";
import { parseJson } from "../../shared/support/json.ts";
import { parseOrRefuse, problemFor, refusal } from "./problem.ts";
import { type Caller, PARAMETER, type Route } from "./route.ts";

/** Says who is calling, or throws the refusal. */
export type Admit = (route: Route, headers: IncomingHttpHeaders) => Promise<Caller>;

/** How long a request that is under way has to finish, once the server stops. */
const GRACE_MS = 2000;

export const bytesOf = ({ body }: FastifyRequest): Buffer => (body instanceof Buffer ? body : Buffer.alloc(0));

function jsonOf(raw: Buffer): unknown {
  if (raw.length === 0) return undefined;
  const json = parseJson(new TextDecoder().decode(raw));
  if (json === undefined) throw refusal(400, "the request's body is not JSON");
  return json;
}

function mount(app: FastifyInstance, described: Route, admit: Admit, stopping: AbortSignal): void {
  const callers = new WeakMap<FastifyRequest, Caller>();
  app.route<{ Params: { id?: string } }>({
    method: described.method,
    url: described.path.replace(PARAMETER, ":id"),
    bodyLimit: described.bodyBytes ?? (described.rawType ? LIMITS.emailBytes : LIMITS.documentBytes),
    exposeHeadRoute: !described.streams,
    // Before the body is read.
    async onRequest(request, reply) {
      callers.set(request, await (described.admit?.(request.raw, reply.raw) ?? admit(described, request.headers)));
    },
    async handler(request, reply) {
      const raw = bytesOf(request);
      const over = new AbortController();
      stopping.addEventListener("abort", () => over.abort(), { signal: over.signal });
      if (stopping.aborted || reply.raw.closed) over.abort();
      reply.raw.once("close", () => over.abort());
      const {
        status = 200,
        headers,
        body,
      } = await described.handle({
        id: request.params.id ?? "",
        query: described.query && parseOrRefuse(described.query, request.query),
        body: described.body && parseOrRefuse(described.body, jsonOf(raw)),
        raw,
        headers: request.headers,
        caller: callers.get(request) as Caller,
        signal: over.signal,
      });
      return reply
        .code(status)
        .headers({ ...headers, "cache-control": "no-store" })
        .send(body);
    },
  });
}

/** A server for these routes and `/healthz`. Every error leaves it as a problem document. */
export function serve(routes: Route[], admit: Admit, log: Logger): FastifyInstance {
  function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const problem = problemFor(error);
    if (problem.status >= 500)
      log.error({ route: request.routeOptions.url, reason: messageOf(error) }, "request failed");
    if (problem.status === 401) reply.header("www-authenticate", "Bearer");
    reply.code(problem.status).type("application/problem+json").send(problem);
  }

  // An id of 256 characters can take nine times that once it is percent-encoded.
  const app = fastify({ routerOptions: { maxParamLength: LIMITS.idChars * 9 }, frameworkErrors: sendProblem });
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler((request, reply) => sendProblem(refusal(404, "there is no such route"), request, reply));
  // Each route reads its own body: a signature is over the bytes, and curl's default content type is not worth a refusal.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  app.addHook("preClose", async () => {
    stopping.abort();
    const cutOff = setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref();
    app.server.once("close", () => clearTimeout(cutOff));
  });
  // Closing ends only the connections that are idle at that moment. The others end with their answers.
  app.addHook("onSend", (_request, reply, payload, done) => {
    if (stopping.signal.aborted) reply.header("connection", "close");
    done(null, payload);
  });

  for (const each of routes) mount(app, each, admit, stopping.signal);
  app.get("/healthz", async () => ({ status: "ok" }));
  return app;
}
