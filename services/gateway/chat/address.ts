import type { IncomingHttpHeaders } from "node:http";
import ipaddr from "ipaddr.js";

/** A home is commonly given a /56, and can use any address in it. */
const IPV6_PREFIX_BYTES = 7;

const withoutPort = (text: string): string =>
  /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/.exec(text)?.slice(1).join("") ?? text;

/**
 * The network that a request comes from. Each of `proxies` has added its own peer to the end of `X-Forwarded-For`,
 * and whatever stands before those is the client's word.
 */
export function networkOf(peer: string, headers: IncomingHttpHeaders, proxies: number): string {
  const forwarded = proxies > 0 ? String(headers["x-forwarded-for"] ?? "").split(",") : [];
  const found = [withoutPort(forwarded.at(-proxies)?.trim() ?? ""), peer].find((text) => ipaddr.isValid(text));
  if (!found) return "unknown";
  const address = ipaddr.process(found);
  return address.kind() === "ipv4" ? address.toString() : address.toByteArray().slice(0, IPV6_PREFIX_BYTES).join(":");
}
