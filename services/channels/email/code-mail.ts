import MailComposer from "nodemailer/lib/mail-composer";
import { oneLine } from "../../../shared/support/text.ts";
import { CODE_MINUTES } from "../../../shared/workflow/codes.ts";
import type { SendCode } from "../codes.ts";
import { htmlOfText } from "../text/html.ts";
import type { Transport } from "./channel.ts";

type Word = (template: "frame.code_subject" | "frame.code_mail", values: object, language: string) => string;

/**
 * The mail belongs to no thread. Whoever asked for the code may not be the mailbox's owner, so the owner's answer
 * must not land in that conversation. The subject has no code, since servers log subjects.
 */
export const codeMail =
  (from: { name: string; address: string }, transport: Transport, word: Word): SendCode =>
  async ({ to, code, orderId, language }) => {
    const text = word("frame.code_mail", { code, orderId, minutes: CODE_MINUTES }, language);
    const mail = new MailComposer({
      from,
      to: { name: "", address: to },
      subject: oneLine(word("frame.code_subject", {}, language)),
      headers: { "Auto-Submitted": "auto-generated", "X-Auto-Response-Suppress": "OOF, AutoReply" },
      text,
      html: htmlOfText(text),
    });
    await transport({ from: from.address, to }, await mail.compile().build());
  };
