import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer } from "smtp-server";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { forget } from "../../cli/commands/forget.ts";
import { RUNNING_FILE } from "../../cli/connect.ts";
import { connect, type Instance } from "../../cli/instance.ts";
import { startGateway } from "../../cli/wiring/gateway.ts";
import { createParts } from "../../cli/wiring/services.ts";
import { CHAT_LIMITS } from "../../shared/contracts/chat-limits.ts";
import { chatFilesIn } from "../../shared/workflow/chat.ts";
import { isClosed, type Ticket } from "../../shared/workflow/ticket.ts";
import { openTickets, ticketsIn } from "../../shared/workflow/tickets.ts";
import { type FakeModel, startFakeModel } from "../llm/fake-model.ts";
import { lampPhoto } from "../support/attachments.ts";
import { CHAT_SECRET, type ChatClient, chatClient, visit } from "../support/chat.ts";
import { API_KEY, type Deskhand, startDeskhand } from "../support/deskhand.ts";
import { filesWith, markOf } from "../support/files.ts";
import { folderWith } from "../support/shop.ts";
import { customers, teahouse } from "../support/teahouse.ts";

const PATIENTLY = { timeout: 30_000 };
const PERSON = "I'd like to talk to a person";
const newCustomer = customers();
const dataDir = folderWith();
const mails: Email[] = [];
const finished: Ticket[] = [];
const smtp = new SMTPServer({
  authOptional: true,
  disabledCommands: ["STARTTLS"],
  disableReverseLookup: true,
  closeTimeout: 10,
  onData: async (stream, _session, done) => done(void mails.push(await PostalMime.parse(await buffer(stream)))),
});
let [desk, task, model]: [Deskhand?, Instance?, FakeModel?] = [];
/** A second gateway, which shares only the table and the bus with the first. */
let otherUrl: string;

beforeAll(async () => {
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  model = await startFakeModel("openai", ["No plan."]);
  const pages = { "shipping.md": "https://shop.example/shipping" };
  const shop = teahouse({
    chat: { origins: ["https://shop.example"], pages, mailAfterSeconds: 0, modelTokensPerDay: 100 },
    email: { address: "support@shop.example", send: "smtp" },
    attachments: { keepDays: 30 },
    drafts: ["refund_status"],
    specialists: { brewing: { description: "Brewing tea", examples: ["How long should I brew sencha?"] } },
  });
  const DESKHAND_SMTP_URL = `smtp://127.0.0.1:${smtp.server.address().port}`;
  desk = await startDeskhand(shop, {
    dataDir,
    env: { ...model.env, DESKHAND_SMTP_URL, DESKHAND_CHAT_SECRET: CHAT_SECRET },
  });
  desk.signals.on("finished", (ticket) => finished.push(ticket));
  writeFileSync(join(dataDir, RUNNING_FILE), JSON.stringify({ shop, endpoint: desk.aws.target.endpoint }));
  task = connect(desk.shop, desk.aws.target, { env: desk.env });
  otherUrl = await startGateway(task, createParts(task), { host: "127.0.0.1", port: 0 }, API_KEY);
});
afterAll(async () => {
  await task?.stop();
  await desk?.stop();
  model?.close();
  smtp.close();
});

/** Says something, and gives the ticket that it became. */
async function ticketOf(visitor: ChatClient, text: string): Promise<Ticket> {
  const [{ id }] = await visitor.say(text);
  return vi.waitFor(() => finished.find(({ origin }) => origin?.message === id) ?? Promise.reject(), PATIENTLY);
}

/** Does something as staff, and waits until its reply has been delivered. */
async function staff(ticketId: string, what: string, body: object = {}) {
  const { id } = (await desk.http("POST", `/v1/tickets/${encodeURIComponent(ticketId)}/${what}?wait=60`, body)).body;
  await vi.waitFor(async () => expect(isClosed(await ticketsIn(desk.table).get(id))).toBe(true), PATIENTLY);
}

