import { beforeAll, describe, expect, test, vi } from "vitest";
import { guestId } from "../../shared/commerce/guests.ts";
import { openRecords } from "../../shared/commerce/records.ts";
import { CHAT_LIMITS } from "../../shared/contracts/chat-limits.ts";
import { MEMORY_NAMESPACES } from "../../shared/memory/namespaces.ts";
import { QUEUE_NAMES, QUEUES, SERVICES } from "../../shared/messaging/topology.ts";
import { modelSettings } from "../../shared/models/settings.ts";
import { SAMPLE_SHOP } from "../../shared/shop/load.ts";
import { readText } from "../../shared/support/text.ts";
import { METRICS } from "../../shared/telemetry/metric-names.ts";
import { grantsIn, synthesise, type Template } from "./template.ts";

let stack: Template;
beforeAll(async () => {
  stack = await synthesise(SAMPLE_SHOP);
});

const queueArn = (name: string) => `arn:aws:sqs:us-east-1:000000000000:deskhand-${name}`;
const nameIn = (grant: string) => grant.replace(/ .*:deskhand-/, " ");

describe("messaging", () => {
  test.each(QUEUE_NAMES.filter((name) => QUEUES[name].events.length > 0))(
    "only its own rule may put events in the %s queue and its dead letters",
    (name) => {
      const rule = stack.one("Events::Rule", ({ Name }) => Name === `deskhand-to-${name}`);
      const [queue, deadLetters] = [queueArn(name), queueArn(`${name}-dlq`)];
      expect(rule.Targets).toMatchObject([{ Arn: queue, DeadLetterConfig: { Arn: deadLetters } }]);
      const statements = stack.all("SQS::QueuePolicy").flatMap(({ PolicyDocument }) => PolicyDocument.Statement);
      for (const arn of [queue, deadLetters]) {
        expect(statements.filter(({ Effect, Resource }) => Effect === "Allow" && Resource === arn)).toMatchObject([
          {
            Principal: { Service: "events.amazonaws.com" },
            Condition: { ArnEquals: { "aws:SourceArn": expect.stringContaining(`rule/${rule.Name}`) } },
          },
        ]);
      }
    },
  );

  test("queues are encrypted, and the table is encrypted, backed up and kept", () => {
    expect(stack.all("SQS::Queue").filter((queue) => queue.SqsManagedSseEnabled)).toHaveLength(QUEUE_NAMES.length * 2);
    expect(stack.one("DynamoDB::Table")).toMatchObject({
      DeletionPolicy: "Retain",
      DeletionProtectionEnabled: true,
      SSESpecification: { SSEEnabled: true },
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
      TimeToLiveSpecification: { AttributeName: "expiresAt", Enabled: true },
    });
  });

  test("a producer can send tickets and read replies, and nothing else", () => {
    const { PolicyDocument } = stack.one("IAM::ManagedPolicy", ({ id }) => id.startsWith("Producer"));
    expect(grantsIn(PolicyDocument).map(nameIn).sort()).toEqual([
      "sqs:ChangeMessageVisibility outbound",
      "sqs:DeleteMessage outbound",
      "sqs:GetQueueAttributes outbound",
      "sqs:GetQueueUrl outbound",
      "sqs:GetQueueUrl tickets",
      "sqs:ReceiveMessage outbound",
      "sqs:SendMessage tickets",
    ]);
  });
});

