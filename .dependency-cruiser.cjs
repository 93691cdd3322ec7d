/** The folders of shared/, lowest first. Each may import only those before it, so they can form no circle. */
const LAYERS = [
  "support",
  "money",
  "contracts",
  "shop",
  "telemetry",
  "guard",
  "messaging",
  "store",
  "embeddings",
  "learning",
  "knowledge",
  "products",
  "memory",
  "models",
  "mcp",
  "channels",
  "commerce",
  "findings",
  "ledger",
  "dialogue",
  "returns",
  "acts",
  "wording",
  "workflow",
];

const inShared = (folders) => `^shared/(${folders.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const OURS = "^(adapters|bench|cli|console|examples|flows|infra|services|shared|test|widget)/";

/** The import rules. Type-only imports count too. */
module.exports = {
  forbidden: [
    forbid(
      "services-never-import-each-other",
      { path: "^services/([^/]+)/" },
      { path: "^services/", pathNot: "^services/$1/" },
    ),
    forbid("a-flow-imports-only-shared", { path: "^flows/([^/]+)/" }, { path: OURS, pathNot: "^(shared|flows/$1)/" }),
    forbid("the-registry-imports-only-flows", { path: "^flows/[^/]+$" }, { path: OURS, pathNot: "^(shared|flows)/" }),
    forbid("shared-imports-only-shared", { path: "^shared/" }, { path: OURS, pathNot: "^shared/" }),
    forbid("an-adapter-imports-only-shared", { path: "^adapters/" }, { path: OURS, pathNot: "^(shared|adapters)/" }),
    forbid("only-wiring-imports-adapters", { pathNot: "^(cli/wiring|adapters|test|bench)/" }, { path: "^adapters/" }),
    forbid("only-the-cli-wires", { path: "^(services|infra/local)/" }, { path: "^cli/" }),
    forbid("product-code-imports-no-test", { path: "^(cli|services|infra)/" }, { path: "^(test|bench)/" }),
    ...LAYERS.map((layer, index) =>
      forbid(
        `shared-${layer}-imports-only-lower-layers`,
        { path: inShared([layer]) },
        { path: "^shared/", pathNot: inShared(LAYERS.slice(0, index + 1)) },
      ),
    ),
    // A folder that is missing from LAYERS would otherwise be free to import any other.
    forbid("every-shared-folder-is-a-layer", { path: "^shared/", pathNot: inShared(LAYERS) }, { path: "^shared/" }),
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