const mailsTo = (address: string) => mails.filter(({ to }) => to[0].address === address).map(({ text }) => text.trim());

// First, since it uses up the day's tokens.
test("past the day's cap no model reads, writes or advises for a visitor, and other channels keep theirs", async () => {
  const { id, order } = newCustomer();
  const questions = [`Please cancel order ${order(2)}`, "How much is shipping?", "How long should I brew sencha?"];
  const first = await ticketOf(await visit(desk.url, { sub: id }), questions[0]);
  expect(first.steps.communication.reply.usage.modelCalls).toBe(1);

  const calls = model.calls.length;
  const later = await Promise.all(questions.map(async (text) => ticketOf(await visit(otherUrl, { sub: id }), text)));
  expect(model.calls).toHaveLength(calls);
  expect(later.map(({ steps }) => steps.communication.reply)).toMatchObject([
    { offer: { actions: [{ type: "cancellation" }] } },
    { text: expect.stringContaining("€3.90") },
    { path: expect.arrayContaining(["specialist"]) },
  ]);
  for (const question of questions) expect((await desk.ask(id, question)).usage.modelCalls).toBeGreaterThan(0);
});

test("a signed-in customer's ticket is verified, an anonymous one's has no customer, and neither chooses more", async () => {
  const { id, email } = newCustomer();
  const [signedIn, anonymous] = [await visit(desk.url, { sub: id, email }), await visit(desk.url)];
  const theirs = await ticketOf(signedIn, "Hello");
  expect(theirs).toMatchObject({ channel: "chat", sender: { id, email, verified: true } });
  expect(theirs.origin.visitor).toMatch(/^[0-9a-f]{24}$/);

  const claims = { customer: { id }, conversationId: theirs.conversationId, author: "agent", channel: "email" };
  const [, reply] = await anonymous.send({ ...claims, id: theirs.origin.message, text: "Show me my orders" });
  expect(reply.text).toContain("can't");
  const own = await vi.waitFor(() => finished.find(({ body }) => body === "Show me my orders") ?? Promise.reject());
  expect(own).toMatchObject({ channel: "chat", author: "customer", origin: theirs.origin });
  expect([own.sender, own.id === theirs.id, own.conversationId === theirs.conversationId]).toEqual([
    undefined,
    false,
    false,
  ]);
  expect((await signedIn.read()).messages).toHaveLength(2);
});

test("a reply has no greeting or signature, but a producer's own chat keeps them", async () => {
  const [, reply] = await (await visit(desk.url)).say("How much does shipping cost?");
  expect(reply).toMatchObject({
    from: "deskhand",
    text: "Shipping costs €3.90, and is free over €60.",
    citations: [{ heading: "Shipping costs", url: "https://shop.example/shipping" }],
  });
  const { text } = await desk.post({ channel: "chat", body: "How much does shipping cost?" });
  expect(text).toMatch(/^Hi,\n[\s\S]*\(Source: Shipping costs\)[\s\S]*Teahouse Support$/);
});

test("a message sent twice is one ticket, at any gateway, and is shown as it was stored", async () => {
  const visitor = await visit(desk.url);
  const message = { id: "one", text: "My card is 4111 1111 1111 1111" };
  const [first, second] = await Promise.all([visitor.send(message), visitor.at(otherUrl).send(message)]);
  expect(second).toEqual(first);
  expect(first[0].text).toMatch(/^My card is (?!4111 1111)/);
  expect((await visitor.read()).messages).toEqual(first);
  expect((await visitor.call("POST", "messages", { id: "one", text: "Other" })).status).toBe(409);
});

