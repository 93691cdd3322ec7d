import type { ChatMessage, WidgetSettings } from "../../shared/contracts/chat.ts";
import type { Conversation, Unsent } from "../conversation.ts";
import { button, type Child, el, type Part, spoken } from "./dom.ts";
import { icon } from "./icons.ts";
import { linkTo, withLinks } from "./links.ts";

type From = ChatMessage["from"];

const REFUSALS: Record<number, string> = {
  401: "Not sent: your sign-in has run out. Please reload the page.",
  413: "Not sent: it is too large.",
  429: "Not sent: there are too many messages just now.",
};

export const refusalOf = (status: number): string => REFUSALS[status] ?? "Not sent.";

export const nameOf = (from: From, shop: string): string =>
  ({ customer: "You", deskhand: "Automated assistant", agent: `${shop} team` })[from];

function bubble(from: From, byline: Child, content: Child[], ...below: Child[]): HTMLElement {
  return el(
    "div",
    { class: `message ${from}` },
    byline,
    el("div", { class: "bubble", dir: "auto" }, ...content),
    ...below,
  );
}

function picture({ previews }: Conversation, id: string): HTMLElement {
  const preview = previews.get(id);
  if (!preview) return el("span", { class: "photo" }, icon("photo"), "Photo");
  return el("span", { class: "photo", role: "img", "aria-label": "Photo" }, preview);
}

const sources = (citations: NonNullable<ChatMessage["citations"]>): HTMLElement =>
  el(
    "div",
    { class: "sources" },
    ...citations.map(({ heading, url }) =>
      el("span", {}, icon("page"), spoken("Source: "), linkTo(url, heading) ?? heading),
    ),
  );

/** Lines that start with a dash are a list. */
const withLists = (text: string): Child[] =>
  text.split(/^((?:- .*\n?)+)/m).flatMap((piece, place) => {
    if (place % 2 === 0) return withLinks(piece);
    const items = piece.trimEnd().split("\n");
    return el("ul", {}, ...items.map((item) => el("li", {}, ...withLinks(item.slice(2)))));
  });

function stored(conversation: Conversation, message: ChatMessage, byline: Child): HTMLElement {
  const { id, from, text, at, photo, citations } = message;
  const words = from === "customer" ? [text] : withLists(text);
  const content = [photo && picture(conversation, id), ...words, citations && sources(citations)];
  const lost = photo === "not_kept" && el("p", { class: "problem" }, "The photo could not be kept.");
  const element = bubble(from, byline, content, lost);
  element.title = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return element;
}

function unsent(conversation: Conversation, message: Unsent): HTMLElement {
  const { id, text, photo, refused } = message;
  const again = button({ class: "link" }, () => conversation.sendAgain(message), "Try again");
  const problem = refused !== undefined && el("p", { class: "problem" }, `${refusalOf(refused)} `, again);
  const element = bubble(
    "customer",
    spoken("You, not sent yet: "),
    [photo && picture(conversation, id), text],
    problem,
  );
  element.classList.add("unsent");
  return element;
}

const typing = (): HTMLElement =>
  el("div", { class: "typing", role: "img", "aria-label": "Writing a reply" }, el("i"), el("i"), el("i"));

export function messageParts(conversation: Conversation, { name, welcome }: WidgetSettings): Part[] {
  const { messages, state } = conversation;
  const greeting = welcome ?? "Hi! I can help with your orders, returns and questions, or pass you to a person.";
  const byline = (from: From, before?: From): Child =>
    from === "customer" || from === before
      ? spoken(`${nameOf(from, name)}: `)
      : el("span", { class: "byline" }, nameOf(from, name));

  const parts: Part[] = [["welcome", () => bubble("deskhand", byline("deskhand"), [greeting])]];
  messages.forEach(({ pending, ...message }, place) => {
    if (!message.text && !message.photo) return;
    const before = messages[place - 1]?.from;
    parts.push([JSON.stringify([message, before]), () => stored(conversation, message, byline(message.from, before))]);
  });
  for (const each of conversation.unsent) parts.push([`${each.id} ${each.refused}`, () => unsent(conversation, each)]);
  if (!state.withStaff && messages.some(({ pending }) => pending)) parts.push(["typing", typing]);
  return parts;
}
