import type { WidgetSettings } from "../../shared/contracts/chat.ts";
import type { Chat } from "../chat.ts";
import { inkOn } from "../colour.ts";
import { slotIn } from "../saved.ts";
import { announcer } from "./announce.ts";
import { createComposer } from "./composer.ts";
import { button, el, filling } from "./dom.ts";
import { icon } from "./icons.ts";
import { messageParts } from "./messages.ts";
import { prompter } from "./prompts.ts";
import css from "./style.css?inline";

export interface ChatWindow {
  host: HTMLElement;
  open(): void;
  close(): void;
}

/** The window fills such a screen. style.css has the same query. */
const SMALL = matchMedia("(max-width: 480px), (max-height: 480px)");
const TOUCH = matchMedia("(pointer: coarse)");
const NEAR_END_PX = 80;

/** A sheet that a script builds needs no `style-src` on the shop's page. */
function createShadow({ colour }: WidgetSettings, theme: string | undefined): ShadowRoot {
  const host = document.createElement("deskhand-chat");
  if (theme) host.dataset.theme = theme;
  const shadow = host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`${css} .root { --brand: ${colour}; --on-brand: ${inkOn(colour)} }`);
  shadow.adoptedStyleSheets = [sheet];
  // The page's own shortcuts cannot tell that a field in here has the focus.
  for (const type of ["keydown", "keyup", "keypress"]) host.addEventListener(type, (event) => event.stopPropagation());
  return shadow;
}

export function createWindow(chat: Chat, settings: WidgetSettings, theme?: string): ChatWindow {
  const title = `Chat with ${settings.name}`;
  const wasOpen = slotIn<true>(() => sessionStorage, "deskhand-chat open");
  const shadow = createShadow(settings, theme);

  const badge = el("span", { class: "badge" });
  const launcher = button({ class: "launcher", "aria-haspopup": "dialog" }, open, icon("chat"), badge);
  const subtitle = el("p");
  const restart = button(
    { class: "plain" },
    () => confirm("End this chat, and clear it from this browser?") && chat.end(),
    "End chat",
  );
  const header = el(
    "div",
    { class: "header" },
    el("span", { class: "mark", "aria-hidden": "true" }, [...settings.name][0]),
    el("div", {}, el("h2", {}, settings.name), subtitle),
    restart,
    button({ class: "round", "aria-label": "Close the chat" }, close, icon("down")),
  );
  const log = el("div", { class: "log", role: "log", "aria-live": "off", "aria-label": "Messages", tabindex: "0" });
  const offline = el("p", { class: "offline", role: "status" });
  const composer = createComposer(settings.takesPhotos, (draft) => chat.conversation.send(draft));
  // A modal dialog silences what is outside it, and a closed one what is inside.
  const liveRegion = (): HTMLElement => el("div", { class: "spoken", "aria-live": "polite" });
  const [inside, outside] = [liveRegion(), liveRegion()];
  const dialog = el("dialog", { "aria-label": title }, header, log, offline, composer.form, inside);
  shadow.append(el("div", { class: "root", lang: "en" }, launcher, dialog, outside));

  const [fill, promptsFor, announce] = [filling(log), prompter(settings.suggestions), announcer(chat, settings.name)];
  const toEnd = (): void => log.scrollTo(0, log.scrollHeight);
  /** On a touch screen, focus in the field would bring the keyboard up over the answer. */
  const focus = (): void => (TOUCH.matches ? log : composer.input).focus();

  /** The parts on show belong to an earlier conversation, whatever their keys. */
  let isStale = false;

  function render(): void {
    const { conversation } = chat;
    const hadFocus = shadow.activeElement;
    const follows = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PX || conversation.unsent.length > 0;
    if (isStale) fill([]);
    isStale = false;
    fill([...messageParts(conversation, settings), ...promptsFor(conversation)]);
    subtitle.textContent = conversation.state.withStaff ? "With our team" : "Automated assistant";
    restart.hidden = !conversation.token;
    const trouble = conversation.isOffline ? "No connection. Trying again…" : "";
    if (offline.textContent !== trouble) offline.textContent = trouble;
    if (follows) toEnd();
    if (hadFocus && (!hadFocus.isConnected || (hadFocus === restart && restart.hidden))) focus();

    announce(dialog.open ? inside : outside);
    if (dialog.open && !document.hidden) chat.markSeen();
    const { length } = chat.unseen;
    badge.textContent = length > 0 ? String(length) : "";
    launcher.setAttribute("aria-label", length > 0 ? `${title}, ${length} new` : title);
    launcher.hidden = dialog.open;
  }

  function open(): void {
    if (dialog.open || !shadow.isConnected) return;
    if (SMALL.matches) dialog.showModal();
    else dialog.show();
    wasOpen.set(true);
    render();
    toEnd();
    focus();
  }

  function close(): void {
    dialog.close();
  }

  dialog.addEventListener("keydown", ({ key, isComposing }) => key === "Escape" && !isComposing && close());
  dialog.addEventListener("close", () => {
    wasOpen.set(undefined);
    render();
    launcher.focus();
  });
  chat.onChange = render;
  chat.onReset = () => {
    composer.clear();
    for (const region of [inside, outside]) region.replaceChildren();
    isStale = true;
  };
  // It stays open from page to page, but takes neither the focus nor a phone's whole screen unasked.
  dialog.open = wasOpen.get() === true && !SMALL.matches;
  return { host: shadow.host as HTMLElement, open, close };
}
