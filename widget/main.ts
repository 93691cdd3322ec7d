import type { WidgetSettings } from "../shared/contracts/chat.ts";
import { Chat } from "./chat.ts";
import { createWindow } from "./view/window.ts";

/** The gateway wraps this script in a function that is given them. */
declare const SETTINGS: WidgetSettings;

declare global {
  interface Window {
    Deskhand?: {
      open(): void;
      close(): void;
      /** Says who is signed in now. Nothing means nobody. */
      identify(identity?: string | null): void;
    };
  }
}

function start({ src, dataset }: HTMLScriptElement): void {
  const chat = new Chat(new URL("chat/v1/", src));
  const { host, open, close } = createWindow(chat, SETTINGS, dataset.theme);
  const show = (): void => document.body.append(host);

  function identify(identity?: string | null): void {
    chat.identify(identity || undefined);
    if (host.isConnected) return;
    if (document.body) show();
    else addEventListener("DOMContentLoaded", show);
  }

  window.Deskhand = { open, close, identify };
  if (dataset.identifyLater === undefined) identify(dataset.identity);
}

if (!window.Deskhand && document.currentScript instanceof HTMLScriptElement) start(document.currentScript);
