import { type Channel, NotSent, type Outgoing } from "../../shared/channels/channel.ts";
import { type ChatFile, chatFilesIn } from "../../shared/workflow/chat.ts";
import type { Platform } from "../../shared/workflow/platform.ts";

/** Anyone can leave anyone's address, so only what a member of staff has chosen to send goes there. */
const addressFor = ({ reply, isFromStaff }: Outgoing, file: ChatFile): string | undefined =>
  reply.to.email ?? (isFromStaff ? file.address : undefined);

const wasRead = ({ writtenAt = "" }: Outgoing, { readUpTo }: ChatFile): boolean =>
  readUpTo !== undefined && readUpTo >= writtenAt;

/** The gateway shows every reply in the chat. This mails one that the visitor has not read there in time. */
export function chatChannel({ table, clock }: Platform, mailAfterSeconds: number, mail: Channel): Channel {
  const fileOf = async ({ reply }: Outgoing): Promise<ChatFile> =>
    (await chatFilesIn(table).get(reply.conversationId)) ?? {};

  return {
    async send(outgoing) {
      const file = await fileOf(outgoing).catch(() => Promise.reject(new NotSent("the chat could not be read")));
      const email = addressFor(outgoing, file);
      if (!email || wasRead(outgoing, file)) return;
      const wait = mailAfterSeconds - (clock().getTime() - new Date(outgoing.writtenAt ?? 0).getTime()) / 1000;
      if (wait > 0) throw new NotSent("the visitor may yet read it in the chat", Math.ceil(wait));
      await mail.send({ reply: { ...outgoing.reply, to: { email } } });
    },

    async wasSent(outgoing) {
      const file = await fileOf(outgoing);
      return !addressFor(outgoing, file) || wasRead(outgoing, file) || mail.wasSent(outgoing);
    },
  };
}
