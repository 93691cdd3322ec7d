import { describe, expect, test } from "vitest";
import { hasPostcode } from "../../services/router/guests/typed.ts";
import type { Order } from "../../shared/commerce/commerce.ts";
import { DAY } from "../../shared/support/time.ts";
import { startDesk } from "./desk.ts";

const STATUS = "Order #101 (5 items) was delivered";
const NOT_FOUND = "I can't find an order with those details";

describe.each([
  ["nobody", {}],
  ["a second address", { channel: "email", customer: { email: "work@example.com" } }],
  ["an unverified claim", { customer: { email: "k1@example.org", verified: false } }],
  ["another customer", { customer: { id: "K-2" } }],
])("from %s", (_, envelope) => {
  test.each([
    [["Where is order #101? My email is K1@example.org"]],
    [["order 101, zip code 43201"]],
    [["Where is order #101?", "k1@example.org"]],
    [["Has order #101 shipped?", "43201"]],
    [["Has order #101 shipped?", "the postcode is 43201-1234"]],
    [["Where is order #101? k3@example.org", "sorry, it was k1@example.org"]],
    [["Where is order #110? k1@example.org", "I meant order #101"]],
  ])("%j gives the status and tracking, and no more", async (turns) => {
    const say = (await startDesk()).visitor("talk", envelope);
    for (const turn of turns.slice(0, -1)) expect((await say(turn)).text).not.toContain("TRK101");
    const reply = await say(turns.at(-1) ?? "");
    expect(reply).toMatchObject({ outcome: "answered", intents: ["order_status"], actions: [] });
    expect(reply.text).toContain(STATUS);
    expect(reply.text).toContain("TRK101");
    expect(reply.text).not.toMatch(/Teapot|\$|Elm|#102/);
  });
});

test.each([
  "where's order 101, zip 43201",
  "Where is #101 and my zip code is 43201",
  "Order: #101\nPostal code: 43201",
])("the postcode in %j is no new address", async (text) =>
  expect((await (await startDesk()).visitor("talk")(text)).text).toContain(STATUS),
);

test("a guest is asked for just what is missing", async () => {
  const say = (await startDesk()).visitor("talk");
  expect((await say("Where is my order?")).text).toContain("Please send me the order number, with the e-mail address");
  expect((await say("k1@example.org")).text).toContain("What is the order number?");
  expect((await say("101")).text).toContain(STATUS);
  expect((await say("When will it arrive?")).text).toContain(STATUS);
  expect((await say("And order #102?")).text).toContain("Order #102 (2 items) is being prepared");
  expect((await say("And order #201?")).text).toContain(NOT_FOUND);
});

test("a number is corrected by naming the wrong one", async () => {
  const say = (await startDesk()).visitor("talk");
  await say("status of order 110, zip 43201");
  expect((await say("sorry it's 101 not 110")).text).toContain(STATUS);
});

test("the order's number is remembered through wrong postcodes", async () => {
  const say = (await startDesk()).visitor("talk");
  for (const turn of ["Where is order #101?", "10001", "10002"]) await say(turn);
  expect((await say("43201")).text).toContain(STATUS);
});

test("a guest with no order number gets a person", async () => {
  const say = (await startDesk()).visitor("talk");
  await say("Where is my order?");
  expect((await say("i don't have the order number, I deleted the email")).handoff?.reason).toBe("unverified");
});

test("a wrong pair looks just like an unknown order", async () => {
  const { visitor } = await startDesk();
  const pairs = ["#101 k2@example.org", "#101 no@example.org", "#101, 99999", "#999 k1@example.org", "#999, 43201"];
  const seen = [];
  for (const pair of pairs) {
    const { text, outcome, path, intents } = await visitor(pair)(`Where is order ${pair}`);
    seen.push({ text, outcome, path, intents });
  }
  expect(seen[0]?.text).toContain(NOT_FOUND);
  expect(seen).toEqual(pairs.map(() => seen[0]));
});

test.each(["#101", "#999"])("after five wrong keys for %s, even the right one waits a day", async (number) => {
  const { visitor, wait } = await startDesk();
  for (const n of [1, 2, 3, 4, 5])
    expect((await visitor(`try-${n}`)(`Where is order ${number}? 1000${n}`)).text).toContain(NOT_FOUND);
  const barred = await visitor("sixth")(`Where is order ${number.slice(1)}? 43201`);
  expect(barred.handoff?.reason).toBe("unverified");
  expect(barred.text).toContain("as many tries as I can allow");
  await wait(DAY);
  expect((await visitor("later")(`Where is order ${number}? 43201`)).handoff).toBeUndefined();
});

test("a sender's wrong pairs add up over conversations, and right ones do not", async () => {
  const { visitor } = await startDesk();
  const ask = (n: number, text: string) => visitor(`c-${n}`, {}, { visitor: "one" })(text);
  for (let n = 0; n < 7; n++) expect((await ask(100 + n, "Where is order #101? 43201")).text).toContain(STATUS);
  for (let n = 0; n < 15; n++) expect((await ask(n, `Where is order #${500 + n}? 43201`)).text).toContain(NOT_FOUND);
  expect((await ask(15, "Where is order #101? 43201")).handoff?.reason).toBe("unverified");
  expect((await visitor("other", {}, { visitor: "two" })("Where is order #101? 43201")).text).toContain(STATUS);
});

test("what one sender has shown is nothing to another in the same conversation", async () => {
  const { visitor } = await startDesk();
  await visitor("talk", { customer: { email: "a@example.com" } })("Where is order #101? 43201");
  const other = await visitor("talk", { customer: { email: "b@example.com" } })("Where is order #101?");
  expect(other.text).not.toContain("TRK101");
});

test.each(["Cancel it", "What address is it going to, and what did it cost?", "Where is my refund?"])(
  "with no codes, %j goes to a person, who is told what the guest has shown",
  async (request) => {
    const { visitor, system } = await startDesk({ email: undefined });
    const say = visitor("talk");
    await say("Where is order #102? k1@example.org");
    const reply = await say(request);
    expect(reply).toMatchObject({ actions: [], handoff: { reason: "unverified" } });
    expect(reply.text).not.toMatch(/Whisk|\$|Elm/);
    expect(reply.handoff?.summary).toMatch(/does not prove it is theirs[\s\S]*Order #102/);
    expect(system.mailed).toEqual([]);
  },
);

test("a shop that has not asked for it serves no guest", async () => {
  const say = (await startDesk({ guests: undefined })).visitor("talk");
  expect((await say("Where is order #101? k1@example.org")).text).toContain("I can't find an account for you");
});

test("a question about the rules needs no order, also while one is asked for", async () => {
  const say = (await startDesk()).visitor("talk");
  await say("Where is my order?");
  expect((await say("How much does shipping cost?")).text).toContain("Shipping costs $3.90.");
  expect((await say("#101 43201")).text).toContain(STATUS);
});

test.each([
  ["1600 Elm St, Columbus, OH 43201", "43201", true],
  ["1600 Elm St, Columbus, OH 43201-1234, USA", "43201", true],
  ["1600 Elm St, Columbus, OH 43201", "1600", false],
  ["1600 Elm St, Dublin", "1600", false],
  ["Flat 2, 9 Mill Lane, Leeds LS1 4AP", "ls14ap", true],
  ["Flat 2, 9 Mill Lane, Leeds LS1 4AP", "LS1 4AB", false],
  ["Hauptstr. 5, 10115 Berlin", "10115", true],
  [undefined, "43201", false],
])("%s has the postcode %s: %s", (shippingAddress, typed, fits) => {
  expect(hasPostcode({ shippingAddress } as Order, typed)).toBe(fits);
});
