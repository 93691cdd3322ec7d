import { gzipSync } from "node:zlib";
import type { FastifyInstance } from "fastify";
import type { WidgetSettings } from "../../../shared/contracts/chat.ts";
import type { ChatSection } from "../../../shared/shop/sections/chat.ts";
import { digest } from "../../../shared/support/ids.ts";
import { packagePath } from "../../../shared/support/paths.ts";
import { readText } from "../../../shared/support/text.ts";
import { type FileKeeper, keepsFiles } from "../../../shared/workflow/attachments.ts";
import { refusal } from "../problem.ts";

const HEADERS = {
  "content-type": "text/javascript; charset=utf-8",
  "cache-control": "public, max-age=300",
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "cross-origin",
  "access-control-allow-origin": "*",
  vary: "accept-encoding",
};

export function widgetSettings(keeper: FileKeeper, { colour, welcome, suggestions }: ChatSection): WidgetSettings {
  const { name, exchanges } = keeper.shop;
  const usual = ["Where is my order?", "Return an item", ...(exchanges ? ["Exchange an item"] : [])];
  return { name, colour, welcome, suggestions: suggestions ?? usual, takesPhotos: keepsFiles(keeper) };
}

/** The widget with the shop's settings in it, so that a page on which nobody chats makes one request. */
export async function serveScript(app: FastifyInstance, settings: WidgetSettings): Promise<void> {
  const built = await readText(packagePath("dist", "widget", "chat.js")).catch(() => undefined);
  const script = `((SETTINGS)=>{${built}\n})(${JSON.stringify(settings)});\n`;
  const [etag, gzipped] = [`W/"${digest(script)}"`, gzipSync(script)];

  app.get("/chat.js", async ({ headers }, reply) => {
    if (!built) throw refusal(503, 'The widget is not built. Run "npm run build".');
    reply.headers({ ...HEADERS, etag });
    if (headers["if-none-match"] === etag) return reply.code(304).send();
    if (!/\bgzip\b/.test(headers["accept-encoding"] ?? "")) return reply.send(script);
    return reply.header("content-encoding", "gzip").send(gzipped);
  });
}
