import fc from "fast-check";
import { UnsecuredJWT } from "jose";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readSettings } from "../../cli/settings.ts";
import { networkOf } from "../../services/gateway/chat/address.ts";
import { createChat } from "../../services/gateway/chat/index.ts";
import { createSeats } from "../../services/gateway/chat/seats.ts";
import { serve } from "../../services/gateway/http.ts";
import { CHAT_LIMITS } from "../../shared/contracts/chat-limits.ts";
import { ChatSection } from "../../shared/shop/sections/chat.ts";
import { DAY, HOUR, MINUTE } from "../../shared/support/time.ts";
import { inkOn } from "../../widget/colour.ts";
import { contextWith, type TestContext } from "../channels/support.ts";
import { CHAT_SECRET, chatClient, identityOf, visit } from "../support/chat.ts";

const ORIGIN = "https://shop.example";
const shopWithChat = (limits = {}) => contextWith({ chat: { origins: [ORIGIN], limits } });
const from = (address: string) => ({ "x-forwarded-for": address });

/** The chat's routes alone, behind one proxy. Several on one context are several tasks on one table. */
async function gateway(context: TestContext, options: object = {}) {
  const chat = await createChat(context, context.shop.chat, { secret: CHAT_SECRET, proxies: 1, ...options });
  const app = serve(chat.routes, () => Promise.reject(new Error("no key opens these")), context.log);
  await chat.mount(app);
  onTestFinished(() => app.close());
  return { url: await app.listen({ host: "127.0.0.1", port: 0 }), stop: () => app.close() };
}

describe("who is asking", () => {
  test("an identity needs HS256, the secret, an end and a customer", async () => {
    const { url } = await gateway(shopWithChat());
    const start = async (identity: string) => (await chatClient(url).call("POST", "sessions", { identity })).status;
    const sub = "K-1";
    const wrong = [
      await identityOf({ sub }, `${CHAT_SECRET}!`),
      await identityOf({ sub }, CHAT_SECRET, "HS512"),
      new UnsecuredJWT({ sub }).setExpirationTime("1h").encode(),
      await identityOf({ sub, exp: undefined }),
      await identityOf({ sub, exp: 1 }),
      await identityOf({}),
      await identityOf({ email: "nobody" }),
      "nonsense",
    ];
    expect(await Promise.all(wrong.map(start))).toEqual(wrong.map(() => 401));
    for (const claims of [{ sub }, { sub: 17 }, { email: "a@example.org" }])
      expect(await start(await identityOf(claims))).toBe(200);
  });

  test("without a secret nobody is signed in, and a short one stops the start", async () => {
    const { url } = await gateway(shopWithChat(), { secret: undefined });
    await expect(visit(url, { sub: "K-1" })).rejects.toThrow(/401.*DESKHAND_CHAT_SECRET is not set/);
    expect(() => readSettings({ DESKHAND_CHAT_SECRET: "short" })).toThrow("at least 32");
  });

  test("a token works at every gateway of its shop, until its time or a new secret", async () => {
    const context = shopWithChat();
    const [one, other] = await Promise.all([gateway(context), gateway(context)]);
    const [customer, guest] = [await visit(one.url, { sub: "K-1" }), await visit(one.url)];
    const statuses = (url: string) =>
      Promise.all([customer, guest].map(async (each) => (await each.at(url).call("GET", "messages")).status));
    expect(await statuses(other.url)).toEqual([200, 200]);
    expect(await statuses((await gateway(shopWithChat())).url)).toEqual([401, 401]);
    expect(await statuses((await gateway(context, { secret: `${CHAT_SECRET}2` })).url)).toEqual([401, 401]);
    context.wait(DAY);
    expect(await statuses(one.url)).toEqual([401, 200]);
    context.wait(6 * DAY);
    expect(await statuses(one.url)).toEqual([401, 401]);
    const identity = chatClient(one.url, { authorization: `Bearer ${await identityOf({ sub: "K-1", exp: 2 ** 32 })}` });
    expect((await identity.call("GET", "messages")).status).toBe(401);
  });

  test("only a listed origin's page is answered, and another's uses up nothing", async () => {
    const { url } = await gateway(shopWithChat({ sessions: { inAll: 1 } }));
    async function ask(origin: string, method: string) {
      const { status, headers } = await chatClient(url, { origin }).call(method, "sessions");
      return [status, headers.get("access-control-allow-origin")];
    }
    for (const origin of ["https://shop.example.evil.test", "http://shop.example", "null", url])
      for (const method of ["OPTIONS", "POST"]) expect(await ask(origin, method)).toEqual([403, null]);
    expect(await ask(ORIGIN, "OPTIONS")).toEqual([204, ORIGIN]);
    expect(await ask(ORIGIN, "POST")).toEqual([200, ORIGIN]);
    expect(await ask(ORIGIN, "POST")).toEqual([429, ORIGIN]);
    expect((await fetch(`${url}/shop`)).status).toBe(404);
  });

  test.each([
    ["10.0.0.1", "1.1.1.1", 0, "10.0.0.1"],
    ["10.0.0.1", "9.9.9.9, 1.1.1.1", 1, "1.1.1.1"],
    ["10.0.0.1", "9.9.9.9, 1.1.1.1:5123, 2.2.2.2", 2, "1.1.1.1"],
    ["10.0.0.1", "1.1.1.1", 2, "10.0.0.1"],
    ["::ffff:10.0.0.1", "nonsense", 1, "10.0.0.1"],
  ])("from %s, with %s and %i proxies, the address is %s", (peer, forwarded, proxies, network) => {
    expect(networkOf(peer, from(forwarded), proxies)).toBe(network);
  });

  test("the IPv6 addresses of one home count as one", () => {
    const networks = ["2001:db8:1:a00::1", "[2001:DB8:1:aff:1:2:3:4]:443", "2001:db8:1:b00::1"].map((address) =>
      networkOf("10.0.0.1", from(address), 1),
    );
    expect(networks.map((network) => network === networks[0])).toEqual([true, true, false]);
  });
});