describe("services", () => {
  test("each runs alone, under a role of its own, and only the gateway has the keys", () => {
    const tasks = SERVICES.map(stack.task);
    expect(tasks.map(({ command }) => command)).toEqual(SERVICES.map((service) => ["run", service]));
    expect(new Set(tasks.map(({ definition }) => definition.TaskRoleArn)).size).toBe(SERVICES.length);
    expect(tasks.flatMap(({ secrets }) => secrets)).toEqual(stack.task("gateway").secrets);
    expect(stack.task("gateway").secrets).toEqual(["DESKHAND_API_KEY", "DESKHAND_INTAKE_KEY", "DESKHAND_CHAT_SECRET"]);
  });

  test.each([
    ["ledger", ["refund", "communication"]],
    ["reference", ["refund", "communication"]],
    ["allowance", ["refund"]],
    ["order", ["refund", "gateway"]],
    ["controls", ["gateway"]],
    ["staff", ["gateway"]],
    ["sign-out", ["gateway"]],
    ["chat", ["gateway"]],
    ["chat-key", ["gateway"]],
    ["chat-count", ["communication"]],
  ])("an item of the kind %s can be written only by %s", (kind, services) => {
    const reaches = (grant: string) => {
      const [action = "", , key = "*"] = grant.split(" ");
      return (
        /^dynamodb:(Put|Update|Delete|BatchWrite)Item$/.test(action) && `${kind}#1`.startsWith(key.replace("*", ""))
      );
    };
    expect(SERVICES.filter((service) => stack.task(service).grants.some(reaches))).toEqual(services);
  });

  test("the only item that a service may delete is a guest", async () => {
    const deleted = vi.fn();
    await openRecords({ table: { delete: deleted } }).customers.delete(guestId("jo@example.org"));
    const statements = stack.all("IAM::Policy").flatMap(({ PolicyDocument }) => PolicyDocument.Statement);
    const deleting = statements.filter(({ Action }) => [Action].flat().includes("dynamodb:DeleteItem"));
    expect(deleting.map(({ Condition }) => Condition)).toEqual([
      {
        "ForAllValues:StringLike": { "dynamodb:LeadingKeys": [deleted.mock.lastCall[0].replace(/(?<=guest-).*/, "*")] },
      },
    ]);
  });

  test("a worker scales out and in on its own queues", () => {
    const scalingOf = (service: string) =>
      stack
        .all("CloudWatch::Alarm")
        .filter(({ id }) => id.startsWith(`Services${service}`))
        .map(({ Metrics }) => Metrics.flatMap(({ MetricStat }) => MetricStat?.Metric.Dimensions[0].Value ?? []).join());
    expect(scalingOf("refund")).toEqual(["deskhand-refund", "deskhand-refund"]);
    expect(scalingOf("channels")).toEqual(Array(2).fill("deskhand-delivery,deskhand-mail"));
  });

  test("only keys, hooks, the chat and the health check get past sign-in, and only over HTTPS", () => {
    const actionsOf = (actions) =>
      actions.map((each) => each.AuthenticateCognitoConfig?.OnUnauthenticatedRequest ?? each.Type);
    const listener = stack.one("ElasticLoadBalancingV2::Listener");
    expect([listener.Protocol, actionsOf(listener.DefaultActions)]).toEqual(["HTTPS", ["authenticate", "forward"]]);
    const rules = stack.all("ElasticLoadBalancingV2::ListenerRule").sort((a, b) => a.Priority - b.Priority);
    expect(
      rules.map(({ Conditions: [when], Actions }) => [
        when.PathPatternConfig ?? when.HttpHeaderConfig,
        actionsOf(Actions),
      ]),
    ).toEqual([
      [{ Values: ["/hooks/*", "/healthz", "/chat.js", "/chat/v1/*"] }, ["forward"]],
      [{ HttpHeaderName: "Authorization", Values: ["Bearer *"] }, ["forward"]],
      [{ Values: ["/v1/*"] }, ["allow", "forward"]],
    ]);
    expect(stack.one("Cognito::UserPool").AdminCreateUserConfig.AllowAdminCreateUserOnly).toBe(true);
    const { UserPoolClientId } = listener.DefaultActions[0].AuthenticateCognitoConfig;
    expect(stack.task("gateway").environment).toMatchObject({
      DESKHAND_PROXY_HOPS: "1",
      DESKHAND_ALB_ARN: listener.LoadBalancerArn,
      DESKHAND_COGNITO_ISSUER: expect.stringContaining(stack.one("Cognito::UserPool").id),
      DESKHAND_COGNITO_CLIENT_ID: UserPoolClientId,
    });
  });
});

test("a chat's stream outlasts a lost heartbeat at the load balancer", () => {
  const { LoadBalancerAttributes: attributes } = stack.one("ElasticLoadBalancingV2::LoadBalancer");
  const idle = attributes.find(({ Key }) => Key === "idle_timeout.timeout_seconds").Value;
  expect(Number(idle)).toBeGreaterThan(2 * CHAT_LIMITS.heartbeatSeconds);
});

test("staff have two groups, those in neither stay leads, and a sign-out ends at an allowed address", () => {
  expect(stack.all("Cognito::UserPoolGroup").map(({ GroupName }) => GroupName)).toEqual(["agents", "leads"]);
  const { environment } = stack.task("gateway");
  expect(environment.DESKHAND_COGNITO_UNGROUPED).toBe("lead");
  const client = stack.one("Cognito::UserPoolClient");
  expect(Object.fromEntries(new URL(environment.DESKHAND_COGNITO_SIGN_OUT_URL).searchParams)).toEqual({
    client_id: client.id,
    logout_uri: client.LogoutURLs[0],
  });
});

test("attachments expire in a private bucket, which the ways in write and only the gateway reads", () => {
  const bucket = stack.one(
    "S3::Bucket",
    ({ id }) => id === stack.task("gateway").environment.DESKHAND_ATTACHMENTS_BUCKET,
  );
  expect(bucket).toMatchObject({
    LifecycleConfiguration: { Rules: [{ ExpirationInDays: 90, Status: "Enabled" }] },
    PublicAccessBlockConfiguration: { BlockPublicPolicy: true, RestrictPublicBuckets: true },
  });
  const grants = SERVICES.flatMap((service) =>
    stack
      .task(service)
      .grants.flatMap((grant) => (grant.includes(bucket.id) ? `${service} ${grant.split(" ")[0]}` : [])),
  );
  expect(grants.sort()).toEqual([
    "channels s3:PutObject",
    "gateway s3:GetObject",
    "gateway s3:ListBucket",
    "gateway s3:PutObject",
  ]);
});

