import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "./fixtures.ts";

test("markup that found its way into a page runs nothing, and the tests would notice it", async ({
  context,
  violations,
}) => {
  const page = await context.newPage();
  for (const path of ["/", "/auth/login", "/join"]) {
    await page.goto(path);
    await page.evaluate(() => {
      const planted = `<script>window.ran = true</script><img src="data:," onerror="window.ran = true">`;
      document.body.append(document.createRange().createContextualFragment(planted));
    });

    await expect.poll(() => violations.length, path).toBe(2);
    expect(await page.evaluate(() => window.ran), path).toBeUndefined();
    violations.length = 0;
  }
});

test("a page of another site can neither write, nor lead to a download, with the user's cookie", async ({
  context,
  server,
  owner,
}) => {
  // Another port of the same host, to which even a strict cookie would be sent.
  const other = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(`<a href="${server.url}/api/v1/findings/export">Prize</a>`),
  );
  await once(other.listen(0, "127.0.0.1"), "listening");
  const page = await context.newPage();
  await page.goto(`http://127.0.0.1:${other.address().port}`);
  other.close();
  const statusAfter = async (act) => (await Promise.all([page.waitForResponse("**/api/**"), act()]))[0].status();

  await page.evaluate(
    (url) => fetch(url, { method: "POST", mode: "no-cors", credentials: "include" }).catch(() => {}),
    `${server.url}/api/auth/revoke-sessions`,
  );
  expect(await statusAfter(() => page.getByRole("link").click())).toBe(403);

  expect((await owner.send("GET", "/me")).status).toBe(200);
});