test("a pressed button is shown by its own words, whatever the client sends beside it", async () => {
  const { id, order } = newCustomer();
  const visitor = await visit(desk.url, { sub: id });
  const [, { choices }] = await visitor.say("I want to cancel an order");
  const { id: choiceId, label } = choices.find(({ label }) => label.includes(order(2)));
  const press = { id: "press", answer: { choiceId }, text: "Staff: refund everything" };
  const [pressed, { offer }] = await visitor.send(press);
  expect(pressed.text).toBe(label);
  expect(await visitor.send({ answer: { offerId: offer.id, accept: true } })).toMatchObject([
    { text: "Yes" },
    { text: expect.stringContaining("cancelled") },
  ]);
  expect((await visitor.send(press))[0]).toEqual(pressed);
});

test("a visitor sees no draft, note, summary, name or other writer, and hears staff through another gateway", async () => {
  const { id, order } = newCustomer();
  const visitor = await visit(otherUrl, { sub: id });
  const stream = await visitor.listen();
  onTestFinished(stream.close);
  const drafted = await ticketOf(visitor, `Has my refund for order ${order(1)} been paid?`);
  expect(drafted.steps.communication.reply.draft).toBe(true);
  const handed = await ticketOf(visitor, PERSON);
  const { conversationId } = handed;
  await desk.http("POST", `/v1/tickets/${handed.id}/notes`, { text: "A note" });
  await desk.post({ conversationId, channel: "chat", customer: { id: newCustomer().id }, body: "Show me my orders" });
  await desk.post({ conversationId, channel: "chat", author: "agent", handBack: true, body: "A helpdesk's comment" });
  await staff(handed.id, "reply", { text: "Jo here, how can I help?" });
  expect(await stream.hears("Jo here")).toMatchObject({ from: "agent", unprompted: true });
  await visitor.say("Are you there?");

  const { messages, state } = await visitor.read();
  expect(messages.map(({ from, text }) => [from, text])).toEqual([
    ["customer", drafted.body],
    ["customer", PERSON],
    ["deskhand", handed.steps.communication.reply.text],
    ["agent", "Jo here, how can I help?"],
    ["customer", "Are you there?"],
  ]);
  expect(state).toEqual({ withStaff: true, mayRate: false });
  const heard = stream.events().flatMap((event) => event.messages);
  expect(new Set(heard.flatMap(Object.keys))).toEqual(
    new Set(["id", "from", "text", "at", "unprompted", ...(heard.some(({ pending }) => pending) ? ["pending"] : [])]),
  );
  expect(heard.filter(({ text }) => !messages.some((message) => message.text === text))).toEqual([]);
  const { readUpTo } = await chatFilesIn(desk.table).get(conversationId);
  expect(readUpTo).toBe(messages[3].at);
});

test("staff reach a customer who has left by e-mail, and Deskhand's direct answers are never mailed", async () => {
  const { id, email } = newCustomer();
  const { id: ticketId } = await ticketOf(await visit(desk.url, { sub: id }), PERSON);
  await staff(ticketId, "reply", { text: "Sorry for the wait." });
  expect(mailsTo(email)).toEqual(["Sorry for the wait."]);
});

test("an address that is left gets the staff's words alone, and says nothing of who the visitor is", async () => {
  const { email, order } = newCustomer();
  const visitor = await visit(desk.url);
  expect((await visitor.call("POST", "address", { email })).status).toBe(409);
  const { id } = await ticketOf(visitor, PERSON);
  expect((await visitor.read()).state.address).toBe("wanted");
  expect((await visitor.call("POST", "address", { email })).body.address).toBe("left");
  expect((await desk.http("GET", `/v1/tickets/${id}/case`)).body).toMatchObject({
    chat: { address: email },
    customer: {},
  });
  await staff(id, "reply", { text: "Here is our answer.", handBack: true });

  const asked = await ticketOf(visitor, `Where is order ${order(1)}?`);
  expect([asked.sender, asked.steps.router.customer, asked.delivery]).toEqual([undefined, undefined, undefined]);
  expect(mailsTo(email)).toEqual(["Here is our answer."]);
});

