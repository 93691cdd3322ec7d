import {
  BedrockAgentCoreClient,
  CreateEventCommand,
  DeleteEventCommand,
  DeleteMemoryRecordCommand,
  paginateListEvents,
  paginateListMemoryRecords,
  paginateListSessions,
  RetrieveMemoryRecordsCommand,
} from "@aws-sdk/client-bedrock-agentcore";
import type { Logger } from "pino";
import type { Memory } from "../../shared/memory/memory.ts";
import { customerPath } from "../../shared/memory/namespaces.ts";
import { AWS_SETTINGS, clientConfig } from "../../shared/models/bedrock-config.ts";
import { statusOf, whyFailed } from "../../shared/models/failure.ts";
import { forPrompt } from "../../shared/models/prompt.ts";
import { createBreaker, type Host, verifyAtStart } from "../../shared/models/remote.ts";
import { digest } from "../../shared/support/ids.ts";

/** AgentCore takes few characters in an id, and need not know who the customer is. */
export const actorOf = (customerId: string): string => digest("customer", customerId);

/** Reads a listing to its end before anything is deleted from it. An actor with no events is "not found". */
async function everything<Page, Item>(pages: AsyncIterable<Page>, itemsOf: (page: Page) => Item[] | undefined) {
  const items: Item[] = [];
  try {
    for await (const page of pages) items.push(...(itemsOf(page) ?? []));
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
  }
  return items;
}

async function erase(client: BedrockAgentCoreClient, memoryId: string, actorId: string): Promise<void> {
  const sessions = paginateListSessions({ client }, { memoryId, actorId });
  for (const { sessionId } of await everything(sessions, (page) => page.sessionSummaries)) {
    const session = { memoryId, actorId, sessionId };
    const events = paginateListEvents({ client }, { ...session, includePayloads: false });
    for (const { eventId } of await everything(events, (page) => page.events))
      await client.send(new DeleteEventCommand({ ...session, eventId }));
  }
  const records = paginateListMemoryRecords({ client }, { memoryId, namespacePath: customerPath(actorId) });
  for (const { memoryRecordId } of await everything(records, (page) => page.memoryRecordSummaries))
    await client.send(new DeleteMemoryRecordCommand({ memoryId, memoryRecordId }));
}

/** Adds what AgentCore Memory draws from past exchanges to the built-in memory. An outage holds up no ticket. */
export async function withAgentCoreMemory(
  builtin: Memory,
  memoryId: string,
  host: Host & { log: Logger },
): Promise<Memory> {
  const client = new BedrockAgentCoreClient(clientConfig(host.env, "BEDROCK_AGENTCORE"));
  const breaker = createBreaker(5);
  const carryOn = (error: unknown): undefined => void host.log.warn(`AgentCore Memory: ${whyFailed(error)}`);

  async function retrieve(actorId: string, searchQuery: string): Promise<string[]> {
    const command = new RetrieveMemoryRecordsCommand({
      memoryId,
      namespacePath: customerPath(actorId),
      searchCriteria: { searchQuery, topK: 5 },
    });
    const { memoryRecordSummaries = [] } = await breaker((abortSignal) => client.send(command, { abortSignal }));
    return memoryRecordSummaries.flatMap(({ content }) => content?.text || []);
  }

  const service = { name: `The memory ${memoryId}`, settings: `DESKHAND_MEMORY_ID, ${AWS_SETTINGS}` };
  await verifyAtStart(host, service, () => retrieve("nobody", "preferences"));

  return {
    recall: builtin.recall,

    factsAbout: async (customerId, about) =>
      (await retrieve(actorOf(customerId), forPrompt(about, 1000).trim() || "preferences").catch(carryOn)) ?? [],

    async remember(customerId, exchange) {
      await builtin.remember(customerId, exchange);
      const turns = [["USER", exchange.said] as const, ["ASSISTANT", exchange.replied] as const];
      const command = new CreateEventCommand({
        memoryId,
        actorId: actorOf(customerId),
        sessionId: digest("conversation", exchange.conversationId),
        clientToken: `ticket-${digest(exchange.ticketId)}`,
        eventTimestamp: new Date(exchange.at),
        payload: turns
          .filter(([, text]) => text.trim())
          .map(([role, text]) => ({ conversational: { role, content: { text: forPrompt(text, 4000) } } })),
      });
      await breaker((abortSignal) => client.send(command, { abortSignal })).catch(carryOn);
    },

    async forget(customerId) {
      await builtin.forget(customerId);
      await erase(client, memoryId, actorOf(customerId));
    },
  };
}
