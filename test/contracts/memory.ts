import { describe, expect, it } from "vitest";
import { createTableMemory } from "../../adapters/memory/table.ts";
import type { Exchange, Memory, PastIssue } from "../../shared/memory/memory.ts";
import { MemoryTable } from "../support/memory-table.ts";

export const tableMemory = (): Memory => createTableMemory({ table: new MemoryTable(), clock: () => new Date() });

const at = new Date().toISOString();
const issue: PastIssue = { conversationId: "c-1", at, orderId: "ORD-1", summary: "A parcel was late." };

export const exchangeWith = (changes: Partial<Exchange> = {}): Exchange => ({
  ticketId: "<t-1@mail.example>",
  conversationId: "<c/1#a@mail.example>",
  at,
  said: "Where is my parcel?",
  replied: "It is on its way.",
  ...changes,
});

export function memoryContract(name: string, create: () => Memory | Promise<Memory>): void {
  describe(`memory: ${name}`, () => {
    it("knows nothing of a new customer", async () => {
      expect(await (await create()).recall("ada@example.com", "")).toEqual({ issues: [] });
    });

    it("keeps each stated preference until the customer states another", async () => {
      const memory = await create();
      await memory.remember("ada", exchangeWith({ stated: { name: "Ada", brief: true } }));
      await memory.remember("ada", exchangeWith({ ticketId: "t-2", stated: { name: "Addy" } }));
      expect(await memory.recall("ada")).toMatchObject({ name: "Addy", brief: true });
    });

    it("gives issues newest first, and a repeated ticket once", async () => {
      const memory = await create();
      const newer = { ...issue, summary: "A return was opened." };
      await memory.remember("ada", exchangeWith({ issue }));
      await memory.remember("ada", exchangeWith({ issue }));
      await memory.remember("ada", exchangeWith({ ticketId: "t-2", issue: newer }));
      expect((await memory.recall("ada")).issues).toEqual([newer, issue]);
    });

    it("keeps customers apart, and forgets one wholly, however often it is asked to", async () => {
      const memory = await create();
      for (const name of ["Ada", "Ben"])
        await memory.remember(`${name}@example.com`, exchangeWith({ ticketId: name, stated: { name }, issue }));
      await memory.forget("Ada@example.com");
      await memory.forget("Ada@example.com");
      await memory.forget("never seen");
      expect(await memory.recall("Ada@example.com")).toEqual({ issues: [] });
      expect(await memory.recall("Ben@example.com")).toMatchObject({ name: "Ben", issues: [issue] });
    });
  });
}
