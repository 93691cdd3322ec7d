import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import type { Readable } from "node:stream";
import { z } from "zod";
import type { Arrival } from "../../shared/channels/channel.ts";
import type { Commerce } from "../../shared/commerce/commerce.ts";
import { LIMITS } from "../../shared/contracts/limits.ts";
import type { Rank } from "../../shared/contracts/staff.ts";
import type { TicketView } from "../../shared/contracts/views.ts";
import type { Queues } from "../../shared/messaging/queues.ts";
import type { Versioned } from "../../shared/store/collection.ts";
import type { FileKeeper } from "../../shared/workflow/attachments.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import { replyOf, type Ticket } from "../../shared/workflow/ticket.ts";
import { ticketView } from "../../shared/workflow/view.ts";
import { waitForReply } from "../../shared/workflow/wait.ts";

/** What the routes work with. */
export interface Backend extends FileKeeper {
  queues: Queues;
  commerce: Commerce;
  readMail(raw: Buffer): Promise<Arrival>;
}

export interface Caller {
  role: "staff" | "intake";
  /** A lead has no limit, and may use the routes marked `lead`. */
  rank: Rank;
  /** Recorded with what they decide. */
  name: string;
  /** Set when the browser sends the proof by itself, as it would for another site's page too. */
  session?: "cookie" | "cognito";
  /** What a sign-out ends. */
  sessionId?: string;
}

export interface Call<Query, Body, Who = Caller> {
  /** The one parameter of the path, such as `{id}`. */
  id: string;
  query: Query;
  body: Body;
  raw: Buffer;
  headers: IncomingHttpHeaders;
  caller: Who;
  /** Aborts when the caller hangs up or the gateway stops. */
  signal: AbortSignal;
}

export interface Answer<Output> {
  status?: number;
  headers?: Record<string, string | string[]>;
  body: Output;
}

/** A route is described once. The server and the OpenAPI document are both made from this. */
export interface Route<Query = unknown, Body = unknown, Output = unknown, Who extends Caller = Caller> {
  method: "GET" | "POST" | "PUT" | "DELETE";
  path: string;
  summary: string;
  /** Lets the intake key in too. */
  intake?: true;
  /** Keeps agents out. */
  lead?: true;
  /** Lets anyone in. */
  open?: true;
  /** It takes this token, and no key. */
  token?: "chat";
  /** Says who is calling, or throws the refusal, in place of the keys and sessions. The body is not read yet. */
  admit?(request: IncomingMessage, response: ServerResponse): Promise<Who>;
  /** The limit on its body, where that is not the usual one. */
  bodyBytes?: number;
  query?: z.ZodType<Query>;
  /** The JSON body. A route with `rawType` takes bytes instead. */
  body?: z.ZodType<Body>;
  rawType?: "message/rfc822";
  /** It answers with bytes, not JSON. */
  givesFile?: true;
  /** It can answer with server-sent events, each of which has the shape of `response`. */
  streams?: true;
  response: z.ZodType<Output>;
  /** It may answer 202, while the work goes on. */
  deferred?: true;
  handle(call: Call<Query, Body, Who>): Promise<Answer<Output | Readable>>;
}

export const PARAMETER = /\{(\w+)\}/;

/** Infers the types of a route's handler from its schemas. */
export const route = <Query, Body, Output, Who extends Caller = Caller>(
  described: Route<Query, Body, Output, Who>,
): Route => described;

export const Waiting = z.object({
  wait: z.coerce
    .number({ error: "must be a number of seconds" })
    .min(0)
    .default(0)
    .describe(`Seconds to wait for the reply, up to ${LIMITS.waitSeconds}.`),
});

/** The view of a stored ticket: 200 once it has its reply, and otherwise 202. */
export async function answerWith(
  platform: Platform,
  stored: Versioned<Ticket>,
  { query, caller, signal }: Call<z.output<typeof Waiting>, unknown>,
): Promise<Answer<TicketView>> {
  const latest = await waitForReply(platform, stored, Math.min(query.wait, LIMITS.waitSeconds), signal);
  return { status: replyOf(latest.value) ? 200 : 202, body: ticketView(latest, caller.role === "staff") };
}
