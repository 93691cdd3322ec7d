import { z } from "zod";
import { RefundRequested } from "../../shared/contracts/events.ts";
import { recordSchemas } from "../../shared/contracts/records.ts";
import { Reply } from "../../shared/contracts/reply.ts";
import { TicketInput } from "../../shared/contracts/ticket.ts";
import { ProblemDocument } from "../../shared/contracts/views.ts";
import { ShopFile } from "../../shared/shop/shop.ts";
import { PARAMETER, type Route } from "./route.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** What a sender writes is described as input; what Deskhand writes, as output. */
function schemaOf(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io, unrepresentable: "any" });
  return rest;
}

function operationOf(route: Route): object {
  const { path, summary, intake, lead, open, token, query, body, rawType, givesFile, streams, response, deferred } =
    route;
  const content = (type: string, schema: JsonSchema) => ({ content: { [type]: { schema } } });
  const answer = givesFile ? content("*/*", {}) : content("application/json", schemaOf(response, "output"));
  if (streams) answer.content["text/event-stream"] = { schema: { type: "string" } };
  const name = PARAMETER.exec(path)?.[1];
  const queries = Object.entries(query ? (schemaOf(query, "input").properties ?? {}) : {});
  return {
    summary,
    description: intake ? "The intake key is enough." : lead && "Only a lead may, and the API key is one.",
    security: token ? [{ [token]: [] }] : open && [],
    parameters: [
      ...(name ? [{ name, in: "path", required: true, schema: { type: "string" } }] : []),
      ...queries.map(([name, schema]) => ({ name, in: "query", schema })),
    ],
    requestBody: rawType
      ? content(rawType, { type: "string" })
      : body && content("application/json", schemaOf(body, "input")),
    responses: {
      200: { description: "Done.", ...answer },
      ...(deferred && { 202: { description: "Stored, and still being worked on.", ...answer } }),
      default: {
        description: "A problem.",
        ...content("application/problem+json", { $ref: "#/components/schemas/Problem" }),
      },
    },
  };
}

/** The OpenAPI document. Its components are also the JSON Schemas of the messages and the shop folder's files. */
export function openApiDocument(routes: Route[], locale: Parameters<typeof recordSchemas>[0]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes)
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operationOf(route) };
  const written = { Ticket: TicketInput, Shop: ShopFile, ...recordSchemas(locale, new Date()) };
  const published = { Reply, RefundRequested, Problem: ProblemDocument };
  return {
    openapi: "3.1.0",
    info: { title: "Deskhand", version: "1" },
    security: [{ key: [] }],
    paths,
    components: {
      securitySchemes: {
        key: { type: "http", scheme: "bearer" },
        chat: { type: "http", scheme: "bearer", description: "From POST /chat/v1/sessions." },
      },
      schemas: Object.fromEntries([
        ...Object.entries(written).map(([name, schema]) => [name, schemaOf(schema, "input")]),
        ...Object.entries(published).map(([name, schema]) => [name, schemaOf(schema, "output")]),
      ]),
    },
  };
}
