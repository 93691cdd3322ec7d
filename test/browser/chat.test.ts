import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { signInLink } from "../../services/gateway/passes.ts";
import { chatFilesIn } from "../../shared/workflow/chat.ts";
import { lampPhoto } from "../support/attachments.ts";
import { identityOf } from "../support/chat.ts";
import { API_KEY } from "../support/deskhand.ts";
import { openStorefront, type Widget } from "./storefront.ts";

const { desk, tickets, visit, newWidget, pageFor, ticketWith, mailTo } = await openStorefront();

const PATIENTLY = { timeout: 30_000 };
const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: "dark", hasTouch: true, isMobile: true } as const;
const [MAYA, DANIEL, ELENA] = [{ sub: "CUST-001" }, { sub: "CUST-123" }, { email: "elena@example.com" }];

const replyAsStaff = (id: string, text: string) => desk.http("POST", `/v1/tickets/${id}/reply?wait=30`, { text });
const focused = ({ page }: Widget) =>
  page.evaluate("document.querySelector('deskhand-chat').shadowRoot.activeElement?.getAttribute('aria-label')");

test("the widget is under 30 KB as it is sent, and is not sent again unchanged", async () => {
  const response = await fetch(`${desk.url}/chat.js`);
  expect([response.status, response.headers.get("content-encoding")]).toEqual([200, "gzip"]);
  expect(gzipSync(await response.text()).length).toBeLessThan(30_000);
  const again = await fetch(`${desk.url}/chat.js`, { headers: { "if-none-match": response.headers.get("etag") } });
  expect(again.status).toBe(304);
});

test("on a phone, a signed-in customer exchanges a size with buttons alone", async () => {
  const chat = await visit(ELENA, PHONE);
  await chat.press("Exchange an item");
  await chat.press(/hoodie/);
  await chat.press(/navy, size: L/);
  expect(await chat.violations()).toEqual([]);
  expect(await chat.dialog.boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
  await chat.press("Yes");
  expect((await desk.order("ORD-31215")).exchanges).toMatchObject([
    { items: [{ sku: "HD-12-NM", newSku: "HD-12-NL" }] },
  ]);
  expect(await chat.log.getByRole("group").count()).toBe(0);
});

test("a guest tracks an order, and learns nothing more of it", async () => {
  const chat = await visit();
  expect(await chat.press("Where is my order?")).toContain("order number");
  const status = await chat.say("ORD-001, daniel@example.com");
  expect(status).toContain("Order ORD-001 (one item) has shipped");
  expect(status).not.toMatch(/shoes|Daniel|\$/);
  expect(await chat.log.getByRole("link").getAttribute("href")).toContain("TRK987654321");
});

test("a guest cancels an order with the code that was mailed", async () => {
  const chat = await visit();
  expect(await chat.say("Please cancel order ORD-31102, the zip is 53703")).toContain("six-digit code");
  const mail = await mailTo("tom@example.com");
  const [code] = /\d{6}/.exec(mail.text);
  expect(mail.subject).toBe("Your code for NovaMart Support");
  expect(await chat.say(code)).toContain("I can cancel order ORD-31102");
  await chat.press("Yes");
  expect((await desk.order("ORD-31102")).status).toBe("cancelled");
  expect(await chat.bubbles("customer").nth(1).innerText()).toBe("[code removed]");
  expect(JSON.stringify([tickets, await chat.storage()])).not.toMatch(new RegExp(`\\b${code}\\b`));
});

test("a visitor talks to staff in the console, markup stays text, and a later answer is mailed", async () => {
  const markup = '<img src=x onerror="document.title=1"><b>{{ 7 }}</b> [a](javascript:alert(1))';
  const chat = await visit();
  expect(await chat.press("Talk to a person")).toContain("colleague");
  await chat.dialog.getByLabel(/e-mail address/).fill("visitor@example.org");
  expect(await chat.violations()).toEqual([]);
  await chat.dialog.getByRole("button", { name: "Save" }).click();
  await chat.shows("by e-mail if you leave");
  await chat.type(markup);
  const { id, conversationId } = await ticketWith(markup);

  const { page: staff } = await newWidget();
  await staff.goto(`${desk.url}/inbox?id=${id}${new URL(signInLink(desk.url, API_KEY, desk.clock())).hash}`);
  await staff.getByText("Left visitor@example.org").waitFor();
  await staff.getByText(markup, { exact: true }).first().waitFor();
  await staff.getByRole("textbox", { name: /reply/i }).fill(`${markup} See https://help.example/a?b=1.`);
  await staff.getByRole("button", { name: "Send reply" }).click();

  expect(await chat.bubbles("agent").innerText()).toContain(markup);
  expect(await chat.bubbles("customer").nth(1).innerText()).toBe(markup);
  expect(await chat.log.locator("img, b").count()).toBe(0);
  expect(await chat.log.getByRole("link").getAttribute("href")).toBe("https://help.example/a?b=1");
  await chat.shows("NovaMart team");
  await expect.poll(() => chatFilesIn(desk.table).get(conversationId), PATIENTLY).toHaveProperty("readUpTo");

  await chat.input.press("Escape");
  await replyAsStaff(id, "One more thing.");
  await chat.page.getByRole("button", { name: "Chat with NovaMart, 1 new" }).waitFor();
  await expect.poll(async () => (await mailTo("visitor@example.org")).text.trim(), PATIENTLY).toBe("One more thing.");
});

test("it works by keyboard, reads replies out, and links to tracking", async () => {
  const chat = await newWidget();
  const { page } = chat;
  await page.goto(await pageFor(DANIEL));
  await chat.launcher.waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await focused(chat)).toBe("Message");
  const reply = await chat.say("Where is order ORD-001?");
  expect(reply).not.toMatch(/Hi Daniel|NovaMart Support/);
  expect(await chat.log.getByRole("link").getAttribute("href")).toBe("https://www.ups.com/track?tracknum=TRK987654321");
  expect(await chat.dialog.locator("[aria-live=polite]").textContent()).toMatch(/^Automated assistant: .*ORD-001/);
  expect(await chat.violations()).toEqual([]);

  await chat.say("Can I send back the blue mugs?");
  await chat.log.getByRole("button", { name: "No", exact: true }).press("Enter");
  expect(await focused(chat)).toBe("Message");
  await page.keyboard.press("Escape");
  await expect.poll(() => focused(chat)).toBe("Chat with NovaMart");
});

