import { readFile } from "node:fs/promises";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { WORKSPACE_PATHS } from "../../../model/paths.ts";
import { builtPath } from "../paths.ts";

/** For an address that changes whenever its content does. */
export const CACHE_FOR_GOOD = { "Cache-Control": "public, max-age=31536000, immutable" };
export const REVALIDATE = { "Cache-Control": "no-cache" };

/** The built assets, and the workspace's one page, whose own router takes over from there. */
export function webApp() {
  return new Hono()
    .get(
      "/assets/*",
      async (c, next) => {
        await next();
        if (c.res.ok) c.header("Cache-Control", CACHE_FOR_GOOD["Cache-Control"]);
      },
      serveStatic({ root: builtPath("web") }),
      (c) => c.text("Not found", 404),
    )
    .on("GET", [...WORKSPACE_PATHS], async (c) =>
      c.html(await readFile(builtPath("web/index.html"), "utf8"), 200, REVALIDATE),
    );
}
