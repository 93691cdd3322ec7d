import type { Transport } from "../../services/channels/email/channel.ts";
import type { Verdicts } from "../../services/channels/email/intake.ts";
import { sesReceipts } from "../../services/channels/email/ses-receive.ts";
import { mailServer, required } from "../../services/channels/settings.ts";
import { ZendeskApi } from "../../services/channels/zendesk/api.ts";
import type { Accept, Arrival, Channel, ChannelName, Hook } from "../../shared/channels/channel.ts";
import type { Handler } from "../../shared/messaging/bus.ts";
import { awsConfig } from "../settings.ts";
import type { Context } from "./context.ts";

async function mailTransport(context: Context, kind: "smtp" | "ses"): Promise<Transport> {
  if (kind === "ses") {
    const { sesTransport } = await import("../../services/channels/email/ses-send.ts");
    return sesTransport(awsConfig(context.env, "SESV2"));
  }
  const { smtpTransport } = await import("../../services/channels/email/smtp.ts");
  return smtpTransport(mailServer(context.env, "smtp", "email.send", context.clock));
}

export function zendeskApi({ env, clock }: Context, subdomain: string): ZendeskApi {
  const account = {
    url: env.DESKHAND_ZENDESK_URL || `https://${subdomain}.zendesk.com`,
    clientId: required(env, "DESKHAND_ZENDESK_CLIENT_ID", "zendesk"),
    clientSecret: required(env, "DESKHAND_ZENDESK_CLIENT_SECRET", "zendesk"),
  };
  return new ZendeskApi(account, clock);
}

/** The ways out that shop.yaml switches on. */
export async function createChannels(context: Context): Promise<Partial<Record<ChannelName, Channel>>> {
  const { email, chat, zendesk, webhook } = context.shop;
  const channels: Partial<Record<ChannelName, Channel>> = {};
  if (email?.send && email.address) {
    const { emailChannel } = await import("../../services/channels/email/channel.ts");
    channels.email = emailChannel(context, email.address, await mailTransport(context, email.send));
  }
  if (chat && channels.email) {
    const { chatChannel } = await import("../../services/channels/chat.ts");
    channels.chat = chatChannel(context, chat.mailAfterSeconds, channels.email);
  }
  if (zendesk) {
    const { zendeskChannel } = await import("../../services/channels/zendesk/channel.ts");
    channels.zendesk = zendeskChannel(zendeskApi(context, zendesk.subdomain));
  }
  if (webhook) {
    const { webhookChannel } = await import("../../services/channels/webhook.ts");
    const secret = required(context.env, "DESKHAND_WEBHOOK_SECRET", "webhook");
    channels.webhook = webhookChannel(webhook.url, secret, context.clock);
  }
  return channels;
}

/** The delivery queue also carries guests' codes, where the shop sends them. */
export async function alsoMailingCodes(context: Context, replies: Handler): Promise<Handler> {
  const { name, email, guests } = context.shop;
  if (!guests.codes || !email?.send || !email.address) return replies;
  const { withCodes } = await import("../../services/channels/codes.ts");
  const { codeMail } = await import("../../services/channels/email/code-mail.ts");
  const { loadTemplates } = await import("../../services/communication/templates.ts");
  const transport = await mailTransport(context, email.send);
  const send = codeMail({ name, address: email.address }, transport, await loadTemplates(context.shop));
  return withCodes(context, replies, send);
}

/** What answers at `POST /hooks/NAME`. */
export async function createHooks(context: Context, accept: Accept): Promise<Record<string, Hook>> {
  const { zendesk } = context.shop;
  if (!zendesk) return {};
  const { zendeskHook } = await import("../../services/channels/zendesk/hook.ts");
  const secret = required(context.env, "DESKHAND_ZENDESK_WEBHOOK_SECRET", "zendesk");
  return { zendesk: zendeskHook(context, zendeskApi(context, zendesk.subdomain), secret, accept) };
}

export async function readMail(context: Context, raw: Buffer, verdicts?: Verdicts): Promise<Arrival> {
  const intake = await import("../../services/channels/email/intake.ts");
  return intake.readMail(context, raw, verdicts);
}

/** Starts watching the mailbox, if shop.yaml names one, and gives the handler of the `mail` queue. */
export async function startMailIntake(context: Context, accept: Accept): Promise<Handler> {
  const take = async (raw: Buffer, verdicts?: Verdicts) => accept(await readMail(context, raw, verdicts));
  if (context.shop.email?.receive === "imap") {
    const server = mailServer(context.env, "imap", "email.receive", context.clock);
    const { watchMailbox } = await import("../../services/channels/email/imap.ts");
    context.onStop(watchMailbox({ server, take, log: context.log, notify: context.notify }));
  }
  return sesReceipts(awsConfig(context.env, "S3"), take);
}
