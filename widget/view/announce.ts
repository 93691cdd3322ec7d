import type { Chat } from "../chat.ts";
import { el } from "./dom.ts";
import { nameOf, refusalOf } from "./messages.ts";

/** Gives a function that puts each new thing, once, in a live region. The log is none: it would read out its history. */
export function announcer(chat: Chat, shop: string): (region: HTMLElement) => void {
  let told = new Set<string>();
  return (region) => {
    const news = [
      ...chat.unseen.map(({ id, from, text }) => ({ key: id, text: `${nameOf(from, shop)}: ${text}` })),
      ...chat.conversation.unsent.flatMap(({ id, refused }) => (refused ? { key: id, text: refusalOf(refused) } : [])),
    ];
    const fresh = news.filter(({ key }) => !told.has(key));
    told = new Set(news.map(({ key }) => key));
    if (fresh.length > 0) region.replaceChildren(...fresh.map(({ text }) => el("p", {}, text)));
  };
}
