import { expect, test } from "vitest";
import { textOf } from "../../../engines/reports/testing/open.ts";
import { dayIn, daysAfter, daysBetween, yearAfter } from "../../../model/calendar.ts";
import { example, fileForm, signUp } from "../../testing/account.ts";
import { playedRun, wholeEngagement, writtenExercise } from "../../testing/engagement.ts";
import { testServer } from "../../testing/server.ts";

const today = dayIn(new Date());

async function heldOnPaper(owner, client, held_on) {
  const { id } = await owner.create("/exercises", {
    title: "Drill",
    client_id: client.id,
    steps: [{ title: "The note", description: "Who is called?" }],
  });
  const run = await owner.create(`/exercises/${id}/run`);
  await owner.send("POST", `/runs/${run.id}/events`, { type: "paper", held_on });
  return run;
}

test("a client's standing follows the four steps, and begins again with the follow-up", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const client = await owner.addClient();
  const issue = (kind) =>
    owner.create(`/clients/${client.id}/issued-reports/${kind}`, fileForm(example("response-plan.pdf")));
  const seen = [];
  async function look() {
    const { steps, next } = await owner.get(`/clients/${client.id}/standing`);
    seen.push(`${steps.map(({ is_done }) => Number(is_done)).join("")} ${next.label}`);
  }

  await look();
  await owner.patch(`/clients/${client.id}`, { employees: 40 });
  await look();
  await owner.addDocument(await owner.addProject());
  await look();
  await issue("discovery");
  await look();
  const exercise = await writtenExercise(owner, client);
  await look();
  await playedRun(server, owner, exercise);
  await look();
  await owner.send("POST", `/clients/${client.id}/scip/draft`, {});
  await look();
  await issue("scip");
  await look();
  await owner.create(`/clients/${client.id}/follow-up`);
  await look();

  expect(seen).toEqual([
    "0000 Fill In the Profile",
    "0000 Go Through the Questionnaire",
    "1000 Analyze 1 Document",
    "1100 Design the Exercise",
    "1100 Schedule or Run the Exercise",
    "1110 Draft the Plan",
    "1110 Review and Issue the Plan",
    "1111 Start the Follow-up Exercise",
    "1100 Schedule or Run the Exercise",
  ]);
});

test("the follow-up tests what is still open, and its report compares with the last", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const { client, exercise, run, scip } = await wholeEngagement(server, owner);
  const last = await owner.get(`/runs/${run.id}/after-action`);
  const plan = scip.actions.find(({ control }) => control === "response-plan");
  await owner.patch(`/actions/${plan.id}`, { status: "done" });
  await owner.send("POST", `/actions/${plan.id}/close-sources`);

  const next = await owner.create(`/clients/${client.id}/follow-up`);

  expect(next.composition).toMatchObject({ threat: "ransomware", minutes: 120 });
  expect(next.composition.plot).not.toBe(exercise.composition.plot);
  expect(next.participants.map(({ name }) => name)).toEqual(last.attendance.map(({ name }) => name));
  const titles = next.findings.map(({ title }) => title);
  const undone = scip.actions.filter(({ id }) => id !== plan.id).flatMap(({ sources }) => sources);
  expect(titles.toSorted()).toEqual(
    undone.flatMap(({ kind, text }) => (["finding", "gap"].includes(kind) ? text : [])).sort(),
  );
  expect(next.facilitator_notes).toContain(`${last.gaps[0].text} (done)`);
  const retested = next.objectives.find(({ text }) => text === last.objectives[1].text);
  expect(next.steps.filter(({ objective_ids }) => objective_ids.includes(retested.id))).not.toEqual([]);

  const second = await playedRun(server, owner, next);
  await owner.send("POST", `/runs/${second.id}/events`, { type: "rate", objective_id: retested.id, rating: "P" });

  const { previous, exposure } = await owner.get(`/runs/${second.id}/after-action`);
  expect(previous).toMatchObject({ run_id: run.id, exposure: last.exposure });
  expect(exposure.expected_annual_loss).toBeLessThan(last.exposure.expected_annual_loss);
  const text = await textOf((await owner.send("GET", `/clients/${client.id}/reports/after-action.docx`)).bytes, "docx");
  expect(text).toContain(`${retested.text} M · Major challenges P · No challenges Better`);
  expect(text).toContain(`${last.gaps[0].text} Done`);
  expect((await owner.get(`/runs/${run.id}/after-action`)).previous).toBeNull();
});

