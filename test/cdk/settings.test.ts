import { Stack } from "aws-cdk-lib";
import { Queue } from "aws-cdk-lib/aws-sqs";
import { expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import { withGuardrail } from "../../adapters/guard/bedrock.ts";
import { EXTERNAL } from "../../build/bundle.ts";
import { defaultAgentModel } from "../../infra/cdk/bedrock/agents.ts";
import { guardrailPolicy } from "../../infra/cdk/bedrock/guardrail-policy.ts";
import { invokeModel } from "../../infra/cdk/bedrock/models.ts";
import { createApp } from "../../infra/cdk/checks.ts";
import { createImage } from "../../infra/cdk/compute/image.ts";
import { StackSettings } from "../../infra/cdk/settings.ts";
import { UserError } from "../../shared/support/errors.ts";
import { packagePath } from "../../shared/support/paths.ts";
import { readText } from "../../shared/support/text.ts";
import { startLoopback } from "../llm/loopback.ts";
import { folderWith, shopWith } from "../support/shop.ts";
import { buildStack } from "./template.ts";

const TOOL_SERVER = `toolServers: { t: { url: "https://t.example", readOnly: [a] } }
specialists: { care: { description: Care, tools: [t], bedrockAgent: {} } }`;

test.each([
  ["layot: single", 'aws.yaml:1: layot: unknown key; did you mean "layout"?'],
  ["prefix: My_Shop", "aws.yaml:1: prefix: must be 3 to 30 small letters"],
  ["prefix: paws", "which AWS reserves"],
  ["\ntasks: { min: 5 }", "aws.yaml:2: tasks.max: must be at least min"],
  ["tasks: { cpu: 256, memoryMiB: 4096 }", "from 2 to 8 times cpu"],
  ["tasks: { cpu: 1024 }", "takes cpu and memoryMiB together"],
  ["environment: { DESKHAND_MODEL_KEY: sk-1 }", "would be readable in the template"],
  ["environment: { DESKHAND_AGENTCORE_RUNTIME: true }", "is set by the stack"],
  ["environment: { DESKHAND_MODEL: openai }", "DESKHAND_MODEL_URL: is needed with DESKHAND_MODEL=openai"],
  ["environment: { DESKHAND_CONCURRENCY: lots }", "DESKHAND_CONCURRENCY"],
  ["region: sa-east-1", "no profile is known for sa-east-1"],
  ["receiveMail: true", "needs email.address in shop.yaml"],
  ["agentCoreGateway: { orders: { tools: [get_order] } }", "takes either openApi, or lambda with tools"],
  ["agentCoreGateway: { orders: { openApi: api.json } }", "api.json is not in the shop folder"],
  ["bedrockAgents: true", "no specialist in shop.yaml has bedrockAgent: {}"],
  ["bedrockAgents: true", "care uses a tool server", { "shop.yaml": `name: Shop\n${TOOL_SERVER}` }],
  ["", "policies/returns.mdx: Bedrock reads only", { "policies/returns.mdx": "# Returns\n\n30 days." }],
])("%j is refused: %s", async (settings, message, files = {}) => {
  const error = await buildStack(folderWith({ "shop.yaml": "name: Shop", "aws.yaml": settings, ...files })).catch(
    (e) => e,
  );
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(message);
});

test("the docs describe every key, and their examples are valid", async () => {
  const manual = await readText("docs/deploy.md");
  for (const key of Object.keys(StackSettings.shape)) expect(manual).toContain(`\n| \`${key}\` `);
  const examples = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(
    ([, text]) => StackSettings.safeParse(parse(text)).error,
  );
  expect(examples).toEqual([undefined, undefined]);
});

test("a finding of cdk-nag fails the synthesis", () => {
  const quiet = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  const app = createApp({ outdir: folderWith() });
  new Queue(new Stack(app, "careless"), "Queue");
  expect(() => app.synth()).toThrow(/AwsSolutions-SQS/);
});

test("the image changes with the shop's rules, and not with its place or the stack's settings", () => {
  const app = createApp({ outdir: folderWith(), context: { "aws:cdk:disable-asset-staging": true } });
  const [first, moved, changed] = [
    { "shop.yaml": "name: A" },
    { "shop.yaml": "name: A", "aws.yaml": "layout: single" },
    { "shop.yaml": "name: B" },
  ].map((files, at) => createImage(new Stack(app, `s${at}`), shopWith({}, folderWith(files))).imageTag);
  expect(moved).toBe(first);
  expect(changed).not.toBe(first);
});

test("the guard reads each denied topic as the kind that it is meant to be", async () => {
  const shop = shopWith();
  const topics = guardrailPolicy(shop).topicPolicyConfig.topicsConfig.map(({ name }) => ({ name, action: "BLOCKED" }));
  const bedrock = await startLoopback(() => ({
    body: { action: "GUARDRAIL_INTERVENED", assessments: [{ topicPolicy: { topics } }] },
  }));
  onTestFinished(bedrock.close);
  const host = { shop, env: { AWS_ENDPOINT_URL: bedrock.url, AWS_REGION: "us-east-1" }, notify: expect.unreachable };
  const guard = await withGuardrail({ check: async () => ({ kinds: [] }) }, { id: "any", version: "1" }, host);
  expect((await guard.check("Anything", "input")).kinds).toEqual(["competitor", "haggling", "legal"]);
});

test("the guardrail leaves out what shop.yaml turns off", () => {
  const policy = JSON.stringify(guardrailPolicy(shopWith({ guard: { off: ["haggling", "profanity", "sexual"] } })));
  expect(policy).not.toMatch(/Haggling|PROFANITY|INSULTS|SEXUAL/);
  expect(policy).toMatch(/VIOLENCE.*Legal threats.*CREDIT_DEBIT_CARD_NUMBER/);
});

test.each([
  ["global.anthropic.claude-haiku-5-5", "anthropic.claude-haiku-5-5", true],
  ["eu.anthropic.claude-haiku-4-5-20251001-v1:0", "anthropic.claude-haiku-4-5-20251001-v1:0", true],
  ["amazon.nova-lite-v1:0", "amazon.nova-lite-v1:0", false],
  ["zai.glm-4.7", "zai.glm-4.7", false],
])("%s runs the model %s", (id, model, isProfile) => {
  const resources = invokeModel(id)
    .filter(({ actions }) => actions.includes("bedrock:InvokeModel"))
    .flatMap((statement) => statement.resources.map((arn) => arn.replace(/^.*?:(?=[a-z-]+\/)/, "")));
  expect(resources).toEqual([...(isProfile ? [`inference-profile/${id}`] : []), `foundation-model/${model}`]);
});

test("a role may subscribe to another maker's model, and only through Bedrock", () => {
  const subscriptions = (id: string) =>
    invokeModel(id).filter(({ actions }) => actions.includes("aws-marketplace:Subscribe"));
  expect(subscriptions("global.anthropic.claude-haiku-5-5").map(({ conditions }) => conditions)).toEqual([
    { StringEquals: { "aws:CalledViaLast": "bedrock.amazonaws.com" } },
  ]);
  expect(["amazon.titan-embed-text-v2:0", "eu.amazon.nova-lite-v1:0"].flatMap(subscriptions)).toEqual([]);
});

test("an agent's default profile can be called from the stack's region", () => {
  const geographies = ["us-west-2", "eu-west-1", "ap-south-1"].map((region) => defaultAgentModel(region).split(".")[0]);
  expect(geographies).toEqual(["us", "eu", "global"]);
});

test("the image, which leaves out optional packages, has each that is not bundled", async () => {
  const { packages } = JSON.parse(await readText(packagePath("package-lock.json")));
  expect(packages[""].peerDependencies).toBeUndefined();
  expect(packages[""].optionalDependencies).toBeUndefined();
  expect(Object.keys(packages[""].dependencies)).toEqual(EXTERNAL);
});
