import type { FastifyInstance } from "fastify";
import { z } from "zod";
import type { Hook } from "../../shared/channels/channel.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import { ANONYMOUS, admitting, type SignIn } from "./auth.ts";
import type { Chat } from "./chat/index.ts";
import { serveConsole } from "./console.ts";
import { bytesOf, serve } from "./http.ts";
import { openApiDocument } from "./openapi.ts";
import { type Backend, type Route, route } from "./route.ts";
import { actionRoutes } from "./routes/actions.ts";
import { attachmentRoutes } from "./routes/attachments.ts";
import { browseRoutes } from "./routes/browse.ts";
import { caseRoutes } from "./routes/cases.ts";
import { customerRoutes } from "./routes/customers.ts";
import { decisionRoutes } from "./routes/decisions.ts";
import { orderRoutes } from "./routes/orders.ts";
import { overviewRoutes } from "./routes/overview.ts";
import { runtimeRoutes } from "./routes/runtime.ts";
import { sessionRoutes } from "./routes/session.ts";
import { shopTaskRoutes } from "./routes/shop-tasks.ts";
import { staffRoutes } from "./routes/staff.ts";
import { ticketRoutes } from "./routes/tickets.ts";

export interface GatewayOptions {
  signIn: SignIn;
  hooks: Record<string, Hook>;
  chat?: Chat;
  /** Serves `/ping` and `/invocations`, with no key: AgentCore Runtime has authenticated the caller already. */
  agentCoreRuntime: boolean;
}

export async function createGateway(
  backend: Backend,
  { signIn, hooks, chat, agentCoreRuntime }: GatewayOptions,
): Promise<FastifyInstance> {
  const routes: Route[] = [
    ...ticketRoutes(backend),
    ...orderRoutes(backend),
    ...actionRoutes(backend),
    ...shopTaskRoutes(backend),
    ...decisionRoutes(backend),
    ...browseRoutes(backend),
    ...caseRoutes(backend),
    ...customerRoutes(backend),
    ...overviewRoutes(backend),
    ...sessionRoutes(backend, signIn),
    ...staffRoutes(backend),
    ...attachmentRoutes(backend),
    ...(chat?.routes ?? []),
    route({
      method: "GET",
      path: "/v1/openapi.json",
      summary: "This document",
      intake: true,
      response: z.unknown(),
      handle: async () => ({ body: openApiDocument(routes, backend.shop) }),
    }),
  ];
  const app = serve(
    [...routes, ...(agentCoreRuntime ? runtimeRoutes(backend) : [])],
    admitting(signIn, backend.table),
    backend.log,
  );
  for (const [name, hook] of Object.entries(hooks)) {
    app.post(`/hooks/${name}`, async (request, reply) =>
      reply.code(await hook({ headers: request.headers, body: bytesOf(request) })).send(),
    );
  }
  await chat?.mount(app);
  await app.register(serveConsole);
  return app;
}

/** AgentCore Runtime's routes alone. It gives a container no secrets, and these need none. */
export const createRuntime = (platform: Platform): FastifyInstance =>
  serve(runtimeRoutes(platform), async () => ANONYMOUS, platform.log);
