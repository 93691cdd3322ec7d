import { CfnOutput, CfnParameter, Duration } from "aws-cdk-lib";
import type { IVpc } from "aws-cdk-lib/aws-ec2";
import {
  ApplicationLoadBalancer,
  ApplicationProtocol,
  ApplicationTargetGroup,
  ListenerAction,
  ListenerCondition,
  SslPolicy,
  TargetType,
  UnauthenticatedAction,
} from "aws-cdk-lib/aws-elasticloadbalancingv2";
import { AuthenticateCognitoAction } from "aws-cdk-lib/aws-elasticloadbalancingv2-actions";
import type { IBucket } from "aws-cdk-lib/aws-s3";
import type { Construct } from "constructs";
import { LIMITS } from "../../shared/contracts/limits.ts";
import { accept } from "./checks.ts";
import { PORT } from "./compute/image.ts";
import type { Deployment } from "./deployment.ts";
import { createSignIn, type SignIn, signOutUrl } from "./sign-in.ts";
import type { Supply } from "./supply.ts";

export interface Front {
  balancer: ApplicationLoadBalancer;
  targets: ApplicationTargetGroup;
  supply: Supply;
}

/**
 * Longer than the longest `?wait=` and than a chat stream's heartbeat, and shorter than the 72 seconds after which
 * Fastify closes a connection.
 */
const IDLE = Duration.seconds(LIMITS.waitSeconds + 5);

/** The gateway checks every request itself, so these rules only decide who is sent to sign in. */
function listen(
  { balancer, targets }: Omit<Front, "supply">,
  certificateArn: string,
  signIn: SignIn,
  open: string[],
): void {
  const next = ListenerAction.forward([targets]);
  const authenticate = (onUnauthenticatedRequest: UnauthenticatedAction): ListenerAction =>
    new AuthenticateCognitoAction({
      ...signIn,
      next,
      onUnauthenticatedRequest,
      scope: "openid email",
      sessionTimeout: Duration.hours(12),
    });
  const listener = balancer.addListener("Https", {
    protocol: ApplicationProtocol.HTTPS,
    certificates: [{ certificateArn }],
    sslPolicy: SslPolicy.RECOMMENDED_TLS,
    defaultAction: authenticate(UnauthenticatedAction.AUTHENTICATE),
  });
  const rules: [string, ListenerCondition, ListenerAction][] = [
    ["Open", ListenerCondition.pathPatterns(open), next],
    ["Key", ListenerCondition.httpHeader("Authorization", ["Bearer *"]), next],
    // A program that forgot its key gets the gateway's 401, and not a sign-in page.
    ["Api", ListenerCondition.pathPatterns(["/v1/*"]), authenticate(UnauthenticatedAction.ALLOW)],
  ];
  for (const [index, [id, condition, action]] of rules.entries())
    listener.addAction(id, { priority: index + 1, conditions: [condition], action });
}

/** HTTPS in front of the gateway. Port 80 stays shut, so that no caller can send a key in the clear. */
export function createFront(scope: Construct, { shop, settings }: Deployment, vpc: IVpc, logTo: IBucket): Front {
  const domainName = new CfnParameter(scope, "DomainName", {
    description: "The host name of the console and the API",
    allowedPattern: "^([a-z0-9-]+\\.)+[a-z0-9-]+$",
    constraintDescription: "must be a host name in small letters, such as desk.example.com",
  }).valueAsString;
  const certificateArn = new CfnParameter(scope, "CertificateArn", {
    description: "A certificate for that name, in the stack's region",
    allowedPattern: "^arn:aws:acm:[a-z0-9-]+:\\d{12}:certificate/[a-f0-9-]+$",
    constraintDescription: "must be the ARN of a certificate in AWS Certificate Manager",
  }).valueAsString;

  const balancer = new ApplicationLoadBalancer(scope, "LoadBalancer", {
    vpc,
    internetFacing: true,
    idleTimeout: IDLE,
    dropInvalidHeaderFields: true,
  });
  balancer.logAccessLogs(logTo, "LoadBalancer");
  accept(balancer, { EC23: "Helpdesks and staff reach port 443 from anywhere." });
  const targets = new ApplicationTargetGroup(scope, "Targets", {
    vpc,
    port: PORT,
    protocol: ApplicationProtocol.HTTP,
    targetType: TargetType.IP,
    healthCheck: { path: "/healthz", interval: Duration.seconds(15), healthyThresholdCount: 2 },
    deregistrationDelay: IDLE,
  });
  const signIn = createSignIn(scope, settings.prefix, domainName);
  const open = ["/hooks/*", "/healthz", ...(shop.chat ? ["/chat.js", "/chat/v1/*"] : [])];
  listen({ balancer, targets }, certificateArn, signIn, open);

  new CfnOutput(scope, "Url", { value: `https://${domainName}` });
  new CfnOutput(scope, "LoadBalancerName", { value: balancer.loadBalancerDnsName });
  const environment = {
    DESKHAND_ALB_ARN: balancer.loadBalancerArn,
    DESKHAND_COGNITO_ISSUER: signIn.userPool.userPoolProviderUrl,
    DESKHAND_COGNITO_CLIENT_ID: signIn.userPoolClient.userPoolClientId,
    DESKHAND_COGNITO_UNGROUPED: settings.ungroupedStaff,
    DESKHAND_COGNITO_SIGN_OUT_URL: signOutUrl(signIn, domainName),
    // The load balancer adds its peer to the end of X-Forwarded-For.
    ...(shop.chat && { DESKHAND_PROXY_HOPS: settings.environment.DESKHAND_PROXY_HOPS ?? "1" }),
  };
  return { balancer, targets, supply: { to: ["gateway"], environment } };
}
