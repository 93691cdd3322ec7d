import { z } from "zod";
import { EMBEDDED_NAMES } from "../infra/local/names.ts";
import { wholeNumber } from "../shared/contracts/fields.ts";
import { describeProblem, plainErrors, problemsOf } from "../shared/contracts/problems.ts";
import { Rank } from "../shared/contracts/staff.ts";
import type { AwsTarget } from "../shared/messaging/queues.ts";
import { resourceNames } from "../shared/messaging/topology.ts";
import { UserError } from "../shared/support/errors.ts";

export const DEFAULT_PORT = 8080;

const Settings = z.object({
  DESKHAND_API_KEY: z.string().optional(),
  DESKHAND_INTAKE_KEY: z.string().optional(),
  /** An identity is a public sample of its work, against which a short one could be guessed. */
  DESKHAND_CHAT_SECRET: z.string().min(32, "must be at least 32 characters").optional(),
  DESKHAND_PROXY_HOPS: wholeNumber(0).default(0),
  /** Starts the name of every queue, and names the bus and the table. */
  DESKHAND_PREFIX: z
    .string()
    .regex(/^[a-z][a-z0-9-]{2,39}$/i, "must be 3 to 40 letters, digits or hyphens")
    .default("deskhand"),
  DESKHAND_CONCURRENCY: wholeNumber(1).default(32),
  DESKHAND_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).optional(),
  DESKHAND_AGENTCORE_RUNTIME: z.stringbool().default(false),
  /** Whether this process may load the shop folder's records at the first start. */
  DESKHAND_SEED: z.stringbool().default(true),
  /** The rank of a Cognito user who is in neither group. */
  DESKHAND_COGNITO_UNGROUPED: Rank.default("lead"),
  DESKHAND_COGNITO_SIGN_OUT_URL: z.string().optional(),
  DESKHAND_ATTACHMENTS_BUCKET: z.string().optional(),
  AWS_ENDPOINT_URL: z.url().optional(),
  AWS_REGION: z.string().optional(),
  AWS_DEFAULT_REGION: z.string().optional(),
  AWS_ACCESS_KEY_ID: z.string().optional(),
});
export type Settings = z.output<typeof Settings>;

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const parsed = Settings.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)), plainErrors);
  if (!parsed.success) throw new UserError(problemsOf(parsed.error).map(describeProblem).join("\n"));
  const { DESKHAND_API_KEY: api, DESKHAND_INTAKE_KEY: intake } = parsed.data;
  if (intake && intake === api) throw new UserError("DESKHAND_INTAKE_KEY: must differ from DESKHAND_API_KEY");
  return parsed.data;
}

/** Emulators take any credentials. Giving some keeps the SDK from searching for real ones. */
const DUMMY_CREDENTIALS = { accessKeyId: "local", secretAccessKey: "local" };

export const embeddedTarget = (endpoint: string): AwsTarget => ({
  endpoint,
  region: "us-east-1",
  credentials: DUMMY_CREDENTIALS,
  names: EMBEDDED_NAMES,
});

/** AWS itself, or the emulator at `AWS_ENDPOINT_URL`. */
export const remoteTarget = (settings: Settings): AwsTarget => ({
  endpoint: settings.AWS_ENDPOINT_URL,
  region: settings.AWS_REGION ?? settings.AWS_DEFAULT_REGION ?? "us-east-1",
  credentials: settings.AWS_ENDPOINT_URL && !settings.AWS_ACCESS_KEY_ID ? DUMMY_CREDENTIALS : undefined,
  names: resourceNames(settings.DESKHAND_PREFIX),
});

/** Mail and buckets are AWS's even where the queues are embedded. */
export function awsConfig(env: NodeJS.ProcessEnv, service: "SESV2" | "S3") {
  const { endpoint, region, credentials } = remoteTarget(readSettings(env));
  return { endpoint: env[`AWS_ENDPOINT_URL_${service}`] || endpoint, region, credentials };
}
