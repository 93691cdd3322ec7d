import { type Child, el, spoken } from "./dom.ts";

/** A sentence's own punctuation is no part of the address that it ends in. */
const ADDRESS = /(\bhttps?:\/\/[^\s<>"]*[^\s<>".,;:!?)'])/;

function webAddress(text = ""): URL | undefined {
  try {
    const url = new URL(text);
    return /^https?:$/.test(url.protocol) && !url.username ? url : undefined;
  } catch {
    return undefined;
  }
}

/** A link, if the address is one on the web. Without words of its own it shows the site that it leads to. */
export function linkTo(address: string | undefined, words?: string): HTMLElement | undefined {
  const url = webAddress(address);
  if (!url) return undefined;
  const rest = url.pathname.replace(/^\/$/, "");
  const shown = words ?? url.host.replace(/^www\./, "") + (rest.length > 16 ? `${rest.slice(0, 15)}…` : rest);
  const attributes = { href: url.href, target: "_blank", rel: "noopener noreferrer" };
  return el("a", attributes, shown, spoken(" (opens in a new tab)"));
}

export const withLinks = (text: string): Child[] =>
  text.split(ADDRESS).map((piece, place) => (place % 2 === 1 && linkTo(piece)) || piece);
