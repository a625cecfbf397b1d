import { readFile } from "node:fs/promises";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { builtPath } from "../paths.ts";

/** The built React app. Its own router decides which page a path is. */
export function webApp() {
  return new Hono()
    .use(compress())
    .get(
      "/assets/*",
      async (c, next) => {
        await next();
        // An asset's name holds a hash of its content.
        if (c.res.ok) c.header("Cache-Control", "public, max-age=31536000, immutable");
      },
      serveStatic({ root: builtPath("web") }),
      (c) => c.text("Not found", 404),
    )
    .get("*", async (c) =>
      c.html(await readFile(builtPath("web/index.html"), "utf8"), 200, { "Cache-Control": "no-cache" }),
    );
}
