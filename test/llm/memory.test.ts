import { pino } from "pino";
import { expect, it } from "vitest";
import { actorOf, withAgentCoreMemory } from "../../adapters/memory/agentcore.ts";
import { MEMORY_NAMESPACES } from "../../shared/memory/namespaces.ts";
import { UserError } from "../../shared/support/errors.ts";
import { exchangeWith, memoryContract, tableMemory } from "../contracts/memory.ts";
import { failure, type Received, type Sent, startLoopback } from "./loopback.ts";

interface Body {
  actorId: string;
  sessionId: string;
  clientToken: string;
  namespacePath: string;
  nextToken?: string;
  payload: { conversational: { content: { text: string } } }[];
}

/** An AgentCore Memory that draws one fact from each event at once, and lists one item a page. */
async function startAgentCore() {
  const events = new Map<string, Body>();
  const records = new Map<string, { namespace: string; text: string }>();
  const state = { failing: 0 };

  function answer({ method, path, body }: Received<Body>): Sent {
    const page = (key: string, items: object[]): Sent => {
      const at = Number(body.nextToken ?? 0);
      return { body: { [key]: items.slice(at, at + 1), nextToken: items[at + 1] && String(at + 1) } };
    };
    const [, , , route, actor, , session] = path.split("/");
    const own = [...events.values()].filter(({ actorId }) => actorId === actor);
    const found = [...records]
      .filter(([, { namespace }]) => namespace.startsWith(body.namespacePath))
      .map(([memoryRecordId, { text }]) => ({ memoryRecordId, content: { text } }));

    if (state.failing) return failure(state.failing);
    if (method === "DELETE") {
      (route === "actor" ? events : records).delete(path.split("/").at(-1) ?? "");
      return { body: {} };
    }
    if (route === "retrieve") return { body: { memoryRecordSummaries: found } };
    if (route === "memoryRecords") return page("memoryRecordSummaries", found);
    if (route === "actor" && !own.length) return failure(404);
    if (route === "actor" && !session)
      return page(
        "sessionSummaries",
        [...new Set(own.map((event) => event.sessionId))].map((sessionId) => ({ sessionId })),
      );
    if (route === "actor")
      return page(
        "events",
        own.filter((event) => event.sessionId === session).map((event) => ({ eventId: event.clientToken })),
      );

    if (!/^[a-z\d][\w-]{0,99}$/i.test(body.sessionId) || !/^[a-z\d][\w/:-]{0,254}$/i.test(body.actorId))
      return failure(400);
    events.set(body.clientToken, body);
    const text = body.payload[0]?.conversational.content.text ?? "";
    records.set(body.clientToken, { namespace: MEMORY_NAMESPACES.facts.replace("{actorId}", body.actorId), text });
    return { status: 201, body: {} };
  }

  const { url, requests } = await startLoopback(answer);
  const host = { env: { AWS_ENDPOINT_URL: url }, notify: () => {}, log: pino({ enabled: false }) };
  return { events, records, state, requests, connect: () => withAgentCoreMemory(tableMemory(), "memory-1", host) };
}

memoryContract("the table", tableMemory);
memoryContract("AgentCore", async () => (await startAgentCore()).connect());

it("recalls facts, and tells AgentCore neither who the customer is nor how to reach them", async () => {
  const { connect, requests } = await startAgentCore();
  const memory = await connect();
  await memory.remember("ada@example.com", exchangeWith({ said: "I like tea. Write to ada@example.com" }));
  expect(await memory.factsAbout?.("ada@example.com", "ada@example.com")).toEqual(["I like tea. Write to [email]"]);
  expect(JSON.stringify(requests)).not.toContain("ada@");
});

it("forgets every page of sessions, events and records", async () => {
  const { connect, events, records } = await startAgentCore();
  const memory = await connect();
  for (const ticket of [1, 2, 3, 4])
    await memory.remember("ada", exchangeWith({ ticketId: `t-${ticket}`, conversationId: `c-${ticket % 2}` }));
  await memory.remember("ben", exchangeWith());
  await memory.forget("ada");
  expect([...events.values()].map(({ actorId }) => actorId)).toEqual([actorOf("ben")]);
  expect(records.size).toBe(1);
});

it("carries on with the table in an outage, but never pretends to have forgotten", async () => {
  const { connect, state } = await startAgentCore();
  const memory = await connect();
  state.failing = 500;
  await memory.remember("ada", exchangeWith({ stated: { name: "Ada" } }));
  expect(await memory.recall("ada")).toEqual({ name: "Ada", issues: [] });
  expect(await memory.factsAbout?.("ada", "parcel")).toEqual([]);
  await expect(memory.forget("ada")).rejects.toThrow();
});

it("stops the start for an unknown memory", async () => {
  const { connect, state } = await startAgentCore();
  state.failing = 404;
  await expect(connect()).rejects.toThrow(UserError);
});