describe("limits", () => {
  test.each([
    ["sessions", "POST", "sessions"],
    ["messages", "POST", "messages"],
    ["uploads", "POST", "photos"],
    ["requests", "GET", "messages"],
  ])("%s hold for an address and in all, across gateways, for an hour", async (kind, method, route) => {
    const context = shopWithChat({ [kind]: { perAddress: 2, inAll: 3 } });
    context.wait(HOUR - (Date.now() % HOUR));
    const urls = [(await gateway(context)).url, (await gateway(context)).url];
    const isSession = kind === "sessions";
    const token = isSession ? "" : (await chatClient(urls[0]).call("POST", "sessions")).body.token;
    let turn = 0;
    async function refusal(address: string) {
      const client = chatClient(urls[turn++ % 2], {
        ...from(`9.9.9.${turn}, ${address}`),
        authorization: `Bearer ${token}`,
      });
      const { status, body } = await client.call(method, route, method === "POST" ? {} : undefined);
      return status === 429 ? body.detail.split(".").at(-1) : "taken";
    }
    const seen = [];
    for (const last of [1, 1, 1, 1, 1, 2, 2]) seen.push(await refusal(`1.1.1.${last}`));
    expect(seen).toEqual(["taken", "taken", "perAddress", "perAddress", "perAddress", "taken", "inAll"]);

    const counting = vi.spyOn(context.table, "count");
    await refusal("1.1.1.1");
    expect(counting).not.toHaveBeenCalled();
    context.wait(HOUR);
    expect(await refusal("1.1.1.1")).toBe("taken");
  });

  test("open streams hold across gateways, and a closed stream or a stopped gateway frees its places", async () => {
    const context = shopWithChat({ streams: { perAddress: 1, inAll: 2 } });
    const [one, other] = [await gateway(context), await gateway(context)];
    const open = async (url: string, address: string) => (await visit(url, undefined, from(address))).listen();
    const first = await open(one.url, "1.1.1.1");
    expect([first.status, (await open(other.url, "1.1.1.1")).status]).toEqual([200, 429]);
    const second = await open(other.url, "2.2.2.2");
    expect([second.status, (await open(one.url, "3.3.3.3")).status]).toEqual([200, 429]);
    first.close();
    await vi.waitFor(async () => expect((await open(one.url, "1.1.1.1")).status).toBe(200), 10_000);
    await Promise.all([other.stop(), second.ended]);
    expect((await open(one.url, "2.2.2.2")).status).toBe(200);
  });

  test("the places of a gateway that has died are free once it has missed its reports", async () => {
    const context = shopWithChat();
    const [dead, alive] = [0, 1].map(() => createSeats(context, { perAddress: 1, inAll: 1 }));
    onTestFinished(async () => void (await Promise.all([dead.close(), alive.close()])));
    await dead.take("home");
    await expect(alive.take("home")).rejects.toThrow("streams");
    context.wait(MINUTE);
    await expect(alive.take("home")).resolves.toBeTypeOf("function");
  });

  test("a message that is empty, too long or no photo is refused with its cause", async () => {
    const visitor = await visit((await gateway(shopWithChat())).url);
    const refused = async (route: string, body: object) => (await visitor.call("POST", route, body)).body;
    expect(await refused("messages", { id: "1", text: " " })).toMatchObject({ errors: [{ field: "text" }] });
    expect(await refused("messages", { text: "Hi" })).toMatchObject({ errors: [{ field: "id" }] });
    const text = "a".repeat(CHAT_LIMITS.textChars + 1);
    expect(await refused("messages", { id: "1", text })).toMatchObject({ status: 400 });
    expect(await refused("messages", { id: "1", text: text.repeat(9) })).toMatchObject({ status: 413 });
    expect((await refused("photos", { id: "1", photo: "AAAA" })).detail).toContain("keeps no attachments");
  });
});

test.each([
  { origins: [] },
  { origins: ["*"] },
  { origins: ["https://*.shop.example"] },
  { origins: ["shop.example"] },
  { origins: ["https://shop.example/help"] },
  { origins: [ORIGIN], colour: "red; background: url(x)" },
  { origins: [ORIGIN], pages: { "returns.md": "javascript:alert(1)" } },
])("shop.yaml refuses the chat %j", (chat) => expect(ChatSection.safeParse(chat).success).toBe(false));

test("an origin is kept as a browser sends it", () => {
  expect(ChatSection.parse({ origins: ["https://Shop.Example:443/"] }).origins).toEqual([ORIGIN]);
});

test("the text on any shop's colour has a contrast of 4.5 or more", () => {
  const linear = (part: number) => (part <= 10 ? part / 3294.6 : ((part + 14.025) / 269.025) ** 2.4);
  const property = fc.property(fc.uint8Array({ minLength: 3, maxLength: 3 }), (parts) => {
    const light = 0.05 + [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => sum + weight * linear(parts[at]), 0);
    const contrasts = { "#ffffff": 1.05 / light, "#000000": light / 0.05 };
    return contrasts[inkOn(`#${Buffer.from(parts).toString("hex")}`)] >= 4.5;
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
