import { type App, CfnOutput, Stack } from "aws-cdk-lib";
import { resourceNames } from "../../shared/messaging/topology.ts";
import { createOutsidePolicies, messagingSupplies } from "./access.ts";
import { keepAttachments } from "./attachments.ts";
import { createAgents } from "./bedrock/agents.ts";
import { createToolGateway } from "./bedrock/gateway.ts";
import { createGuardrail } from "./bedrock/guardrail.ts";
import { createKnowledgeBase, knowledgeSupplies } from "./bedrock/knowledge.ts";
import { createMemory } from "./bedrock/memory.ts";
import { modelSupplies } from "./bedrock/models.ts";
import { createRuntime } from "./bedrock/runtime.ts";
import { toolSupplies } from "./bedrock/tools.ts";
import { createImage } from "./compute/image.ts";
import { createCluster } from "./compute/network.ts";
import { runServices } from "./compute/services.ts";
import type { Deployment } from "./deployment.ts";
import { createFront } from "./front.ts";
import { receiveMail, sendMail } from "./mail.ts";
import { createMessaging } from "./messaging.ts";
import { createAlarms } from "./monitoring/alarms.ts";
import { createDashboard } from "./monitoring/dashboard.ts";
import { createSecrets } from "./secrets.ts";
import { createAccessLogs, createLogGroup } from "./storage.ts";

/** One shop on AWS. It names no account and looks nothing up, so it can be synthesised anywhere. */
export async function createStack(app: App, deployment: Deployment): Promise<Stack> {
  const { shop, settings, region } = deployment;
  const stack = new Stack(app, settings.prefix, { env: { region }, description: "Deskhand customer support" });

  const messaging = createMessaging(stack, resourceNames(settings.prefix));
  createOutsidePolicies(stack, messaging);
  const accessLogs = createAccessLogs(stack);
  const cluster = createCluster(stack, settings, accessLogs);
  const front = createFront(stack, deployment, cluster.vpc, accessLogs);
  const base = createKnowledgeBase(stack, deployment, accessLogs);

  const supplies = [
    front.supply,
    ...messagingSupplies(messaging, shop),
    ...createSecrets(stack, deployment),
    ...receiveMail(stack, deployment, messaging.queues.mail, accessLogs),
    ...sendMail(deployment),
    ...keepAttachments(stack, shop, accessLogs),
    ...modelSupplies(deployment),
    ...knowledgeSupplies(deployment, base),
    ...createGuardrail(stack, deployment),
    ...createMemory(stack, deployment),
    ...toolSupplies(deployment),
    ...(await createAgents(stack, deployment)),
  ];
  const image = createImage(stack, shop);
  const logGroup = createLogGroup(stack);
  const services = runServices(stack, { deployment, cluster, image, logGroup, messaging, supplies });
  front.targets.addTarget(services.gateway);
  new CfnOutput(stack, "LogGroup", { value: logGroup.logGroupName });

  createRuntime(stack, deployment, image, messaging);
  createToolGateway(stack, deployment);

  const alarms = createAlarms(stack, settings, messaging, front);
  createDashboard(stack, settings.prefix, { messaging, services, alarms });
  return stack;
}
