// node scripts/screenshot.js, after a build. Takes the README's picture: a finding of the sample, beside its page.
import { setTimeout } from "node:timers/promises";
import sharp from "sharp";
import { withSignedInPage } from "../bench/measure.js";

await withSignedInPage(async (page) => {
  /** @param {string} path */
  const get = async (path) => (await page.request.get(`/api/v1${path}`)).json();
  await page.request.post("/api/v1/sample");
  while ((await get("/sample")).status === "loading") await setTimeout(500);
  const [{ id, client_id }] = (await get("/findings?q=backups+can+be+erased")).items;

  await page.setViewportSize({ width: 1440, height: 700 });
  await page.goto(`/dashboard/clients/${client_id}?tab=findings&finding=${id}`);
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("img").first().waitFor();
  // The page's picture has to load, and scroll to its passage.
  await setTimeout(3_000);
  await sharp(await dialog.screenshot())
    .png({ palette: true })
    .toFile("docs/finding.png");
});
