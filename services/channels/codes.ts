import { randomInt } from "node:crypto";
import { SEND_TIMEOUT_MS, Undeliverable } from "../../shared/channels/channel.ts";
import type { Handler } from "../../shared/messaging/bus.ts";
import { RetryLater } from "../../shared/support/errors.ts";
import { after } from "../../shared/support/time.ts";
import { idsOf } from "../../shared/telemetry/log.ts";
import { codesIn, codesOfConversation, codesOfMailbox, hashOf, type Issued } from "../../shared/workflow/codes.ts";
import { conversationsIn } from "../../shared/workflow/conversation.ts";
import type { CodeMail } from "../../shared/workflow/guests.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import { onDue } from "../../shared/workflow/step.ts";
import { codeMailOf } from "../../shared/workflow/ticket.ts";

export type SendCode = (mail: CodeMail & { code: string; language: string }) => Promise<void>;

/** A code cannot be sent again, since nothing keeps it. Each try makes a new one, and any of them is right. */
const MOST_TRIES = 3;
const CODES_KEPT = 15;

const sixDigits = (): string => String(randomInt(100_000, 1_000_000));

const adding = (known: Issued[], issued: Issued): Issued[] =>
  known.some(({ hash }) => hash === issued.hash) ? known : [...known, issued].slice(-CODES_KEPT);

const isOver = (tries: Issued[]): boolean => tries.length >= MOST_TRIES || tries.some(({ sent }) => sent);

/** Mails the code that a reply says has been sent. It shares the delivery queue with the reply itself. */
export function withCodes(platform: Platform, replies: Handler, send: SendCode, makeUp = sixDigits): Handler {
  const { table, clock, log } = platform;
  const codes = codesIn(platform);

  const mailer = onDue(platform, async ({ value: ticket }) => {
    const mail = codeMailOf(ticket);
    if (!mail) return;
    const now = clock().toISOString();
    const { guests = [] } = (await conversationsIn(table).get(ticket.conversationId)) ?? {};
    if (!guests.some(({ code }) => code?.id === mail.id && code.until > now)) return;

    const code = makeUp();
    const issued = { id: mail.id, hash: hashOf(mail.id, code), at: now };
    const triesIn = (all: Issued[]): Issued[] => all.filter(({ id }) => id === mail.id);
    const isUnderway = ({ at }: Issued): boolean => after(at, SEND_TIMEOUT_MS) > now;
    const key = codesOfConversation(ticket.conversationId);
    const claimed = await codes.update(key, [], (all) =>
      isOver(triesIn(all)) || triesIn(all).some(isUnderway) ? all : adding(all, issued),
    );
    if (!claimed.value.some(({ hash }) => hash === issued.hash)) {
      if (isOver(triesIn(claimed.value))) return;
      throw new RetryLater("another worker may be sending this code", SEND_TIMEOUT_MS / 1000);
    }

    await codes.update(codesOfMailbox(mail.to), [], (all) => adding(all, issued));
    await send({ ...mail, code, language: ticket.steps.router?.language ?? "en" }).catch((error: unknown) => {
      if (!(error instanceof Undeliverable)) throw error;
      log.warn({ ...idsOf(ticket), reason: error.message }, "a code could not be delivered");
    });
    const done = (all: Issued[]): Issued[] =>
      all.map((each) => (each.hash === issued.hash ? { ...each, sent: true } : each));
    await codes.update(key, [], done, claimed);
  });

  return {
    async handle(message) {
      // Neither waits for the other's retries.
      const results = await Promise.allSettled([mailer.handle(message), replies.handle(message)]);
      for (const result of results) if (result.status === "rejected") throw result.reason;
    },
  };
}