test("a chat outlasts a reload and a lost connection, and a message whose answer was lost is one ticket", async () => {
  const chat = await visit();
  const { page } = chat;
  await chat.say("Is my card 4111 1111 1111 1111 safe with you?");
  expect(await chat.log.innerText()).not.toContain("4111 1111");
  const before = await chat.bubbles().allInnerTexts();
  await page.reload();
  await expect.poll(() => chat.bubbles().allInnerTexts(), PATIENTLY).toEqual(before);
  expect(await chat.storage()).not.toMatch(/card|safe/);

  let posts = 0;
  await page.route("**/chat/v1/messages", async (route) => {
    const response = await route.fetch();
    await (++posts === 1 ? route.abort() : route.fulfill({ response }));
  });
  await page.route("**/chat/v1/messages?*", (route) => route.abort());
  await page.reload();
  await chat.dialog.getByText("No connection").waitFor();
  await chat.type("I want a person, twice over");
  await expect.poll(() => posts, PATIENTLY).toBe(2);
  await replyAsStaff((await ticketWith("twice over")).id, "Written while you were away");
  await page.unrouteAll({ behavior: "wait" });
  await page.evaluate("dispatchEvent(new Event('online'))");
  await chat.shows("Written while you were away");
  expect(tickets.filter(({ body }) => body.includes("twice over"))).toHaveLength(1);
  expect(await chat.bubbles("customer").count()).toBe(2);
  expect(await chat.dialog.getByText("No connection").count()).toBe(0);
});

test("signing out, or in as another, leaves nothing of the conversation", async () => {
  const chat = await visit(MAYA);
  const { page } = chat;
  const isEmpty = async () => {
    await chat.log.getByRole("button", { name: "Talk to a person" }).waitFor();
    expect(await chat.bubbles().count()).toBe(1);
    expect(await chat.storage()).not.toContain("token");
  };
  await chat.say("Where is order ORD-27240?");
  await page.goto(await pageFor({ ...MAYA, jti: "a later page" }));
  await chat.shows(/Electric kettle/);
  await page.goto(await pageFor());
  await isEmpty();

  await chat.say("Hello");
  await chat.input.fill("Half a thought");
  await page.evaluate(`Deskhand.identify("${await identityOf(DANIEL)}")`);
  await isEmpty();
  expect(await chat.input.inputValue()).toBe("");
  expect(await chat.say("Where is order ORD-001?")).toContain("TRK987654321");

  const otherTab = await page.context().newPage();
  await otherTab.goto(await pageFor(MAYA));
  await isEmpty();
});

test("a customer attaches a photo to a claim", async () => {
  const chat = await visit(ELENA);
  const choosing = chat.page.waitForEvent("filechooser");
  await chat.dialog.getByRole("button", { name: "Attach a photo" }).click();
  await (await choosing).setFiles({ name: "vase.png", mimeType: "image/png", buffer: lampPhoto() });
  await chat.dialog.getByText("Photo attached").waitFor();
  await chat.say("The glass vase arrived broken");
  await chat.log.getByRole("img", { name: "Photo" }).waitFor();
  const { id, steps } = await ticketWith("arrived broken");
  expect(steps.communication.reply.flows).toEqual(["claim"]);
  const { attachments } = (await desk.http("GET", `/v1/tickets/${id}/attachments`)).body;
  expect(attachments).toMatchObject([{ image: "image/jpeg", url: expect.any(String) }]);
});

test("a no to 'Did this help?' offers a person, and the Overview has the score", async () => {
  const chat = await visit();
  await chat.say("What is your return policy?");
  await chat.shows(/^Source:/);
  await chat.log.getByRole("button", { name: "No, it did not help" }).click();
  expect(await chat.press("Talk to a person")).toContain("colleague");
  await chat.page.goto(`${desk.url}/overview${new URL(signInLink(desk.url, API_KEY, desk.clock())).hash}`);
  expect(await chat.page.locator(".card", { hasText: "Chats that helped" }).innerText()).toMatch(/0%\s+Of 1 rating/);
});

test("the sample's storefront signs its customers in", async () => {
  const chat = await newWidget();
  await chat.page.goto(`${desk.url}/shop`);
  await chat.page.getByRole("link", { name: "Daniel Ortiz" }).click();
  await chat.page.getByRole("heading", { name: "Your orders" }).waitFor();
  await chat.open();
  expect(await chat.say("Where is order ORD-001?")).toContain("TRK987654321");
});
