/** The process under measurement: all of Deskhand's workers, or the relay. It answers any message with its `Usage`. */
import { fail } from "node:assert";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { connect } from "../../cli/instance.ts";
import { embeddedTarget } from "../../cli/settings.ts";
import { createParts, startWorkers } from "../../cli/wiring/services.ts";
import { SERVICES } from "../../shared/messaging/topology.ts";
import { startRelay } from "./relay.ts";
import { watchRequests } from "./requests.ts";
import type { Usage } from "./rig.ts";
import { benchShop } from "./shop.ts";

const [subject, endpoint = "", logTo] = process.argv.slice(2);
process.on("disconnect", () => process.exit());

// A notice says that some part has fallen back, and so would not be measured.
const instance = connect(await benchShop(), embeddedTarget(endpoint), { logTo, notify: fail });
const requests: Usage["requests"] = {};
watchRequests(instance.aws, ({ operation }) => {
  requests[operation] = (requests[operation] ?? 0) + 1;
});
if (subject === "relay") await startRelay(instance.aws, instance.settings.DESKHAND_CONCURRENCY);
else await startWorkers(instance, createParts(instance), SERVICES);

function usage(): Usage {
  const memory = process.memoryUsage.rss();
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
  return { memory, heap: process.memoryUsage().heapUsed, requests };
}

process.on("message", () => process.send?.(usage()));
process.send?.("ready");
