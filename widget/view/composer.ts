import { CHAT_LIMITS } from "../../shared/contracts/chat-limits.ts";
import type { Draft } from "../conversation.ts";
import { type Photo, preparePhoto } from "../photo.ts";
import { button, el } from "./dom.ts";
import { icon } from "./icons.ts";

export interface Composer {
  form: HTMLFormElement;
  input: HTMLTextAreaElement;
  clear(): void;
}

export function createComposer(takesPhotos: boolean, send: (draft: Draft) => void): Composer {
  const input = el("textarea", {
    rows: "1",
    dir: "auto",
    placeholder: "Write a message…",
    "aria-label": "Message",
    maxlength: String(CHAT_LIMITS.textChars),
    enterkeyhint: "send",
  });
  const picker = el("input", { type: "file", accept: "image/*", hidden: "" });
  const attach = button({ class: "round", "aria-label": "Attach a photo" }, () => picker.click(), icon("photo"));
  const submit = el("button", { class: "round send", "aria-label": "Send" }, icon("send"));
  const tray = el("div", { class: "tray", role: "status" });
  const row = el("div", { class: "row" }, takesPhotos && attach, takesPhotos && picker, input, submit);
  const form = el("form", { class: "composer" }, tray, row);
  let photo: Photo | undefined;

  function fit(): void {
    input.style.height = "auto";
    if (input.value) input.style.height = `${input.scrollHeight}px`;
    submit.classList.toggle("ready", input.value.trim() !== "" || photo !== undefined);
  }

  function hold(held?: Photo): void {
    photo = held;
    tray.replaceChildren();
    const drop = (): void => {
      hold();
      input.focus();
    };
    const remove = button({ class: "round", "aria-label": "Remove the photo" }, drop, icon("close"));
    if (held) tray.append(held.preview, el("span", {}, "Photo attached. Tell us what happened."), remove);
    fit();
  }

  function clear(): void {
    input.value = "";
    hold();
  }

  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const prepared = await preparePhoto(file).catch(() => undefined);
    picker.value = "";
    hold(prepared);
    if (!prepared) tray.append(el("p", { class: "problem" }, "That file could not be read as a photo."));
    input.focus();
  });
  input.addEventListener("input", fit);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const draft = { text: input.value.trim(), photo };
    if (!draft.text && !photo) return;
    clear();
    send(draft);
  });
  return { form, input, clear };
}
