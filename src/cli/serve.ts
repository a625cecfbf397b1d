import { readConfig } from "../server/platform/config.ts";
import { startServer } from "../server/server.ts";

export async function serve(): Promise<void> {
  const server = await startServer(readConfig(process.env), console.log);
  // Under `npm start`, one Ctrl-C arrives twice: from the terminal and from npm.
  await new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  await server.close();
}
