import { CfnOutput } from "aws-cdk-lib";
import { Secret } from "aws-cdk-lib/aws-secretsmanager";
import type { Construct } from "constructs";
import { oauthSettings } from "../../services/channels/email/grants.ts";
import type { Service } from "../../shared/messaging/topology.ts";
import { accept } from "./checks.ts";
import type { Deployment } from "./deployment.ts";
import type { Supply } from "./supply.ts";

export const COMMERCE_SERVICES: Service[] = ["router", "inventory", "refund", "gateway"];
const LANGUAGE_SERVICES: Service[] = ["router", "policy", "specialist", "communication"];

/** The secret variables that the shop's connections call for, each with the services that read it. */
function neededBy({ shop, settings, environment }: Deployment): [variable: string, readers: Service[]][] {
  const needed: [string, Service[]][] = [];
  const need = (when: unknown, readers: Service[], ...variables: (string | undefined)[]): void => {
    for (const variable of variables) if (when && variable) needed.push([variable, readers]);
  };
  const fixedToken = settings.secrets.includes("DESKHAND_SHOPIFY_ACCESS_TOKEN");
  need(shop.email?.send === "smtp", ["channels"], "DESKHAND_SMTP_URL");
  need(shop.email?.receive === "imap", ["channels"], "DESKHAND_IMAP_URL");
  // The tenant is no secret, and may be in the environment already.
  const oauth = oauthSettings(environment).filter((variable) => !environment[variable]);
  need(shop.email?.send === "smtp" || shop.email?.receive === "imap", ["channels"], ...oauth);
  need(shop.webhook, ["channels"], "DESKHAND_WEBHOOK_SECRET");
  need(shop.zendesk, ["channels", "gateway"], "DESKHAND_ZENDESK_CLIENT_ID", "DESKHAND_ZENDESK_CLIENT_SECRET");
  need(shop.zendesk, ["gateway"], "DESKHAND_ZENDESK_WEBHOOK_SECRET");
  need(shop.shopify && fixedToken, COMMERCE_SERVICES, "DESKHAND_SHOPIFY_ACCESS_TOKEN");
  need(shop.shopify && !fixedToken, COMMERCE_SERVICES, "DESKHAND_SHOPIFY_CLIENT_ID", "DESKHAND_SHOPIFY_CLIENT_SECRET");
  need(shop.commerce, COMMERCE_SERVICES, shop.commerce?.tokenEnv);
  for (const { tokenEnv } of Object.values(shop.toolServers)) need(true, ["specialist"], tokenEnv);
  need(settings.secrets.includes("DESKHAND_MODEL_KEY"), LANGUAGE_SERVICES, "DESKHAND_MODEL_KEY");
  return needed;
}

/** One secret for each value, so that a role can be given just its own. */
export const secretName = ({ settings }: Deployment, variable: string): string => `${settings.prefix}/${variable}`;

export const targetKeyName = (deployment: Deployment, target: string): string =>
  secretName(deployment, `${target.toUpperCase()}_TARGET_KEY`);

/** The stack only reads these. The shop makes them before it deploys. */
export function secretsToCreate(deployment: Deployment): string[] {
  const variables = neededBy(deployment).map(([variable]) => secretName(deployment, variable));
  const targets = Object.entries(deployment.settings.agentCoreGateway).filter(([, target]) => "openApi" in target);
  return [...new Set(variables), ...targets.map(([name]) => targetKeyName(deployment, name))];
}

function generateKey(scope: Construct, id: string, description: string): Secret {
  const generateSecretString = { passwordLength: 48, excludePunctuation: true };
  const secret = new Secret(scope, id, { description, generateSecretString });
  accept(secret, { SMG4: "Callers outside the stack hold this key, so only the shop can rotate it." });
  new CfnOutput(scope, `${id}Secret`, { value: secret.secretArn });
  return secret;
}

export function createSecrets(scope: Construct, deployment: Deployment): Supply[] {
  const keys = {
    DESKHAND_API_KEY: generateKey(scope, "ApiKey", "Deskhand's bearer key for every route"),
    DESKHAND_INTAKE_KEY: generateKey(scope, "IntakeKey", "Deskhand's bearer key for posting tickets"),
    ...(deployment.shop.chat && {
      DESKHAND_CHAT_SECRET: generateKey(scope, "Chat", "What the shop signs its customers' chat identities with"),
    }),
  };
  const connections = neededBy(deployment).map(([variable, to], index) => ({
    to,
    secrets: { [variable]: Secret.fromSecretNameV2(scope, `Secret${index}`, secretName(deployment, variable)) },
  }));
  return [{ to: ["gateway"], secrets: keys }, ...connections];
}