describe("Bedrock", () => {
  test("the guardrail is of the Standard tier, and is used at a numbered version", () => {
    const guardrail = stack.one("Bedrock::Guardrail");
    const { ContentPolicyConfig: content, TopicPolicyConfig: topics } = guardrail;
    expect(guardrail.CrossRegionConfig.GuardrailProfileArn).toMatch(/guardrail-profile\/us\.guardrail\.v1:0$/);
    expect([content.ContentFiltersTierConfig, topics.TopicsTierConfig]).toEqual(
      Array(2).fill({ TierName: "STANDARD" }),
    );
    expect(content.FiltersConfig.map((each) => `${each.Type} ${each.InputStrength} ${each.OutputStrength}`)).toEqual([
      "SEXUAL HIGH HIGH",
      "VIOLENCE HIGH HIGH",
      "HATE HIGH HIGH",
      "INSULTS MEDIUM MEDIUM",
      "MISCONDUCT MEDIUM MEDIUM",
      "PROMPT_ATTACK HIGH NONE",
    ]);
    expect(guardrail.WordPolicyConfig.ManagedWordListsConfig).toEqual([{ Type: "PROFANITY" }]);
    expect(
      guardrail.SensitiveInformationPolicyConfig.PiiEntitiesConfig.map((each) => `${each.Type} ${each.Action}`),
    ).toEqual([
      "CREDIT_DEBIT_CARD_NUMBER BLOCK",
      "US_SOCIAL_SECURITY_NUMBER BLOCK",
      "EMAIL ANONYMIZE",
      "PHONE ANONYMIZE",
    ]);
    expect(modelSettings(stack.task("router").environment).DESKHAND_GUARDRAIL_VERSION).toBe("1");
  });

  test("one knowledge base serves every policy folder, and is ingested before the policy service starts", () => {
    const bases = modelSettings(stack.task("policy").environment).DESKHAND_KNOWLEDGE_BASES;
    const { id } = stack.one("Bedrock::KnowledgeBase");
    expect(Object.entries(bases)).toMatchObject(
      ["help", "membership", "orders", "returns", "shipping", "warranty"].map((folder) => [folder, { id, folder }]),
    );
    const source = stack.one("Bedrock::DataSource");
    expect(source.DataSourceConfiguration.S3Configuration.InclusionPrefixes).toEqual(["policies/"]);
    const job = stack.one("Custom::Ingestion", ({ dataSourceId }) => dataSourceId === source.id);
    expect(job.DependsOn).toContain(stack.one("Custom::CDKBucketDeployment").id);
    expect(stack.one("ECS::Service", ({ ServiceName }) => ServiceName === "policy").DependsOn).toContain(job.id);
  });

  test("the memory keeps events for seven days, and its records where Deskhand looks", () => {
    expect(stack.one("BedrockAgentCore::Memory")).toMatchObject({
      EventExpiryDuration: 7,
      MemoryStrategies: [
        { SummaryMemoryStrategy: { Namespaces: [MEMORY_NAMESPACES.summaries] } },
        { SemanticMemoryStrategy: { Namespaces: [MEMORY_NAMESPACES.facts] } },
        { UserPreferenceMemoryStrategy: { Namespaces: [MEMORY_NAMESPACES.preferences] } },
      ],
    });
  });

  test.each(["BedrockAgentCore::Runtime", "BedrockAgentCore::Gateway", "Bedrock::Agent", "SES::ReceiptRule"])(
    "%s is off by default",
    (type) => expect(stack.all(type)).toEqual([]),
  );
});

describe("monitoring", () => {
  test("the dashboard shows every metric, split in every way that it is written", () => {
    const body = stack.one("CloudWatch::Dashboard").DashboardBody.replaceAll("\\", "");
    for (const [name, { by }] of Object.entries(METRICS)) {
      if (by.length === 0) expect(body).toContain(`"Deskhand","${name}","Deployment","deskhand"`);
      for (const dimension of by)
        expect(body).toContain(`{Deskhand,Deployment,${dimension}} MetricName="${name}" Deployment="deskhand"`);
    }
  });

  test("each dead-letter queue has an alarm, and each alarm tells someone and has its section in the docs", async () => {
    const manual = await readText("docs/operations.md");
    const alarms = stack.all("CloudWatch::Alarm").filter(({ AlarmName }) => AlarmName);
    for (const { AlarmActions, AlarmDescription } of alarms) {
      expect(AlarmActions).toEqual([stack.one("SNS::Topic").id]);
      expect(manual).toContain(`\n### ${AlarmDescription.split("docs/operations.md#")[1]}\n`);
    }
    const watched = alarms.map(({ Dimensions }) => Dimensions?.[0].Value);
    expect(watched).toEqual(expect.arrayContaining(QUEUE_NAMES.map((name) => `deskhand-${name}-dlq`)));
  });
});
