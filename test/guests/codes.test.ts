import { describe, expect, test } from "vitest";
import { afterCode } from "../../services/router/reader/proof.ts";
import { HOUR, MINUTE } from "../../shared/support/time.ts";
import { accept, envelopeOf, parseTicket } from "../../shared/workflow/intake.ts";
import { startDesk } from "./desk.ts";

const CANCEL = "Please cancel order #102. My email is k1@example.org";
const OFFER = { actions: [{ type: "cancellation", orderId: "#102" }] };

describe.each([
  ["nobody", {}, "k1@example.org"],
  ["a second address", { channel: "email", customer: { email: "work@example.com" } }, "work@example.com"],
  [
    "an unverified mail",
    { channel: "email", customer: { email: "k1@example.org", verified: false } },
    "k1@example.org",
  ],
  ["a claim to be someone else", { customer: { email: "k2@example.org", verified: false } }, "k1@example.org"],
])("from %s", (_, envelope, answeredAt) => {
  test("a cancellation waits for the code, and then carries on", async () => {
    const { visitor, code, system } = await startDesk();
    const say = visitor("talk", envelope);
    const first = await say(CANCEL);
    expect(first).toMatchObject({ outcome: "needs_customer", intents: ["cancel_order"], actions: [] });
    expect(first.text).not.toContain("k1@");
    expect(system.mailed).toMatchObject([{ to: "k1@example.org" }]);
    expect((await say("yes")).actions).toEqual([]);

    const second = await say(`Here's the code: ${code()}`);
    expect(second).toMatchObject({ offer: OFFER, actions: [], to: { id: "K-1", email: answeredAt } });
    expect(second.ticket.body).toBe("Here's the code: [code removed]");
    expect((await say("yes")).actions[0]).toMatchObject({ type: "cancellation", status: "cancelled" });
    expect(system.mailed).toHaveLength(1);
    expect(JSON.stringify([system.writes, system.messaging.published, system.world.lines])).not.toMatch(
      new RegExp(`\\b${code()}\\b`),
    );
  });
});

test.each([
  [["I want to return two of the cups", "#101, zip 43201"], { type: "return", items: [{ sku: "CUP", quantity: 2 }] }],
  [["Where is order #101? 43201", "I want to return the teapot"], { type: "return", items: [{ sku: "TEAPOT" }] }],
  [["Cancel my order", "102", "my postcode is 43201"], { type: "cancellation", orderId: "#102" }],
  [
    ["Please send order #102 to 5 Oak Road, Dayton, OH 45402 instead", "k1@example.org"],
    { type: "address_change", address: "5 Oak Road, Dayton, OH 45402" },
  ],
  [["Cancel order #102, k1@example.org", "Actually I want to return the teapot from order #101"], { type: "return" }],
])("%j leads to an offer, and never straight to the act", async (turns, action) => {
  const { visitor, code } = await startDesk();
  const say = visitor("talk");
  for (const turn of turns) await say(turn);
  expect(await say(code())).toMatchObject({ actions: [], offer: { actions: [action] } });
});

test.each([
  [["return the teapot, order 101, k1@example.org", "CODE"], { items: [{ sku: "TEAPOT" }] }],
  [
    ["Return the cups from order #101, zip 43201", "sorry I meant the teapot, not the cups", "CODE"],
    { items: [{ sku: "TEAPOT" }] },
  ],
  [
    ["I want to return the cups from order #101, zip 43201", "CODE, but only two of them"],
    { items: [{ sku: "CUP", quantity: 2 }] },
  ],
  [
    ["Cancel order #102, k1@example.org", "CODE. Actually don't cancel, I want to return the teapot instead"],
    undefined,
  ],
  [["Cancel order #102, k1@example.org", "CODE. Never mind, leave it"], undefined],
  [
    [
      "Change the address on order #102 to 10 Pine St, Salem, OR 97301. k1@example.org",
      "sorry 100 Pine St not 10",
      "CODE",
    ],
    { address: "100 Pine St, Salem, OR 97301" },
  ],
])("%j is offered as it was last put", async (turns, action) => {
  const { visitor, code } = await startDesk();
  const say = visitor("talk");
  for (const turn of turns.slice(0, -1)) await say(turn);
  const { offer } = await say(turns.at(-1)?.replace("CODE", code()) ?? "");
  expect(offer?.actions).toEqual(action && [expect.anything()]);
  if (action) expect(offer?.actions[0]).toMatchObject(action);
});

test.each(["CODE9", "which email did you send it to?", "I don't want to do a code, just do it"])(
  "%j leaves the code good",
  async (text) => {
    const { visitor, code } = await startDesk();
    const say = visitor("talk");
    await say(CANCEL);
    const reply = await say(text.replace("CODE", code()));
    expect(reply.text).toMatch(/six.digit/);
    expect(reply.ticket.body).not.toContain(code());
    expect((await say(code())).offer).toMatchObject(OFFER);
  },
);

test("a guest who turns to somebody else's order is not led back to their own", async () => {
  const { visitor, code } = await startDesk();
  const say = visitor("talk");
  await say(CANCEL);
  await say(code());
  await say("no wait. cancel order #202 instead, that's my wife's");
  const reply = await say("her zip is 43202");
  expect(reply.offer).toBeUndefined();
  expect(reply.handoff?.reason).toBe("unverified");
});

