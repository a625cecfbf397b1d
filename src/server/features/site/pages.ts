import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { type Context, Hono } from "hono";
import { etag } from "hono/etag";
import { PREVIEW_EMAIL } from "../../../content/site/defaults.ts";
import { id } from "../../../model/fields.ts";
import { CHECKLIST_PATH, SITE_PATHS, SOCIAL_CARD_PATH } from "../../../model/paths.ts";
import type { SiteContext, SiteRenderer } from "../../../model/site.ts";
import type { ApiEnv } from "../../platform/http/api.ts";
import { CACHE_FOR_GOOD, REVALIDATE } from "../../platform/http/web-app.ts";
import { builtPath } from "../../platform/paths.ts";
import { findPicture } from "../identity/pictures.ts";
import { createCache } from "./cache.ts";
import { CHECKLIST_FILENAME, siteDocument } from "./documents.ts";
import { getSite } from "./queries.ts";

const cached = createCache<string>();

const originOf = (c: Context<ApiEnv>) => (c.var.platform.config.publicUrl ?? new URL(c.req.url)).origin;

async function page(c: Context<ApiEnv>, path: string, status: 200 | 404) {
  const { db, config } = c.var.platform;
  const site = await getSite(db);
  const context: SiteContext = {
    ...site,
    contact_email: site.contact_email ?? (config.isLocal ? PREVIEW_EMAIL : null),
    origin: originOf(c),
    year: new Date().getFullYear(),
  };
  // Only the scheme: video hosts redirect to other hosts.
  if (site.video_url) c.set("mediaSource", new URL(site.video_url).protocol);
  const html = await cached(path, context, async () => {
    const { renderPage }: SiteRenderer = await import(pathToFileURL(builtPath("web/render-site.js")).href);
    return renderPage(path, context, await readFile(builtPath("web/site/index.html"), "utf8"));
  });
  return c.html(html, status, REVALIDATE);
}

const notFoundPage = (c: Context<ApiEnv>) => page(c, "not found", 404);

const robots = (origin: string) => `User-agent: *\nDisallow: /api/\n\nSitemap: ${origin}/sitemap.xml\n`;

const sitemap = (origin: string) => `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${SITE_PATHS.map((path) => `  <url><loc>${origin}${path}</loc></url>`).join("\n")}
</urlset>
`;

/** All that a visitor can ask for. It goes last, since it answers every other address with 404. */
export const sitePages = new Hono<ApiEnv>()
  .use(etag())
  .on("GET", [...SITE_PATHS], (c) => page(c, c.req.path, 200))
  .get("/threatcaptain", (c) => c.redirect(`/services/threatcaptain${new URL(c.req.url).search}`, 301))
  .get("/robots.txt", (c) => c.text(robots(originOf(c))))
  .get("/sitemap.xml", (c) => c.body(sitemap(originOf(c)), 200, { "Content-Type": "application/xml" }))
  .get(CHECKLIST_PATH, async (c) =>
    c.body(new Uint8Array(await siteDocument(c.var.platform, "checklist")), 200, {
      ...REVALIDATE,
      "Content-Type": "application/pdf",
      "Content-Disposition": `attachment; filename="${CHECKLIST_FILENAME}"`,
    }),
  )
  .get(SOCIAL_CARD_PATH, async (c) =>
    c.body(new Uint8Array(await siteDocument(c.var.platform, "social-card")), 200, {
      ...REVALIDATE,
      "Content-Type": "image/png",
    }),
  )
  .get("/pictures/:id", async (c) => {
    const wanted = id.safeParse(c.req.param("id")).data;
    const picture = wanted && (await findPicture(c.var.platform.db, wanted));
    if (!picture) return notFoundPage(c);
    return c.body(new Uint8Array(picture.content), 200, { ...CACHE_FOR_GOOD, "Content-Type": picture.type });
  })
  .get("*", notFoundPage);
