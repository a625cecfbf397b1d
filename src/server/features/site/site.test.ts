import sharp from "sharp";
import { expect, test } from "vitest";
import { readDocument } from "../../../engines/reading/read.ts";
import { SITE_PATHS } from "../../../model/paths.ts";
import { assets } from "../../platform/processes/assets.ts";
import { caller, fileForm, signUp } from "../../testing/account.ts";
import { plainPicture, WORDMARK } from "../../testing/pictures.ts";
import { testServer } from "../../testing/server.ts";

const htmlOf = async (server, path) => (await caller(server).open(path)).bytes.toString();
const metaOf = (html, name) => new RegExp(`<meta (?:name|property)="${name}" content="([^"]*)"`).exec(html)?.[1];

test("each public page arrives whole, with its own title, description and card, and is in the sitemap", async () => {
  const origin = "https://firm.example";
  const server = await testServer({ PUBLIC_URL: origin });
  const sitemap = await htmlOf(server, "/sitemap.xml");
  const described = new Set();

  for (const path of SITE_PATHS) {
    const html = await htmlOf(server, path);
    expect(html, path).toMatch(/<title>.*Muster.*<\/title>[\s\S]*<h1[\s\S]*<footer/);
    expect([metaOf(html, "og:url"), metaOf(html, "og:image")]).toEqual([origin + path, `${origin}/social-card.png`]);
    // A public server shows no address that the firm has not given.
    expect(html).not.toContain("mailto:");
    expect(sitemap).toContain(`<loc>${origin}${path}</loc>`);
    described.add(metaOf(html, "og:title")).add(metaOf(html, "description"));
  }
  expect(described.size).toBe(2 * SITE_PATHS.length);
  expect(await htmlOf(server, "/robots.txt")).toContain(`Sitemap: ${origin}/sitemap.xml`);
});

test("an unknown address answers 404, under the workspace's too", async () => {
  const visitor = caller(await testServer());
  const statusOf = async (path) => (await visitor.open(path)).status;

  for (const path of [
    "/nowhere",
    "/ttx/nowhere",
    "/auth/x",
    "/constructor",
    "/render-site.js",
    "/pictures/1",
    "/assets/..%2Frender-site.js",
  ])
    expect(await statusOf(path), path).toBe(404);
  for (const path of ["/contact/", "/ttx/clients/", "/ttx/project/any", "/dashboard"])
    expect(await statusOf(path), path).toBe(200);
  const { status, headers } = await visitor.open("/threatcaptain?from=mail");
  expect([status, headers.get("Location")]).toEqual([301, "/services/threatcaptain?from=mail"]);
});

