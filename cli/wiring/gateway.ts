import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import type { Chat, ChatOptions } from "../../services/gateway/chat/index.ts";
import { createGateway, createRuntime } from "../../services/gateway/server.ts";
import type { Cognito } from "../../services/gateway/sessions.ts";
import { codeOf, messageOf, UserError } from "../../shared/support/errors.ts";
import type { Instance } from "../instance.ts";
import { sqsQueues } from "./aws.ts";
import { createHooks, readMail } from "./channels.ts";
import { acceptInto, type Parts } from "./services.ts";

export interface Address {
  host: string;
  port: number;
}

export const cannotListen = ({ host, port }: Address, error: unknown): UserError =>
  new UserError(
    codeOf(error) === "EADDRINUSE"
      ? `Port ${port} is in use. Stop what is using it, or choose another with --port.`
      : `Cannot listen on ${host}:${port}: ${messageOf(error)}`,
  );

const COGNITO_SETTINGS = ["DESKHAND_ALB_ARN", "DESKHAND_COGNITO_ISSUER", "DESKHAND_COGNITO_CLIENT_ID"];

async function cognitoSignIn({ env, settings, log }: Instance): Promise<Cognito | undefined> {
  const [albArn, issuer, clientId] = COGNITO_SETTINGS.map((name) => env[name]);
  if (!albArn && !issuer && !clientId) return undefined;
  if (!albArn || !issuer || !clientId)
    throw new UserError(
      `Sign-in with Cognito also needs ${COGNITO_SETTINGS.filter((name) => !env[name]).join(" and ")}.`,
    );
  const { createCognito } = await import("../../services/gateway/cognito.ts");
  const { DESKHAND_COGNITO_UNGROUPED: ungrouped, DESKHAND_COGNITO_SIGN_OUT_URL: signOutUrl } = settings;
  try {
    return createCognito({ albArn, issuer, clientId, ungrouped, signOutUrl }, log);
  } catch (error) {
    const setting = /user pool/i.test(messageOf(error)) ? "DESKHAND_COGNITO_ISSUER" : "DESKHAND_ALB_ARN";
    throw new UserError(`${setting}: ${messageOf(error)}`);
  }
}

/** What `up` adds to the chat's settings. */
export type LocalChat = Pick<ChatOptions, "secret" | "storefront">;

async function chatFor(instance: Instance, local: LocalChat = {}): Promise<Chat | undefined> {
  const { shop, settings } = instance;
  if (!shop.chat) return undefined;
  const { createChat } = await import("../../services/gateway/chat/index.ts");
  const secret = settings.DESKHAND_CHAT_SECRET ?? local.secret;
  return createChat(instance, shop.chat, { ...local, secret, proxies: settings.DESKHAND_PROXY_HOPS });
}

async function gatewayFor(
  instance: Instance,
  parts: Parts,
  apiKey: string,
  chat?: LocalChat,
): Promise<FastifyInstance> {
  const { settings, clock } = instance;
  return createGateway(
    {
      ...instance,
      queues: sqsQueues(instance.aws),
      commerce: await parts.commerce(),
      readMail: (raw) => readMail(instance, raw),
    },
    {
      signIn: { apiKey, intakeKey: settings.DESKHAND_INTAKE_KEY, cognito: await cognitoSignIn(instance), clock },
      hooks: await createHooks(instance, acceptInto(instance)),
      chat: await chatFor(instance, chat),
      agentCoreRuntime: settings.DESKHAND_AGENTCORE_RUNTIME,
    },
  );
}

/** Starts the HTTP gateway, and gives its address. Without a key it serves only AgentCore Runtime. */
export async function startGateway(
  instance: Instance,
  parts: Parts,
  address: Address,
  apiKey?: string,
  chat?: LocalChat,
): Promise<string> {
  const app = apiKey ? await gatewayFor(instance, parts, apiKey, chat) : createRuntime(instance);
  instance.onStop(() => app.close());
  await app.listen(address).catch((error) => Promise.reject(cannotListen(address, error)));
  return `http://${address.host}:${(app.server.address() as AddressInfo).port}`;
}
