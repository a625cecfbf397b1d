import { button, expect, expectUsable, field, test } from "./fixtures.ts";

const palette = (page) => page.getByRole("dialog", { name: "Search" });
const hit = (page, name) => palette(page).getByRole("option", { name });

test("the top bar searches the workspace, and each kind of hit opens its record", async ({ page, owner }) => {
  const project = await owner.addProject({ name: "Révision 100%" });
  await owner.analyze(await owner.addDocument(project));
  await owner.create("/exercises", { title: "Night drill" });
  await owner.create("/actions", { title: "Buy a safe", client_id: project.client_id });
  await page.goto("/dashboard");

  await field(page, "Search the workspace").fill("offline");
  await expect(hit(page, /No offline backups/)).toHaveAttribute("aria-selected", "true");
  await expectUsable(page, "[role=dialog]");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("heading", { name: "No offline backups" })).toBeVisible();
  await page.keyboard.press("Escape");

  for (const [q, name, opened] of [
    ["LARKFIELD", /^Larkfield/, page.getByRole("heading", { name: "Larkfield Family Clinic", level: 1 })],
    ["revision 0%", /^Révision/, page.getByRole("heading", { name: "Révision 100%", level: 1 })],
    ["register", /^register.csv/, page.locator("li[aria-current]", { hasText: "register.csv" })],
    ["drill", /^Night drill/, page.getByRole("heading", { name: "Night drill", level: 1 })],
    ["clinic safe", /^Buy a safe/, button(page.getByRole("dialog", { name: "Action" }), "Delete Buy a safe")],
  ]) {
    await page.keyboard.press("ControlOrMeta+k");
    await field(palette(page), "Search for").fill(q);
    await hit(page, name).click();
    await expect(opened).toBeVisible();
  }
});

test("the keyboard alone reaches every hit, and a phone the page of all results", async ({ page, owner }) => {
  const { id: client_id } = await owner.addClient();
  for (let number = 1; number <= 11; number++) await owner.create("/findings", { title: `Port ${number}`, client_id });
  await page.goto("/dashboard");

  await page.getByRole("link", { name: "Settings" }).focus();
  await page.keyboard.press("ControlOrMeta+k");
  await page.keyboard.type("nowhere");
  await expect(palette(page).getByText("Nothing matches")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("link", { name: "Settings" })).toBeFocused();

  await page.keyboard.press("ControlOrMeta+k");
  await page.keyboard.type("port");
  await expect(hit(page, /^Port 11/)).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("heading", { name: "Port 10" })).toBeVisible();

  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/dashboard");
  await button(page, "Search").click();
  await field(palette(page), "Search for").fill("port");
  await hit(page, "Show all results").click();
  await expect(page.getByRole("link", { name: /^Port/ })).toHaveCount(10);
  await page.getByRole("link", { name: "More findings" }).click();
  await expect(page.getByRole("link", { name: /^Port/ })).toHaveCount(11);
  await expectUsable(page);
});
