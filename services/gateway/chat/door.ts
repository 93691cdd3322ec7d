import type { IncomingMessage, ServerResponse } from "node:http";
import type { ChatSection } from "../../../shared/shop/sections/chat.ts";
import { once } from "../../../shared/support/once.ts";
import type { Platform } from "../../../shared/workflow/platform.ts";
import { ANONYMOUS } from "../auth.ts";
import { refusal } from "../problem.ts";
import type { Caller } from "../route.ts";
import { networkOf } from "./address.ts";
import { type Counted, hourlyLimits } from "./limits.ts";
import type { Session, Tokens } from "./tokens.ts";

export interface Visitor extends Caller, Omit<Session, "exp"> {
  /** A keyed digest of their network address. */
  network: string;
  tokenEndsAt: number;
}

type Admit<Who> = (request: IncomingMessage, response: ServerResponse) => Promise<Who>;

export interface Door {
  newcomer: Admit<Caller>;
  visitor(counted: Counted): Admit<Visitor>;
  uploader: Admit<Visitor>;
}

/** A photo is held in memory while it arrives. */
const UPLOADS = { atOnce: 32, withinMs: 60_000 };

/** Who may come in. All of it is settled before a request's body is read. */
export function createDoor(platform: Platform, { limits }: ChatSection, tokens: Tokens, proxies: number): Door {
  const count = hourlyLimits(platform, limits);
  const warnOfProxy = once(() =>
    platform.log.warn("a chat request came through a proxy, and without DESKHAND_PROXY_HOPS its visitors share limits"),
  );
  let uploading = 0;

  function networkIn({ socket, headers }: IncomingMessage): string {
    if (proxies === 0 && headers["x-forwarded-for"]) warnOfProxy();
    return tokens.keyed("network", networkOf(socket.remoteAddress ?? "", headers, proxies));
  }

  async function admit(request: IncomingMessage, ...kinds: Counted[]): Promise<Visitor> {
    const network = networkIn(request);
    const { exp, ...session } = await tokens.open(request.headers.authorization);
    for (const kind of kinds) await count(kind, network);
    return { ...ANONYMOUS, ...session, network, tokenEndsAt: exp * 1000 };
  }

  return {
    newcomer: (request) => count("sessions", networkIn(request)).then(() => ANONYMOUS),
    visitor: (counted) => (request) => admit(request, counted),

    async uploader(request, response) {
      const visitor = await admit(request, "uploads", "messages");
      if (uploading >= UPLOADS.atOnce) throw refusal(429, "too many photos are arriving at once");
      if (response.closed) return visitor;
      uploading++;
      const deadline = setTimeout(() => request.complete || request.destroy(), UPLOADS.withinMs);
      response.once("close", () => {
        uploading--;
        clearTimeout(deadline);
      });
      return visitor;
    },
  };
}
