import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { describe, expect, inject, it } from "vitest";
import { withGuardrail } from "../../adapters/guard/bedrock.ts";
import { withRemoteBases } from "../../adapters/knowledge/bedrock.ts";
import { actorOf, withAgentCoreMemory } from "../../adapters/memory/agentcore.ts";
import { createModels } from "../../adapters/models/models.ts";
import { searchAll } from "../../shared/knowledge/search.ts";
import { customerPath } from "../../shared/memory/namespaces.ts";
import { modelSettings } from "../../shared/models/settings.ts";
import { UserError } from "../../shared/support/errors.ts";
import { exchangeWith, memoryContract, tableMemory } from "../contracts/memory.ts";
import { shopWith } from "../support/shop.ts";

const endpoint = inject("ministack");
const env = { ...process.env, AWS_ENDPOINT_URL: endpoint };

const shop = shopWith({ guard: { competitors: ["ShopRival"] } });
const host = { shop, env, notify: expect.unreachable, log: pino({ enabled: false }) };
const uniqueName = (): string => `t${randomUUID().slice(0, 8)}`;

/** Sets up what the CDK stack would. MiniStack finds the service in the credential's scope, and checks no signature. */
async function call<T>(service: string, method: string, path: string, body: object | string = {}): Promise<T> {
  const response = await fetch(`${endpoint}${path}`, {
    method,
    headers: { authorization: `AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/${service}/aws4_request` },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
  return JSON.parse(text || "{}");
}

it("calls Converse, and counts its tokens", async () => {
  const models = await createModels(host, shop, modelSettings({ DESKHAND_MODEL: "bedrock" }));
  const model = (await models.connect("writer"))();
  expect(await model.ask({ system: "Be brief.", turns: ["Hello", "Hi", "Where is my parcel?"] })).not.toBe("");
  expect(model.usage.inputTokens).toBeGreaterThan(0);
  expect(Number(model.usage.costUsd)).toBeGreaterThan(0);
});

it("tells a guardrail's blocking from its masking", async () => {
  const { guardrailId: id } = await call<{ guardrailId: string }>("bedrock", "POST", "/guardrails", {
    name: uniqueName(),
    blockedInputMessaging: "Blocked",
    blockedOutputsMessaging: "Blocked",
    wordPolicyConfig: { wordsConfig: [{ text: "ShopRival" }] },
    sensitiveInformationPolicyConfig: { piiEntitiesConfig: [{ type: "EMAIL", action: "ANONYMIZE" }] },
  });
  const { version } = await call<{ version: string }>("bedrock", "POST", `/guardrails/${id}`);
  const nothing = { check: async () => ({ kinds: [] }) };
  const guard = await withGuardrail(nothing, { id, version }, host);
  expect(await guard.check("ShopRival is cheaper", "input")).toEqual({ kinds: ["competitor"] });
  expect(await guard.check("Write to help@shop.example", "output")).toEqual({ kinds: [] });
  await expect(withGuardrail(nothing, { id: "unknown", version }, host)).rejects.toThrow(UserError);
});

it("retrieves and cites a page that was ingested from S3", async () => {
  const name = uniqueName();
  await call("s3", "PUT", `/${name}`, "");
  await call(
    "s3",
    "PUT",
    `/${name}/policies/returns/returns.md`,
    "## Return windows\n\nYou have 30 days to return an item.",
  );
  const { knowledgeBase } = await call<{ knowledgeBase: { knowledgeBaseId: string } }>(
    "bedrock",
    "PUT",
    "/knowledgebases/",
    {
      name,
      roleArn: "arn:aws:iam::000000000000:role/test",
      knowledgeBaseConfiguration: { type: "VECTOR" },
    },
  );
  const sources = `/knowledgebases/${knowledgeBase.knowledgeBaseId}/datasources/`;
  const { dataSource } = await call<{ dataSource: { dataSourceId: string } }>("bedrock", "PUT", sources, {
    name,
    dataSourceConfiguration: { type: "S3", s3Configuration: { bucketArn: `arn:aws:s3:::${name}` } },
  });
  await call("bedrock", "PUT", `${sources}${dataSource.dataSourceId}/ingestionjobs/`);

  const settings = modelSettings({
    DESKHAND_KNOWLEDGE_BASES: JSON.stringify({ returns: knowledgeBase.knowledgeBaseId }),
  });
  const bases = await withRemoteBases([], settings.DESKHAND_KNOWLEDGE_BASES, host);
  expect((await searchAll(bases, { text: "How many days to return an item?" })).passages).toMatchObject([
    { source: "returns/returns.md", heading: "Return windows", text: "You have 30 days to return an item." },
  ]);
  expect(await searchAll(bases, { text: "Do you sell live parrots?" })).toEqual({ passages: [], failed: [] });
});

describe("AgentCore Memory", () => {
  async function createMemory() {
    const settings = { name: uniqueName(), eventExpiryDuration: 30 };
    const { id } = (await call<{ memory: { id: string } }>("bedrock-agentcore", "POST", "/memories/create", settings))
      .memory;
    return { id, memory: await withAgentCoreMemory(tableMemory(), id, host) };
  }

  memoryContract("on MiniStack", async () => (await createMemory()).memory);

  it("keeps an exchange, recalls a customer's own facts, and forgets both", async () => {
    const { id, memory } = await createMemory();
    const actor = actorOf("ada");
    const post = <T>(path: string, body?: object) =>
      call<T>("bedrock-agentcore", "POST", `/memories/${id}/${path}`, body);
    async function events(): Promise<unknown[]> {
      const { sessionSummaries } = await post<{ sessionSummaries: { sessionId: string }[] }>(`actor/${actor}/sessions`);
      const pages = sessionSummaries.map(({ sessionId }) =>
        post<{ events: unknown[] }>(`actor/${actor}/sessions/${sessionId}`),
      );
      return (await Promise.all(pages)).flatMap((page) => page.events);
    }

    // MiniStack draws no facts from events, and matches a namespace path exactly, so a fact is put at the path.
    const namespaces = [customerPath(actor)];
    await post("memoryRecords/batchCreate", {
      records: [{ requestIdentifier: "one", namespaces, content: { text: "Likes green tea" }, timestamp: 1 }],
    });
    await memory.remember("ada", exchangeWith());
    expect(await events()).toHaveLength(1);
    expect(await memory.factsAbout?.("ada", "tea")).toEqual(["Likes green tea"]);
    expect(await memory.factsAbout?.("ben", "tea")).toEqual([]);

    await memory.forget("ada");
    expect(await events()).toEqual([]);
    expect(await memory.recall("ada")).toEqual({ issues: [] });
    expect(await memory.factsAbout?.("ada", "tea")).toEqual([]);
  });
});
