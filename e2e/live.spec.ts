import { button, expect, expectUsable, field, fill, signedIn, test, withServer } from "./fixtures.ts";
import { currentOf, moveTo, PHONE } from "./live-run.ts";

const PEOPLE = [
  ["Pat", "Owner"],
  ["Sam", "Bookkeeper"],
  ["Lee", "IT provider"],
];

const heading = (page, name) => page.getByRole("heading", { name, exact: true });

/** The console, as a colleague's phone would show it too. */
async function expectUsableConsole(page) {
  const size = page.viewportSize();
  await expectUsable(page);
  await page.setViewportSize(PHONE.viewport);
  await expectUsable(page);
  await page.setViewportSize(size);
}

async function openRun(page, owner, choice) {
  const client = await owner.addClient({ revenue: 5_000_000, insurance: { limit: 100_000, retention: 5_000 } });
  const { id } = await owner.create("/exercises", { title: "Drill", client_id: client.id });
  const story = { threat: "ransomware", plot: "ransomware-monday", minutes: 60, seed: 1 };
  const exercise = (await owner.send("POST", `/exercises/${id}/generate`, story)).body;
  await page.goto(`${owner.url}/dashboard/exercises/${id}`);
  await button(page, "Run").click();
  await page.getByRole("menuitem", { name: choice }).click();
  const [room] = await Promise.all([page.waitForEvent("popup"), button(page, "Open Room’s Screen").click()]);
  return { exercise, room };
}

test("a whole branching exercise, with a console, a screen and three phones, through a reload and a kill", async ({
  page,
  browser,
}) => {
  test.setTimeout(240_000);
  await withServer({}, async (server) => {
    const restart = () => server.start({ PUBLIC_URL: server.url });
    const owner = { ...(await signedIn(server, page)), url: server.url };
    await server.stop();
    await restart();
    const { exercise, room } = await openRun(page, owner, "Run It Live");
    const [, first, decision, , branch, twist, ransom, report, hotwash] = exercise.steps;

    const link = await page.getByLabel(/^Link to Join/).inputValue();
    await expect(room.getByRole("img", { name: `QR code for ${link}` })).toBeVisible();
    const phones = [];
    for (const [name, role] of PEOPLE) {
      const phone = await (await browser.newContext(PHONE)).newPage();
      await phone.goto(`${link}?check`);
      await expect(heading(phone, "This phone gets through")).toBeVisible();
      await phone.goto(link);
      await fill(phone, { "Your name": name, "Your role": role });
      if (phones.length === 0) await expectUsable(phone);
      await button(phone, "Join").click();
      phones.push(phone);
    }
    const [pat, sam, lee] = phones;
    await expect(page.getByText("A phone got through (3 tests).")).toBeVisible();
    await expect(room.getByText("3 here")).toBeVisible();
    await button(page, "Confirm Sam as Finance").click();
    await expectUsableConsole(page);
    for (const each of [room, pat]) await expectUsable(each);

    await button(page, "Start the Exercise").press("Enter");
    await expect(currentOf(page)).toHaveText("Briefing");
    await expect(page.locator("header :focus")).toBeVisible();
    await moveTo(page, first, () => button(page, "Next").dblclick({ delay: 80 }));
    for (const each of [room, ...phones]) await expect(heading(each, first.title)).toBeVisible();
    for (const each of [room, pat]) await expectUsable(each);
    await page.keyboard.press("g");
    await page.keyboard.type("Nobody has the numbers");
    await page.keyboard.press("Enter");

    await moveTo(page, decision, () => page.keyboard.press("ArrowRight"));
    const { label, consequence } = decision.options.at(-1);
    for (const phone of phones) await button(phone, "Vote").click();
    await button(pat, label).press("Enter");
    await button(pat, "Sure").press("Space");
    await expect(pat.getByRole("status")).toContainText("Your vote is in");
    await expectUsable(pat);
    await pat.reload();
    await button(pat, "Vote").click();
    await expect(button(pat, "Sure")).toHaveAttribute("aria-pressed", "true");

    await server.stop("SIGKILL");
    await button(sam, label).click();
    await button(page, "Action").click();
    await field(page, "Action noted").fill("Print the call list");
    await expect(page.getByText("The server cannot be reached.")).toBeVisible();
    await restart();
    await button(lee, decision.options[0].label).click();
    await expect(page.getByText("3 of 3 phones voted")).toBeVisible();
    await expect(room.getByText("3 votes in")).toBeVisible();
    await expect(room.getByRole("list", { name: "Options" })).not.toContainText("vote");
    await button(page, "Reveal the Votes").click();
    await expect(room.getByRole("listitem").filter({ hasText: label })).toContainText("2 votes: 1 sure");
    await button(page.getByRole("group", { name: label }), "Room Chose This").click();
    await field(page, "Why the room decided so").fill("The lab must reach us");
    await field(page, "Show the room").check();
    for (const each of [room, lee]) await expect(each.getByText(consequence)).toBeVisible();
    await expect(room.getByRole("region", { name: "Cost of the incident" })).toContainText("Not paid by insurance");
    for (const each of [page, room, lee]) await expectUsable(each);

    await moveTo(page, branch);
    await button(page, "Pause").click();
    await button(page, "Add Inject").click();
    await fill(page, { Message: "The payroll has bounced." });
    await field(page, "Who Sees It").selectOption("finance");
    await expectUsable(page, "[role=dialog]");
    await button(page, "Release It").click();
    await expect(sam.getByText("The payroll has bounced.")).toBeVisible();
    for (const each of [room, pat]) await expect(heading(each, "This one is for Sam alone")).toBeVisible();
    await button(sam, "Write").click();
    await sam.getByRole("textbox").fill("Do we have checks?");
    await button(sam, "Ask a Question").click();
    await expect(page.getByRole("region", { name: "From the Phones" })).toContainText("Do we have checks?");
    for (const each of [page, room, sam, pat]) await expectUsable(each);
    await button(page, "Resume").click();

    await moveTo(page, twist);
    await expect(room.getByRole("region", { name: "Notification deadlines" })).toContainText("60 days left");
    await moveTo(page, ransom);
    await moveTo(page, report, () => button(page, "Skip").click());
    await moveTo(page, hotwash);
    for (const phone of phones) {
      await button(phone.getByRole("group", { name: "This was worth my time." }), "4").click();
      if (phone === pat) await expectUsable(phone);
      await button(phone, "Send").click();
    }
    await expect(page.getByRole("region", { name: "Survey" })).toContainText("4.0 of 5");
    await page.getByRole("radio", { name: "M" }).first().check();
    await field(page, "The room agrees").first().check();
    await fill(page, { Owner: "Sam", "Plan Version Tested": "2.1", "Signed Off By": "Pat" });
    await expect(room.getByRole("main")).toContainText(/Print the call list · Sam.*Performed with major challenges/);
    await expectUsableConsole(page);
    await expectUsable(room);
    await button(page, "Finish").click();
    await button(page, "Finish Exercise").click();

    for (const each of [room, ...phones]) await expect(heading(each, "Thank you")).toBeVisible();
    for (const each of [room, pat]) await expectUsable(each);
    const [{ id }] = (await owner.get("/runs")).items;
    const after = await owner.get(`/exercises/${exercise.id}`);
    expect(after.status).toBe("completed");
    expect(after.steps.flatMap(({ id, completed }) => (completed ? id : []))).toEqual(
      [exercise.steps[0], first, decision, branch, twist, report, hotwash].map(({ id }) => id),
    );
    expect((await owner.get(`/runs/${id}`)).state).toMatchObject({
      skipped: [ransom.id],
      decisions: { [decision.id]: { reason: "The lab must reach us" } },
      observations: [
        { text: "Nobody has the numbers", step_id: first.id },
        { text: "Print the call list", confirmed: true },
      ],
      sign_off: { plan_version: "2.1", signed_by: "Pat" },
    });
    await Promise.all(phones.map((phone) => phone.context().close()));
  });
});

