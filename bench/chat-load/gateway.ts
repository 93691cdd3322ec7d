/** The process under measurement: one gateway alone. It answers any message with its `Usage`. */
import { connect } from "../../cli/instance.ts";
import { embeddedTarget } from "../../cli/settings.ts";
import { startGateway } from "../../cli/wiring/gateway.ts";
import { createParts } from "../../cli/wiring/services.ts";
import { watchRequests } from "../speed/requests.ts";
import type { Usage } from "../speed/rig.ts";
import { benchShop } from "../speed/shop.ts";

const [endpoint = "", apiKey] = process.argv.slice(2);
process.on("disconnect", () => process.exit());

const instance = connect(await benchShop(), embeddedTarget(endpoint));
const requests: Usage["requests"] = {};
watchRequests(instance.aws, ({ operation }) => {
  requests[operation] = (requests[operation] ?? 0) + 1;
});
const url = await startGateway(instance, createParts(instance), { host: "127.0.0.1", port: 0 }, apiKey);

process.on("message", () =>
  process.send?.({ memory: process.memoryUsage.rss(), requests } satisfies Omit<Usage, "heap">),
);
process.send?.(url);