test("pages are compressed and revalidated, and all that they name is compressed or cached for good", async () => {
  const visitor = caller(await testServer());
  const { headers, bytes } = await visitor.open("/");
  expect(headers.get("Content-Encoding")).toBe("gzip");
  expect((await visitor.open("/", { "If-None-Match": headers.get("ETag") })).status).toBe(304);

  const named = new Set(bytes.toString().match(/\/assets\/[^"]+/g));
  expect([...named].map((path) => path.split(".").at(-1))).toEqual(
    expect.arrayContaining(["js", "css", "woff2", "svg", "webm"]),
  );
  for (const path of named) {
    const { headers: asset, bytes } = await visitor.open(path);
    expect(asset.get("Cache-Control"), path).toContain("immutable");
    if (/\.(css|js)$/.test(path) && bytes.length > 1024) expect(asset.get("Content-Encoding"), path).toBe("gzip");
  }
  const video = [...named].find((path) => path.endsWith(".webm"));
  expect((await visitor.open(video, { Range: "bytes=0-99" })).status).toBe(206);
});

test("settings show at once, as text, and a claim can be changed or removed", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  expect(await htmlOf(server, "/")).toContain("About 70%");
  const founder = { name: "", role: "Partner", biography: "" };

  await owner.patch("/workspace", { name: "<b>$& Sons</b><!--body-->" });
  await owner.patch("/site", {
    claims: { faster_response: { figure: "", text: "" } },
    contact_email: "a&b@firm.example",
  });
  await owner.patch("/site", {
    claims: { less_damage: { figure: "Half", text: "the damage" } },
    founders: [founder, founder],
  });

  const html = await htmlOf(server, "/");
  expect(html).toContain("<title>&lt;b&gt;$&amp; Sons&lt;/b&gt;&lt;!--body--&gt;");
  for (const shown of ["mailto:a%26b@firm.example", ">Half<", ">Partner<", "2-3 hours"]) expect(html).toContain(shown);
  for (const gone of ["<b>", "70%", "Muster"]) expect(html.replace(/<link[^>]*>/g, "")).not.toContain(gone);
});

test("only a public page may load the firm's own video, and only once one is set", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const policyOf = async (path) => (await owner.open(path)).headers.get("Content-Security-Policy");
  expect(await policyOf("/")).not.toContain("http");
  for (const video_url of ["javascript:alert(1)", "loop.mp4", "https://youtu.be/x"])
    expect((await owner.send("PATCH", "/site", { video_url })).status).toBe(400);

  await owner.patch("/site", { video_url: "https://media.example/loop.mp4" });

  expect(await policyOf("/")).toContain("media-src 'self' https:");
  expect(await policyOf("/dashboard")).not.toContain("http");
  expect(await htmlOf(server, "/privacy")).toContain("media.example");
});

test("a logo and a photo are stored as fresh raster images, and a bad file leaves them as they were", async () => {
  const owner = await signUp(await testServer());
  const put = (path, content) => owner.send("PUT", path, fileForm(content));
  const shown = async ({ url }) => sharp((await owner.open(url)).bytes).metadata();
  const sideways = plainPicture(3000, 2000)
    .withExif({ IFD0: { Artist: "Private" } })
    .withMetadata({ orientation: 6 });

  const { logo } = (await put("/workspace/logo", WORDMARK)).body;
  const { founders } = (await put("/site/founders/2/photo", await sideways.jpeg().toBuffer())).body;

  expect(await shown(logo)).toMatchObject({ format: "png", width: 720, height: 120 });
  expect(founders[0].photo).toBeNull();
  expect(await shown(founders[1].photo)).toMatchObject({ format: "jpeg", width: 480, height: 600 });
  expect(await shown(founders[1].photo)).not.toHaveProperty("exif");

  const whole = await plainPicture(400, 400).png({ compressionLevel: 0 }).toBuffer();
  for (const [content, reason] of [
    ["not a picture", "PNG, JPEG"],
    ["", "PNG, JPEG"],
    [whole.subarray(0, 5_000), "damaged"],
  ])
    expect((await put("/workspace/logo", content)).body.error.message).toContain(reason);
  expect((await owner.get("/workspace")).logo).toEqual(logo);

  expect((await put("/workspace/logo", await plainPicture(64, 64).png().toBuffer())).status).toBe(200);
  expect((await owner.open(logo.url)).status).toBe(404);
  await owner.remove("/workspace/logo");
  expect((await owner.get("/site")).logo).toBeNull();
});

test("the checklist keeps to two pages, and the card to its size, under the longest name", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const name = "Żółć, Παπαδόπουλος & Ковальчук Cyber Risk Advisory and Resilience Partners, LLP";
  const firstCard = (await owner.open("/social-card.png")).bytes;
  await owner.patch("/workspace", { name });
  await owner.patch("/site", { contact_email: "enquiries@resilience-partners.example", tagline: "Word ".repeat(28) });
  await owner.send("PUT", "/workspace/logo", fileForm(await plainPicture(300, 300).png().toBuffer()));

  const { bytes } = await caller(server).open("/checklist.pdf");
  const { blocks, pages } = await readDocument({ bytes, filename: "checklist.pdf" }, { assets, ocr: "off" });

  expect(pages).toHaveLength(2);
  for (const words of ["Who decides", "45 CFR 164.404", "not legal advice"])
    expect(JSON.stringify(blocks)).toContain(words);
  expect(bytes.includes(Buffer.from(name, "utf16le").swap16().subarray(0, 20))).toBe(true);
  const card = (await owner.open("/social-card.png")).bytes;
  expect(await sharp(card).metadata()).toMatchObject({ format: "png", width: 1200, height: 630 });
  expect(card.equals(firstCard)).toBe(false);
});

test("a later workspace has a name and logo of its own, and no say in the site", async () => {
  const server = await testServer();
  const [firm, other] = [await signUp(server), await signUp(server)];

  await other.patch("/workspace", { name: "Another Firm" });
  await other.send("PUT", "/workspace/logo", fileForm(WORDMARK));

  expect(await other.get("/me")).toMatchObject({ runs_site: false, workspace: { name: "Another Firm" } });
  expect(await firm.get("/site")).toMatchObject({ name: "Muster", logo: null });
});
