// The least that a signed-in list can cost: Better Auth's session check and one indexed query, on Muster's own data.
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { openPlatform, readConfig } from "../dist/bench-parts.js";

const { auth, db } = await openPlatform(readConfig(process.env), () => {});
const { id: workspaceId } = await db.selectFrom("organization").select("id").executeTakeFirstOrThrow();
const page = db
  .selectFrom("clients")
  .select(["id", "name", "industry", "status", "created_at"])
  .where("workspace_id", "=", workspaceId)
  .orderBy("created_at", "desc")
  .limit(50);

const app = new Hono().get("/", async (c) =>
  (await auth.api.getSession({ headers: c.req.raw.headers }))
    ? c.json({ items: await page.execute() })
    : c.body(null, 401),
);
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => console.log(`http://127.0.0.1:${port}`));
