import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import axe from "axe-core";
import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished, vi } from "vitest";
import { parse, stringify } from "yaml";
import { SAMPLE_SHOP } from "../../shared/shop/load.ts";
import type { Ticket } from "../../shared/workflow/ticket.ts";
import { startMailpit } from "../mail/servers.ts";
import { CHAT_SECRET, identityOf } from "../support/chat.ts";
import { startDeskhand } from "../support/deskhand.ts";
import { folderWith } from "../support/shop.ts";
import { CHROMIUM } from "./chromium.ts";

const PATIENTLY = { timeout: 30_000 };

/** The sample shop, with chat on this origin and mail by SMTP. */
function sampleWithChat(origin: string, rules: object): string {
  const dir = folderWith();
  cpSync(SAMPLE_SHOP, dir, { recursive: true });
  const sample = parse(readFileSync(join(dir, "shop.yaml"), "utf8"));
  const chat = { ...sample.chat, origins: [origin], mailAfterSeconds: 1, limits: { sessions: { perAddress: 1000 } } };
  writeFileSync(
    join(dir, "shop.yaml"),
    stringify({ ...sample, chat, email: { ...sample.email, send: "smtp" }, ...rules }),
  );
  return dir;
}

/** A page with a strict policy, and with styles that would wreck a widget which they could reach. */
async function serveSite(gateway: () => string) {
  const server = createServer(({ url = "" }, response) => {
    if (url === "/style.css") {
      const wrecking = "* { font: 40px serif; letter-spacing: 4px } button, dialog { display: none !important }";
      return response.writeHead(200, { "content-type": "text/css" }).end(wrecking);
    }
    const identity = new URL(url, "http://site").searchParams.get("identity");
    const policy = `default-src 'none'; style-src 'self'; script-src ${gateway()}; connect-src ${gateway()}; require-trusted-types-for 'script'`;
    response.writeHead(200, { "content-type": "text/html", "content-security-policy": policy });
    response.end(`<!doctype html><html lang="en"><title>Shop</title>
      <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/style.css">
      <main><h1>Shop</h1></main>
      <script src="${gateway()}/chat.js" ${identity ? `data-identity="${identity}"` : ""} async></script>`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { origin: `http://localhost:${(server.address() as AddressInfo).port}`, server };
}

/** The widget on a page, as a visitor uses it. */
function widgetOn(page: Page) {
  const dialog = page.getByRole("dialog");
  const log = dialog.getByRole("log");
  const input = dialog.getByRole("textbox", { name: "Message" });
  const launcher = page.getByRole("button", { name: /^Chat with/ });
  const bubbles = (from = "message"): Locator => log.locator(`.${from} .bubble`);
  const replies = log.locator(".message:not(.customer) .bubble");

  async function answered(act: () => Promise<void>): Promise<string> {
    const before = await replies.count();
    await act();
    return replies.nth(before).innerText();
  }

  async function type(text: string): Promise<void> {
    await input.fill(text);
    await input.press("Enter");
  }

  return {
    ...{ page, dialog, log, input, launcher, bubbles, type },
    async open() {
      await launcher.or(dialog).first().waitFor();
      if (await launcher.isVisible()) await launcher.click();
    },
    /** Types a message, and gives the reply's text. */
    say: (text: string) => answered(() => type(text)),
    /** Presses a button under the messages, and gives the reply's text. */
    press: (name: string | RegExp) => answered(() => log.getByRole("button", { name, exact: true }).click()),
    /** Waits until the log shows this. */
    shows: (text: string | RegExp) => log.getByText(text).first().waitFor(),
    /** Everything that the browser has stored for the shop's site. */
    storage: () => page.evaluate<string>("JSON.stringify([localStorage, sessionStorage, document.cookie])"),
    /** What axe finds wrong with the page as it is now. */
    async violations(): Promise<string[]> {
      if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
      const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
  };
}

export type Widget = ReturnType<typeof widgetOn>;

/** Starts Deskhand, Mailpit, the shop's site and Chromium, for all of a file's tests. `rules` add to `shop.yaml`. */
export async function openStorefront(rules: object = {}) {
  const stops: (() => unknown)[] = [];
  afterAll(async () => {
    for (const stop of stops.toReversed()) await stop();
  });
  const launching = chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
  stops.push(async () => (await launching).close());
  const site = await serveSite(() => desk.url);
  stops.push(() => site.server.close().closeAllConnections());
  const mailpit = await startMailpit((stop) => stops.push(stop));
  const env = { DESKHAND_CHAT_SECRET: CHAT_SECRET, DESKHAND_SMTP_URL: mailpit.url };
  const desk = await startDeskhand(sampleWithChat(site.origin, rules), { env, chat: { storefront: true } });
  stops.push(desk.stop);
  const tickets: Ticket[] = [];
  desk.signals.on("finished", (ticket) => tickets.push(ticket));

  /** The site's address, for a visitor who is signed in with these claims, or not at all. */
  const pageFor = async (claims?: object): Promise<string> =>
    `${site.origin}/${claims ? `?identity=${await identityOf(claims)}` : ""}`;

  /** The test fails if the page throws, breaks its policy or calls a third origin. */
  async function newWidget(options: BrowserContextOptions = {}): Promise<Widget> {
    const context = await (await launching).newContext({ reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    const faults: string[] = [];
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on(
      "request",
      (request) => [site.origin, desk.url].includes(new URL(request.url()).origin) || faults.push(request.url()),
    );
    page.on("console", (line) => {
      if (line.type() === "error" && !line.text().startsWith("Failed to load resource")) faults.push(line.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return widgetOn(page);
  }

  return {
    ...{ desk, mailpit, tickets, pageFor, newWidget },
    /** A new browser on the site, with the chat open. */
    async visit(claims?: object, options?: BrowserContextOptions): Promise<Widget> {
      const widget = await newWidget(options);
      await widget.page.goto(await pageFor(claims));
      await widget.open();
      return widget;
    },
    /** The latest finished ticket that holds these words. */
    ticketWith: (words: string): Promise<Ticket> =>
      vi.waitFor(
        () => tickets.findLast(({ body }) => body.includes(words)) ?? Promise.reject(new Error(words)),
        PATIENTLY,
      ),
    /** Waits for a mail to this address, and gives the latest. */
    mailTo: (address: string) =>
      vi.waitFor(async () => {
        const found = (await mailpit.received()).findLast(({ to }) => to?.[0]?.address === address);
        return found ?? Promise.reject(new Error(`no mail to ${address}`));
      }, PATIENTLY),
  };
}
