import { Browser } from "bedrock-agentcore/browser";
import type { Page } from "playwright-core";
import { z } from "zod";
import { isListed, requireListed } from "./hosts.ts";
import { defineTool, type Tool, ToolFailure } from "./tool.ts";

const SESSION_SECONDS = 120;
const PAGE_MS = 15_000;

/** Playwright's own routing does not see redirects. The DevTools protocol pauses on every hop. */
async function keepTo(hosts: string[], page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  devtools.on("Fetch.requestPaused", ({ requestId, request }) => {
    const answered = isListed(request.url, hosts)
      ? devtools.send("Fetch.continueRequest", { requestId })
      : devtools.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
    // The page may have closed meanwhile.
    answered.catch(() => undefined);
  });
  await devtools.send("Fetch.enable");
}

async function render(page: Page, url: string, hosts: string[]): Promise<string> {
  await keepTo(hosts, page);
  const response = await page.goto(url, { waitUntil: "networkidle", timeout: PAGE_MS });
  if (!response?.ok()) throw new ToolFailure(`the page answered HTTP ${response?.status()}`);
  const text = await page.innerText("body", { timeout: PAGE_MS });
  requireListed(page.url(), hosts);
  return text;
}

/** Reads a page in an AgentCore browser, where its scripts run. It cannot click or type, so it changes nothing. */
export async function browserTool(hosts: string[], env: NodeJS.ProcessEnv): Promise<Tool> {
  const { chromium } = await import("playwright-core");
  const description = `Reads a web page on ${hosts.join(", ")} after running its scripts.`;

  return defineTool({ name: "browser", description, input: { url: z.string() } }, async ({ url }) => {
    requireListed(url, hosts);
    const remote = new Browser({ region: env.AWS_REGION });
    await remote.startSession({ timeout: SESSION_SECONDS });
    try {
      const { url: socket, headers } = await remote.generateWebSocketUrl();
      const browser = await chromium.connectOverCDP(socket, { headers, timeout: PAGE_MS });
      const page = await (browser.contexts()[0] ?? browser).newPage();
      return await render(page, url, hosts).finally(() => browser.close());
    } finally {
      await remote.stopSession().catch(() => undefined);
    }
  });
}
