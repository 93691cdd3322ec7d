import { readFile } from "node:fs/promises";
import type { Arrival } from "../../shared/channels/channel.ts";
import { messageOf, UserError } from "../../shared/support/errors.ts";
import { parseTicket } from "../../shared/workflow/intake.ts";
import { shopOf } from "../connect.ts";
import { describeOutcome, paint } from "../print.ts";
import { type Answered, startTrial } from "../trial.ts";
import { readMail } from "../wiring/channels.ts";

export interface AskOptions {
  shop?: string;
  customer?: string;
  json?: boolean;
  eml?: string;
}

export const arrivalOf = (body: string, customer: string | undefined, conversationId?: string): Arrival => ({
  input: parseTicket({
    body,
    conversationId,
    customer: customer && { [customer.includes("@") ? "email" : "id"]: customer },
  }),
});

/** The reply goes to standard output, and what is said about it to standard error. */
export function printAnswer({ reply, ticket }: Answered, json: boolean | undefined): void {
  console.log(json ? JSON.stringify(reply, null, 2) : reply.text);
  const note = ticket.dryRun ? " · dry run: nothing was changed" : "";
  if (!json) console.error(paint("dim", `\n${describeOutcome(reply)}${note}`));
}

export async function ask(text: string | undefined, options: AskOptions): Promise<void> {
  if (!text === !options.eml) throw new UserError("Give either the text of a message or --eml FILE.");
  const source = options.eml
    ? await readFile(options.eml).catch((error) => Promise.reject(new UserError(messageOf(error))))
    : arrivalOf(text ?? "", options.customer);
  const trial = await startTrial(await shopOf(options), { oneMessage: true });
  try {
    printAnswer(await trial.answer("input" in source ? source : await readMail(trial, source)), options.json);
  } finally {
    await trial.stop();
  }
}