test("a client with no run and no plan has nothing to follow up", async () => {
  const owner = await signUp(await testServer());
  const { id } = await owner.addClient();

  expect((await owner.send("POST", `/clients/${id}/follow-up`)).status).toBe(409);
  expect((await owner.get(`/clients/${id}/standing`)).can_follow_up).toBe(false);
});

test("reminders name the tests and renewals that are near or overdue, the earliest first", async () => {
  const owner = await signUp(await testServer());
  const insured = (name, renewal_date) => owner.addClient({ name, insurance: { limit: 500_000, renewal_date } });
  const [late, early, byHand] = await Promise.all(
    ["Late", "Early", "By hand"].map((name) => owner.addClient({ name })),
  );
  await insured("Renewing", daysAfter(today, 30));
  await insured("Renewed last year", daysAfter(today, -300));
  await insured("Far off", daysAfter(today, 91));
  await heldOnPaper(owner, late, daysAfter(today, -800));
  await heldOnPaper(owner, late, daysAfter(today, -400));
  const { id } = await heldOnPaper(owner, early, daysAfter(today, -10));
  await owner.send("POST", `/runs/${id}/events`, { type: "sign_off", next_test_on: daysAfter(today, 5) });
  await owner.create("/exercises", {
    title: "Soon",
    client_id: early.id,
    scheduled_for: `${daysAfter(today, 3)}T12:00:00Z`,
    time_zone: "UTC",
  });
  const completed_at = `${daysAfter(today, -285)}T12:00:00Z`;
  await owner.create("/exercises", {
    title: "Old",
    client_id: byHand.id,
    status: "completed",
    completed_at,
    time_zone: "UTC",
  });

  expect((await owner.get("/reminders")).items).toMatchObject([
    { client_name: "Late", kind: "test", due: yearAfter(daysAfter(today, -400)), scheduled_on: null },
    { client_name: "Early", kind: "test", days_left: 5, scheduled_on: daysAfter(today, 3) },
    { client_name: "Renewing", kind: "renewal", days_left: 30, last_test_on: null },
    { client_name: "Renewed last year", kind: "renewal", due: yearAfter(daysAfter(today, -300)) },
    { client_name: "By hand", kind: "test" },
  ]);
  expect((await owner.get("/reminders?days=0")).total).toBe(1);
});

test("a reminder goes by the client's last test alone, on the day of the test's own zone", async () => {
  const owner = await signUp(await testServer());
  const [renewing, west, east] = [
    await owner.addClient({ name: "Renewing", insurance: { limit: 500_000, renewal_date: today } }),
    await owner.addClient({ name: "West" }),
    await owner.addClient({ name: "East" }),
  ];
  await heldOnPaper(owner, renewing, daysAfter(today, -400));
  await heldOnPaper(owner, renewing, daysAfter(today, -20));
  const day = daysAfter(today, -300);
  const completed = { title: "Old", status: "completed", completed_at: `${daysAfter(day, 1)}T05:00:00Z` };
  await owner.create("/exercises", { ...completed, client_id: west.id, time_zone: "Pacific/Honolulu" });
  await owner.create("/exercises", { ...completed, client_id: east.id, time_zone: "Asia/Tokyo" });

  const { items } = await owner.get(`/reminders?days=${daysBetween(today, yearAfter(day))}`);

  expect(items.slice(0, 2)).toMatchObject([
    { client_name: "Renewing", kind: "renewal", last_test_on: daysAfter(today, -20) },
    { client_name: "West", kind: "test", last_test_on: day },
  ]);
  // February 28 and 29 have the same anniversary.
  expect(items).toHaveLength(day.endsWith("02-28") && daysAfter(day, 1).endsWith("02-29") ? 3 : 2);
});

test("renewals are found for a span of any length, across the year's end", async () => {
  const owner = await signUp(await testServer());
  const ahead = [0, 1, 100, 200, 300, 362];
  for (const days of ahead)
    await owner.addClient({ name: `In ${days}`, insurance: { limit: 500_000, renewal_date: daysAfter(today, days) } });
  await owner.addClient({ name: "Uninsured" });

  for (const days of [0, 1, 99, 100, 250, 361, 362, 363, 364, 366]) {
    const { items } = await owner.get(`/reminders?days=${days}`);
    expect(items.map(({ days_left }) => days_left)).toEqual(ahead.filter((each) => each <= days));
  }
});
