import { defineConfig } from "vitest/config";

/** Suites that need a download, an outside program or an account. Each has its own folder and npm script. */
const optional = ["models", "aws", "mail", "browser", "package", "shopify-schema", "live"];

/** These mock a module or register something for the whole process, so each needs a process of its own. */
const needIsolation = ["test/telemetry/**/*.test.ts", "test/cdk/ingest.test.ts"];

/** These start an endpoint in a process of its own, or run for long. `npm test` leaves them to `npm run test:slow`. */
const slow = [
  "test/simulation/simulation.test.ts",
  "test/bounds/large-orders.test.ts",
  "test/dialogue/consent.test.ts",
  "test/{chat,cli,console,doctor,faults,fixtures,pipeline}/**/*.test.ts",
];

const offline = {
  AWS_ACCESS_KEY_ID: "test",
  AWS_SECRET_ACCESS_KEY: "test",
  AWS_REGION: "us-east-1",
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
  // The CDK's built-in template checker takes seconds to load, so only .ci/cdk runs it. cdk-nag stays on.
  CDK_VALIDATION: "false",
  // The commands that tests start spend a tenth of their time collecting garbage without this.
  NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --max-semi-space-size=64`.trim(),
  DESKHAND_MODEL: "none",
  DESKHAND_EMBEDDINGS: "none",
  OTEL_EXPORTER_OTLP_ENDPOINT: "",
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: "",
};

const quick = { env: offline, testTimeout: 90_000, hookTimeout: 90_000 };

/** Loading the modules and the classifiers again for each file would double the time. */
const sharing = { isolate: false, setupFiles: "test/support/restore.ts", ...quick };

export default defineConfig({
  test: {
    // Vitest would keep a core free, which on two cores is half of them. These tests often wait on other processes.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "default",
          include: ["test/**/*.test.ts"],
          exclude: [...optional.map((name) => `test/${name}/**`), ...needIsolation, ...slow],
          ...sharing,
        },
      },
      { test: { name: "slow", include: slow, ...sharing } },
      { test: { name: "isolated", include: needIsolation, ...quick } },
      ...optional.map((name) => ({
        test: {
          name,
          include: [`test/${name}/**/*.test.ts`],
          env: name === "live" ? {} : offline,
          ...(name === "aws" && { globalSetup: "test/aws/emulators.ts", fileParallelism: false }),
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      })),
    ],
  },
});
