import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { createApp, createLanApp } from "./app.ts";
import { roomsOf } from "./features/runs/rooms.ts";
import { endAccessStreams } from "./features/team/access-streams.ts";
import { type Config, originOf } from "./platform/config.ts";
import { codeOf, messageOf } from "./platform/errors.ts";
import type { ApiEnv } from "./platform/http/api.ts";
import { isLoopback } from "./platform/settings.ts";
import { openToStay, workJobs } from "./work.ts";

const GRACE_MS = 5_000;

/** Longer than a phone waits between requests, so that none is sent down a line that is just being closed. */
const KEEP_ALIVE_MS = 65_000;

async function listen(app: Hono<ApiEnv>, host: string, port: number, setting: string): Promise<Server> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, getRequestListener(app.fetch));
  try {
    // A whole room may connect in the same instant.
    await once(server.listen({ port, host, backlog: 2_048 }), "listening");
    return server;
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE")
      throw new Error(`Port ${port} is in use. Stop what uses it, or set ${setting}.`);
    throw new Error(`Cannot listen on HOST ${host}, ${setting} ${port}: ${messageOf(error)}`);
  }
}

async function stop(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  const sweeper = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await closed;
  clearInterval(sweeper);
  clearTimeout(deadline);
}

const portOf = (server: Server) => (server.address() as AddressInfo).port;

/**
 * Opens the data, listens and, with `worker`, works the job queue. `say` takes what the operator needs to read.
 * With `lan`, a second listener serves the phones and the room's screen to the local network.
 */
export async function startServer(config: Config, say: (line: string) => void, { lan = false, worker = true } = {}) {
  if (!worker && !config.databaseUrl)
    throw new Error("--no-worker needs PostgreSQL (DATABASE_URL). On SQLite no other process can do the jobs.");
  const platform = await openToStay(config, say);
  const servers: Server[] = [];
  async function close(): Promise<void> {
    endAccessStreams(platform);
    await Promise.all([...servers.map(stop), roomsOf(platform).close()]);
    await platform.close();
  }
  try {
    servers.push(await listen(createApp(platform), config.host, config.port, "PORT"));
    if (lan) servers.push(await listen(createLanApp(platform), "0.0.0.0", config.lanPort, "LAN_PORT"));
  } catch (error) {
    await close();
    throw error;
  }
  const [port = 0, lanPort] = servers.map(portOf);
  // With PORT=0 the system chose one, and links have to name it.
  config.port = port;
  if (lanPort) platform.lan.listensOn("0.0.0.0", lanPort);
  else if (!config.publicUrl && !isLoopback(config.host)) platform.lan.listensOn(config.host, port);

  if (worker) await workJobs(platform).catch((error) => close().then(() => Promise.reject(error)));
  say(`Muster is ready at ${originOf(config)}`);
  if (lan)
    say(`Phones on this network join at ${platform.lan.addresses()[0] ?? "(this computer is on no network yet)"}`);
  // Asking for the rule prints the one-time link, if one is needed.
  await platform.signUpGate.ruleFor(new Headers());

  return { port, lanPort, platform, close };
}