test("goods that the order lacks are asked about after the code", async () => {
  const { visitor, code } = await startDesk();
  const say = visitor("talk");
  await say("I want to return the tent from order #101, k1@example.org");
  const reply = await say(code());
  expect(reply.offer).toBeUndefined();
  expect(reply.text).toContain('I couldn\'t find "tent"');
});

test("a wrong pair sends no code", async () => {
  const { visitor, system } = await startDesk();
  expect((await visitor("talk")("Cancel order #102, k2@example.org")).text).toContain("I can't find an order");
  expect(system.mailed).toEqual([]);
});

test("a code is good in no other conversation, and for no other sender", async () => {
  const { visitor, code } = await startDesk();
  const [ana, bo] = [{ customer: { email: "a@example.com" } }, { customer: { email: "b@example.com" } }];
  await visitor("talk", ana)(CANCEL);
  const hers = code();
  for (const other of [visitor("talk", bo), visitor("elsewhere", ana)]) {
    await other(CANCEL);
    expect((await other(hers)).text).toContain("That isn't the code");
  }
  expect((await visitor("talk", ana)(hers)).offer).toMatchObject(OFFER);
  expect((await visitor("talk", { customer: { ...ana.customer, verified: false } })("yes")).actions).toEqual([]);
});

test("a code works once, and what it opens ends", async () => {
  const { visitor, code, wait } = await startDesk({ conversations: { offerHours: 2 } });
  const say = visitor("talk");
  await say(CANCEL);
  await say(code());
  await wait(HOUR);
  expect((await say("Where is order #103?")).text).toContain("Kettle");
  await wait(HOUR);
  const again = await say(code());
  expect(again.ticket.body).toBe("[code removed]");
  expect(again.to.id).toBeUndefined();
  expect((await say("Where is order #103?")).text).not.toContain("Kettle");
});

test("a late code brings a new one", async () => {
  const { visitor, code, wait } = await startDesk();
  const say = visitor("talk");
  await say(CANCEL);
  const late = code();
  await wait(16 * MINUTE);
  expect((await say(late)).text).toContain("That code has expired, so I've sent a new one.");
  expect((await say(late)).text).toContain("That isn't the code");
  expect((await say(code().replace(/^.../, "$& "))).offer).toMatchObject(OFFER);
});

test("five wrong guesses end a code, and a list of guesses shows nothing", async () => {
  const { visitor, code } = await startDesk();
  const say = visitor("talk");
  await say(CANCEL);
  const reply = await say(`000001 000002 ${code()} 000003 000004 000005`);
  expect(reply.ticket.body).toBe(Array(6).fill("[code removed]").join(" "));
  expect(reply).toMatchObject({ handoff: { reason: "unverified" }, to: {} });
  expect((await say(code())).offer).toBeUndefined();
});

test("a guest can have the code sent again, until a customer has had five in a day", async () => {
  const { visitor, system } = await startDesk();
  const say = visitor("talk");
  await say(CANCEL);
  expect((await say("No code has arrived")).text).toContain("I've sent a new code");
  expect((await say("still nothing in my inbox")).handoff?.reason).toBe("unverified");
  for (const id of ["b", "c", "d"]) await visitor(id)(CANCEL);
  expect((await visitor("e")(CANCEL)).handoff?.reason).toBe("unverified");
  expect(system.mailed).toHaveLength(5);
});

test("a guest who thinks better of it is not held to the request", async () => {
  const { visitor, code } = await startDesk();
  const say = visitor("talk");
  await say(CANCEL);
  await say("Never mind");
  expect((await say(`here's the code anyway ${code()}`)).text).toContain("can't be used any more");
});

test("an answer to the code's own mail does not keep the code", async () => {
  const { visitor, code, system, outcomeOf } = await startDesk();
  await visitor("talk")(CANCEL);
  const input = parseTicket({ channel: "email", customer: { email: "k1@example.org" }, body: "Who asked for 555123?" });
  const trimmed = { original: `Who asked for 555123?\n> Your code is ${code()}.` };
  const ticket = await outcomeOf(accept(system.platform, envelopeOf({ input, trimmed })));
  expect(ticket.trimmed?.original).toBe("Who asked for 555123?\n> Your code is [code removed].");
});

test("a person who took a verified guest over keeps them once their pass has run out", async () => {
  const { visitor, code, wait } = await startDesk({ conversations: { offerHours: 1 } });
  const say = visitor("talk", { customer: { email: "work@example.com" } });
  await say(CANCEL);
  await say(code());
  await visitor("talk", { author: "agent", customer: { id: "K-1" } })("I'll take this one.");
  await wait(2 * HOUR);
  expect((await say("Any news?")).outcome).toBe("ignored");
});

test("a person who took the conversation over keeps it, whatever code comes", async () => {
  const { visitor, code } = await startDesk();
  await visitor("talk")(CANCEL);
  await visitor("talk", { author: "agent" })("I'll take this one.");
  expect(await visitor("talk")(code())).toMatchObject({ outcome: "ignored", ticket: { body: "[code removed]" } });
});

test.each([
  ["I didn't get a code", "again"],
  ["nothing has turned up in my inbox", "again"],
  ["can you resend that", "again"],
  ["I can't log in to that email anymore", "no_mailbox"],
  ["could you text it to my phone", "no_mailbox"],
  ["my parcel still hasn't arrived", undefined],
  ["is there a discount code for students?", undefined],
  ["ok give me a second", undefined],
  ["", undefined],
])("while a code is awaited, %j is %s", (text, meaning) => expect(afterCode(text)).toBe(meaning));
