import { createHmac, randomBytes } from "node:crypto";
import { EncryptJWT, errors, jwtDecrypt, jwtVerify } from "jose";
import { z } from "zod";
import { Sender } from "../../../shared/contracts/ticket.ts";
import { Collection } from "../../../shared/store/collection.ts";
import { DAY } from "../../../shared/support/time.ts";
import type { Platform } from "../../../shared/workflow/platform.ts";
import { refusal } from "../problem.ts";

const Session = z.object({ conversationId: z.string(), customer: Sender.optional(), exp: z.number() });
export type Session = z.output<typeof Session>;

export interface Tokens {
  /** A token for a new conversation. */
  issue(identity: string | undefined): Promise<string>;
  open(authorization: string | undefined): Promise<Session>;
  /** A digest that nobody outside the gateway can make, or try guesses against. */
  keyed(...parts: string[]): string;
}

/** It speaks for a customer whom the shop may have signed out since, so it is short. */
const SIGNED_IN_MS = DAY;

/** Made once and shared through the table. The public sees what it seals, so it must not come from a guessable key. */
async function rootKey({ table }: Platform): Promise<string> {
  const made = randomBytes(32).toString("hex");
  return (await new Collection<string>(table, { name: "chat-key" }).update("root", "", (key) => key || made)).value;
}

function causeOf(error: unknown): string {
  if (error instanceof errors.JWTExpired) return "has expired";
  if (error instanceof errors.JWTClaimValidationFailed) return `needs a valid "${error.claim}"`;
  return "is not an HS256 JWT that is signed with DESKHAND_CHAT_SECRET";
}

async function customerIn(identity: string, secret: string | undefined, currentDate: Date): Promise<Sender> {
  if (!secret) throw refusal(401, "cannot be checked, since DESKHAND_CHAT_SECRET is not set", "identity");
  const rules = { algorithms: ["HS256"], requiredClaims: ["exp"], currentDate };
  const { payload } = await jwtVerify(identity, Buffer.from(secret), rules).catch((error: unknown) =>
    Promise.reject(refusal(401, causeOf(error), "identity")),
  );
  const customer = Sender.safeParse({ id: payload.sub, email: payload.email }).data;
  if (!customer) throw refusal(401, 'needs a customer\'s id as "sub", or their address as "email"', "identity");
  return customer;
}

/** A token is sealed, and holds all of its session, so a visitor who writes nothing leaves nothing to erase. */
export async function createTokens(platform: Platform, secret: string | undefined): Promise<Tokens> {
  const { shop, clock } = platform;
  const root = await rootKey(platform);
  const derive = (...parts: string[]): Buffer => createHmac("sha256", root).update(JSON.stringify(parts)).digest();
  // A new secret ends the sessions that the old one opened.
  const sealing = derive("token", secret ?? "");

  return {
    async issue(identity) {
      const now = clock();
      const customer = identity ? await customerIn(identity, secret, now) : undefined;
      return new EncryptJWT({ conversationId: `chat-${randomBytes(16).toString("hex")}`, customer })
        .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
        .setExpirationTime(new Date(now.getTime() + (customer ? SIGNED_IN_MS : shop.conversations.keepDays * DAY)))
        .encrypt(sealing);
    },

    async open(authorization = "") {
      const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? "";
      const rules = {
        keyManagementAlgorithms: ["dir"],
        contentEncryptionAlgorithms: ["A256GCM"],
        currentDate: clock(),
      };
      const opened = await jwtDecrypt(token, sealing, rules).catch(() => undefined);
      if (!opened) throw refusal(401, "needs a current token from POST /chat/v1/sessions", "authorization");
      return Session.parse(opened.payload);
    },

    keyed: (...parts) => derive(...parts).toString("hex", 0, 12),
  };
}
