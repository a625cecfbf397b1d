import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context } from "hono";
import ipaddr from "ipaddr.js";
import type { ApiEnv } from "./api.ts";

/** The address that a rate limit counts against. */
export function callerAddress(c: Context<ApiEnv>): string {
  const peer = getConnInfo(c).remote.address ?? "";
  const { trustedProxies } = c.var.platform.config;
  // Each proxy appends the address that called it. Whatever stands before those, the caller may have made up.
  const forwarded = trustedProxies > 0 ? c.req.header("X-Forwarded-For")?.split(",").at(-trustedProxies) : undefined;
  return networkOf(forwarded ? withoutPort(forwarded.trim()) : peer) ?? peer;
}

const withoutPort = (address: string) => address.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");

/** One IPv6 subscriber has a whole /64 to choose addresses from. */
function networkOf(text: string): string | undefined {
  if (!ipaddr.isValid(text)) return undefined;
  const address = ipaddr.process(text);
  return address.kind() === "ipv4" ? String(address) : String(ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`));
}
