import type { FastifyInstance } from "fastify";
import type { ChatSection } from "../../../shared/shop/sections/chat.ts";
import type { FileKeeper } from "../../../shared/workflow/attachments.ts";
import type { Route } from "../route.ts";
import { createDoor } from "./door.ts";
import { watchNews } from "./news.ts";
import { allowOrigins } from "./origins.ts";
import { chatRoutes } from "./routes.ts";
import { serveScript, widgetSettings } from "./script.ts";
import { createSeats } from "./seats.ts";
import { createTokens } from "./tokens.ts";

export interface ChatOptions {
  /** What the shop signs its customers' identities with. */
  secret?: string;
  /** How many proxies stand between a visitor and the gateway. */
  proxies: number;
  /** Serves a page on which anyone can be any of the shop's customers, so it is for the sample shop alone. */
  storefront?: boolean;
}

export interface Chat {
  routes: Route[];
  /** Adds what is no route of the API: the widget, and the rules for other origins. */
  mount(app: FastifyInstance): Promise<void>;
}

export async function createChat(keeper: FileKeeper, chat: ChatSection, options: ChatOptions): Promise<Chat> {
  const { secret, proxies, storefront = false } = options;
  const tokens = await createTokens(keeper, secret);
  const door = createDoor(keeper, chat, tokens, proxies);
  const seats = createSeats(keeper, chat.limits.streams);
  const news = watchNews(keeper);

  return {
    routes: chatRoutes(keeper, { chat, tokens, door, seats, news }),
    async mount(app) {
      allowOrigins(app, chat.origins, storefront);
      await serveScript(app, widgetSettings(keeper, chat));
      if (storefront) (await import("./storefront.ts")).serveStorefront(app, keeper, secret);
      app.addHook("preClose", async () => {
        news.close();
        await seats.close();
      });
    },
  };
}