test("a rehearsal on a laptop alone offers no code, takes a show of hands and a colleague's notes, and is not kept", async ({
  page,
  owner,
  server,
}) => {
  const { exercise, room } = await openRun(page, { ...owner, url: server.url }, "Rehearse");
  const [, first, decision] = exercise.steps;
  await expect(button(page, "This laptop only: no phones")).toBeVisible();
  await button(page, "Mark Bookkeeper present").click();
  await expect(room.getByRole("main")).toContainText(exercise.objectives[0].text);
  await expect(room.getByRole("img")).toHaveCount(0);

  await button(page, "Start the Exercise").click();
  await moveTo(page, first);
  await moveTo(page, decision);
  await button(page, "One more hand").first().click({ clickCount: 3 });
  await button(page, "Reveal the Votes").click();
  await expect(room.getByRole("listitem").first()).toContainText("3 votes");

  const colleague = await page.context().newPage();
  await colleague.setViewportSize(PHONE.viewport);
  await colleague.goto(page.url());
  await button(colleague, "Strength").click();
  await field(colleague, "Strength noted").fill("Decided in a minute");
  await expect(field(page, "Strength noted")).toHaveValue("Decided in a minute");
  await field(page, "Why the room decided so").focus();
  await field(colleague, "Why the room decided so").fill("The lab must reach us");
  await expect(field(page, "Why the room decided so")).toHaveValue("The lab must reach us");
  await expectUsable(colleague);

  await button(page, "Finish").click();
  await button(page, "End Rehearsal").click();
  await page.getByRole("link", { name: "Back to the Exercise" }).click();
  await expect(page.getByText("All changes saved")).toBeVisible();
  expect(await owner.get(`/exercises/${exercise.id}`)).toMatchObject({ status: "draft" });
});
