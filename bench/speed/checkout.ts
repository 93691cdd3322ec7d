import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { requestsOfMix } from "./one-by-one.ts";
import type { startRig } from "./rig.ts";
import type { startStandIn } from "./stand-in.ts";

/** One version of Deskhand. It brings its own rig, since only that can stock its table and answer its prompts. */
export interface Checkout {
  startRig: typeof startRig;
  requestsOfMix: typeof requestsOfMix;
  startStandIn: typeof startStandIn;
}

export async function openCheckout(dir: string): Promise<Checkout> {
  const load = (file: string) => import(pathToFileURL(resolve(dir, "bench", "speed", file)).href);
  return { ...(await load("rig.ts")), ...(await load("one-by-one.ts")), ...(await load("stand-in.ts")) };
}
