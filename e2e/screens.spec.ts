import { example } from "../src/server/testing/account.ts";
import { issueFile } from "../src/server/testing/issuing.ts";
import { button, expect, expectUsable, test } from "./fixtures.ts";

async function visit(page, path) {
  await page.goto(path);
  await expect(page.getByRole("heading").first()).toBeVisible();
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
  await expectUsable(page);
}

for (const width of [390, 1440]) {
  test(`every screen passes axe and fits ${width} px`, async ({ page, owner }) => {
    test.slow();
    const project = await owner.addProject({ client_name: `Clinic ${"W".repeat(80)}` });
    await owner.analyze(
      await owner.addDocument(project, `${"long-name".repeat(12)}.pdf`, example("penetration-test.pdf")),
    );
    for (const name of ["risk-register.xlsx", "response-plan.pdf"])
      await owner.analyze(await owner.addDocument(project, name, example(name)));
    const findings = await owner.findingsIn(project);
    const reviews = ["page", "row"].map((place) => findings.find(({ evidence }) => evidence[place]).id);
    const { id } = await owner.create("/exercises", {
      title: "The Monday outage",
      client_id: project.client_id,
      status: "scheduled",
      objectives: ["Decide fast"],
      steps: [{ title: "The note", description: "Who is called?" }],
      finding_ids: [findings[0].id],
    });
    const client = `/clients/${project.client_id}`;
    await owner.patch(client, { people: [{ name: "W".repeat(80) }] });
    await owner.patch(`${client}/questionnaire`, { answers: { mfa: { answer: "yes", note: "W".repeat(200) } } });
    const imported = { external_id: "W".repeat(80), client_id: project.client_id, gaps: [{ text: "No backups" }] };
    const reports = [
      await owner.create(`${client}/estimates`, {}),
      await owner.create("/reports/threatcaptain", imported),
    ];
    const issued = await issueFile(owner, { id: project.client_id }, "msel");
    await owner.send("POST", `${client}/scip/draft`, {});
    const long = { title: "W".repeat(300), owner: "W".repeat(80), due: "2020-01-01" };
    const action = await owner.create("/actions", { client_id: project.client_id, ...long });
    const clientTabs = ["overview", "profile", "questionnaire", "findings", "controls", "impact", "scip", "reports"];
    await page.setViewportSize({ width, height: 900 });

    for (const path of [
      "/dashboard",
      "/dashboard/clients/new",
      "/dashboard/exercises",
      ...["", "?tab=scenario", "?tab=steps", "?tab=pack"].map((tab) => `/dashboard/exercises/${id}${tab}`),
      "/dashboard/search?q=clinic",
      "/ttx/clients",
      ...clientTabs.map((tab) => `/ttx${client}?tab=${tab}`),
      ...["insurance", "investments"].map((view) => `/ttx${client}?tab=impact&impact=${view}`),
      `/ttx${client}?tab=scip&action=${action.id}`,
      `/ttx${client}/budget`,
      "/dashboard/actions",
      "/dashboard/reports",
      ...reports.map((report) => `/dashboard/reports/${report.id}`),
      `/dashboard/reports/issued/${issued.id}`,
      "/ttx/projects",
      ...["", "?tab=findings", "?tab=plan"].map((tab) => `/ttx/project/${project.id}${tab}`),
      ...reviews.map((finding) => `/ttx/project/${project.id}?tab=findings&finding=${finding}`),
      "/dashboard/controls",
      "/dashboard/inbox",
      ...["", "?tab=team", "?tab=keys", "?tab=audit"].map((tab) => `/dashboard/settings${tab}`),
      "/dashboard/account",
    ]) {
      await visit(page, path);
    }
    await page.context().clearCookies();
    for (const path of [
      "/auth/login",
      "/auth/forgot-password",
      "/auth/reset-password#token=x",
      "/auth/confirm#token=x",
      "/auth/invitation",
      "/questionnaire",
      "/shared",
    ])
      await visit(page, path);
  });
}

test("on a phone the sidebar is a drawer that closes after a choice", async ({ page, owner: _ }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/dashboard");
  const link = page.getByRole("link", { name: "TTX Clients" });

  await button(page, "Open menu").click();
  await link.click();

  await expect(page).toHaveURL("/ttx/clients");
  await expect(link).toBeHidden();
});