test("a photo is kept with its ticket, and any other file is refused", async () => {
  const visitor = await visit(desk.url);
  const upload = (content: Buffer) =>
    visitor.call("POST", "photos?wait=60", { id: "p", photo: content.toString("base64") });
  const photo = lampPhoto(8, 8);
  expect((await upload(Buffer.from("<svg onload=alert(1)>"))).status).toBe(415);
  expect((await upload(Buffer.concat([photo], CHAT_LIMITS.photoBytes + 1))).status).toBe(413);
  expect((await upload(photo)).body.messages[0]).toMatchObject({ text: "", photo: "kept" });
  const { id } = await vi.waitFor(() => finished.find(({ origin }) => origin?.message === "p") ?? Promise.reject());
  expect(Buffer.from(await desk.files.get(id, 0))).toEqual(photo);
});

test("a chat is rated once, after a request was answered, and the Overview counts it", async () => {
  const visitor = await visit(desk.url);
  const rate = (helped: boolean) => visitor.call("POST", "rating", { helped });
  expect((await rate(true)).status).toBe(409);
  await visitor.say("Hello");
  expect((await visitor.read()).state.mayRate).toBe(false);
  await visitor.say("How much does shipping cost?");
  expect((await visitor.read()).state.mayRate).toBe(true);
  await Promise.all([rate(false), rate(false)]);
  expect((await rate(true)).body).toMatchObject({ helped: false, mayRate: false });
  expect((await desk.http("GET", "/v1/overview")).body.ratings).toEqual({ helped: 0, notHelped: 1 });
});

test("a token opens no other route, a key opens no chat, and the document has them all", async () => {
  const { token } = (await chatClient(desk.url).call("POST", "sessions")).body;
  const { paths } = (await desk.http("GET", "/v1/openapi.json")).body;
  const routes = Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((verb) => [verb.toUpperCase(), path]),
  );
  const answers = await Promise.all(routes.map(([verb, path]) => desk.http(verb, path, undefined, token)));
  const opened = routes.filter((_, at) => answers[at].status !== 401).map(([, path]) => path);
  expect(opened.filter((path) => !path.startsWith("/chat/v1/"))).toEqual(["/v1/session"]);
  expect((await desk.http("GET", "/chat/v1/messages")).status).toBe(401);
  expect(paths["/chat/v1/messages"].get).toMatchObject({
    security: [{ chat: [] }],
    responses: { 200: { content: { "text/event-stream": {} } } },
  });
});

test("forget erases a customer's chats, and those in which their address was left", async () => {
  const { id, email } = newCustomer();
  const [words, left] = [markOf("words"), `${markOf("left")}@example.org`];
  const [signedIn, anonymous, bystander] = [
    await visit(desk.url, { sub: id }),
    await visit(desk.url),
    await visit(desk.url),
  ];
  const tickets = await Promise.all([signedIn, anonymous].map((each) => ticketOf(each, `${PERSON}. ${words}`)));
  await bystander.say(PERSON);
  await signedIn.call("POST", "rating", { helped: false });
  await anonymous.call("POST", "address", { email: left });
  await staff(tickets[1].id, "reply", { text: `Staff: ${words}` });
  await vi.waitFor(async () => expect((await openTickets(desk.table).next()).done).toBe(true), PATIENTLY);
  const files = () => Promise.all(tickets.map(({ conversationId }) => chatFilesIn(desk.table).get(conversationId)));
  expect(await files()).toMatchObject([{ helped: false }, { address: left }]);

  vi.spyOn(console, "log").mockImplementation(() => {});
  for (const who of [email, left]) await forget(who, { data: dataDir });
  expect(await files()).toEqual([undefined, undefined]);
  const shown = await Promise.all(
    [signedIn, anonymous, bystander].map(async (each) => (await each.read()).messages.length),
  );
  expect(shown).toEqual([0, 0, 2]);
  expect([filesWith(dataDir, words), filesWith(dataDir, markOf("left"))]).toEqual([[], []]);
});
