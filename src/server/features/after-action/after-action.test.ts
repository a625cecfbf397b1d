import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { textOf } from "../../../engines/reports/testing/open.ts";
import { dayIn, yearAfter } from "../../../model/calendar.ts";
import { caller, signUp } from "../../testing/account.ts";
import { playedRun, writtenExercise } from "../../testing/engagement.ts";
import { shortExercise } from "../../testing/issuing.ts";
import { fakeModel } from "../../testing/language-model.ts";
import { testServer } from "../../testing/server.ts";

async function opened(settings = {}, open = playedRun) {
  const server = await testServer(settings);
  const owner = await signUp(server);
  const exercise = await writtenExercise(owner, await owner.addClient());
  const run = await open(server, owner, exercise);
  const act = (action) => owner.send("POST", `/runs/${run.id}/events`, action);
  const report = () => owner.get(`/runs/${run.id}/after-action`);
  return { server, owner, exercise, run, act, report };
}
const unstarted = (_, owner, { id }) => owner.create(`/exercises/${id}/run`);

test("the report is there the moment the run ends, and its summary is the exercise's", async () => {
  const { owner, exercise, report } = await opened();

  const { summary, attendance, decisions, gaps, survey, objectives } = await report();

  expect(attendance).toHaveLength(5);
  expect(objectives.map(({ rating }) => rating)).toEqual(["S", "M", "S", "P"]);
  expect(decisions.map(({ options }) => options.map(({ votes }) => votes).slice(0, 2))).toEqual([
    [5, 0],
    [3, 2],
    [2, 3],
    [4, 1],
  ]);
  expect(decisions.map(({ disagreement }) => disagreement)).toEqual([
    null,
    expect.stringMatching(/^The vote was 3 for .* and 2 for/),
    expect.stringMatching(/not the most popular choice\.$/),
    null,
  ]);
  expect(gaps[0]).toMatchObject({ step_id: decisions[0].step_id, decision: decisions[0].options[0].label });
  expect(survey).toMatchObject({ count: 5, means: { ready: 2 } });
  for (const part of ["5 people took part", "made 4 decisions", "divided on 2 questions", "3 gaps"])
    expect(summary).toContain(part);
  expect((await owner.get(`/exercises/${exercise.id}`)).ai_summary).toBe(summary);
});

test("an edited summary stays, and says when the record has moved on", async () => {
  const { owner, exercise, run, act, report } = await opened();
  const { drafted_summary, gaps } = await report();

  await act({ type: "summarize", text: "A hard morning.", replaces: drafted_summary });
  expect(await report()).toMatchObject({ summary: "A hard morning.", is_summary_stale: false });
  await act({ type: "observe", id: gaps[0].id, withheld: true });

  expect(await report()).toMatchObject({ summary: "A hard morning.", is_summary_stale: true });
  expect((await owner.get(`/exercises/${exercise.id}`)).ai_summary).toBe("A hard morning.");
  const text = await textOf(
    (await owner.send("GET", `/exercises/${exercise.id}/reports/after-action.docx`)).bytes,
    "docx",
  );
  expect(text).toContain("A hard morning.");
  expect([text.includes(gaps[0].text), text.includes(gaps[1].text)]).toEqual([false, true]);

  await act({ type: "summarize", text: null });
  expect((await report()).summary).toContain("2 gaps");
  await owner.remove(`/runs/${run.id}`);
  expect((await owner.get(`/exercises/${exercise.id}`)).ai_summary).toBeNull();
});

test("votes that were never revealed stay out of the report", async () => {
  const { server, run, act, report } = await opened({}, unstarted);
  const { token } = await caller(server).create(`/join/${run.join_code}`, { name: "Guest" });
  const { id: step_id, options } = run.exercise.steps.find(({ options }) => options.length > 0);
  for (const action of [{ type: "start" }, { type: "go", from: 1, step_id }, { type: "share", step_id }])
    await act(action);
  await caller(server, { Authorization: `Bearer ${token}` }).send("POST", "/live/phone", {
    type: "vote",
    step_id,
    option_id: options[0].id,
  });
  await act({ type: "finish" });

  expect((await report()).decisions).toMatchObject([{ votes: 0, has_hidden_votes: true }]);
  await act({ type: "reveal", step_id });
  expect((await report()).decisions).toMatchObject([{ votes: 1, has_hidden_votes: false }]);
});

test("an exercise held on paper is typed in, and its report says no more than was typed", async () => {
  const { owner, exercise, run, act, report } = await opened({}, unstarted);
  expect((await owner.send("GET", `/runs/${run.id}/after-action`)).status).toBe(409);

  await act({ type: "paper", held_on: "2026-03-02" });

  expect(await report()).toMatchObject({
    summary: `On March 2, 2026, Larkfield Family Clinic held the tabletop exercise “${exercise.title}”.`,
    ...{ is_paper: true, exposure: null, minutes: null, cost: null, next_test_on: "2027-03-02" },
  });
  const [{ step_id, options }] = (await report()).decisions;
  for (const action of [
    { type: "paper", held_on: "2026-03-03", minutes: 95, time_zone: "UTC" },
    { type: "decide", step_id, option_id: options[1].id, reason: "It was quicker." },
    { type: "hands", step_id, counts: { [options[0].id]: 2, [options[1].id]: 3 } },
    { type: "survey_form", id: randomUUID(), scores: { ready: 3 }, comment: "Useful." },
  ])
    expect((await act(action)).status).toBe(200);

  const typed = await report();
  expect(typed).toMatchObject({ held_on: "2026-03-03", minutes: 95, survey: { count: 1, comments: ["Useful."] } });
  expect(typed.decisions[0]).toMatchObject({ votes: 5, reason: "It was quicker.", disagreement: expect.any(String) });
  expect(await owner.get(`/exercises/${exercise.id}`)).toMatchObject({
    status: "completed",
    completed_at: "2026-03-03T12:00:00.000Z",
  });
});

test("a paper run keeps its day in any zone, and the steps that its decisions led to are completed", async () => {
  const { owner, exercise, run, act } = await opened({}, unstarted);
  const { id: step_id, options } = exercise.steps.find(({ options }) => options.some((each) => each.next_step_id));
  const option = options.findLast((each) => each.next_step_id);
  const completed = async () =>
    (await owner.get(`/exercises/${exercise.id}`)).steps.flatMap(({ id, completed }) => (completed ? id : []));

  await act({ type: "paper", held_on: "2026-03-02", time_zone: "Pacific/Auckland" });

  expect((await owner.get(`/exercises/${exercise.id}`)).completed_at).toBe("2026-03-01T23:00:00.000Z");
  expect((await owner.get(`/clients/${exercise.client_id}/standing`)).next_test_on).toBe("2027-03-02");
  expect((await act({ type: "sign_off", next_test_on: "2026-03-02" })).status).toBe(409);
  expect(await completed()).not.toContain(option.next_step_id);
  await act({ type: "decide", step_id, option_id: option.id });
  expect(await completed()).toContain(option.next_step_id);
  expect(await completed()).toEqual((await owner.get(`/runs/${run.id}`)).state.trail);
});

test("a report cannot be dated in the future, nor its next test in the past", async () => {
  const { act } = await opened({}, unstarted);
  const refusal = async (action) => (await act(action)).body.error?.message;

  expect(await refusal({ type: "paper", held_on: "2099-01-01" })).toContain("in the future");
  expect(await refusal({ type: "paper", held_on: "2026-03-02" })).toBeUndefined();
  expect(await refusal({ type: "sign_off", next_test_on: "2026-03-02" })).toContain("has to come after");
});

test("a run that was held before its exercise had a client becomes that client's", async () => {
  const owner = await signUp(await testServer());
  const exercise = await shortExercise(owner);
  const run = await owner.create(`/exercises/${exercise.id}/run`);
  await owner.send("POST", `/runs/${run.id}/events`, { type: "paper", held_on: "2026-03-02" });
  const client = await owner.addClient();

  await owner.patch(`/exercises/${exercise.id}`, { client_id: client.id });

  const { items } = await owner.create(`/runs/${run.id}/issued-reports`, {
    kinds: ["evidence-record"],
    accept_missing: true,
  });
  expect(items).toMatchObject([{ client_id: client.id, marking: "evidence" }]);
});

test("a run that was started live cannot be passed off as one on paper", async () => {
  const { act } = await opened({}, unstarted);
  await act({ type: "start" });

  expect((await act({ type: "paper", held_on: "2026-03-02" })).body.error.message).toBe("This run was started live.");
});

test("a language model may reword the summary, but add no number or name", async () => {
  const replies = ["Five people met, and 3 gaps were found.", "It found 17 gaps.", "The gaps worried Morgan."];
  const model = await fakeModel(() => replies.shift());
  onTestFinished(model.close);
  const { owner, run, report } = await opened(model.settings);
  const polish = async () => (await owner.send("POST", `/runs/${run.id}/after-action/polish`)).body;

  expect(await polish()).toEqual({ summary: "Five people met, and 3 gaps were found." });
  expect((await polish()).error.message).toContain("it added “17”");
  expect((await polish()).error.message).toContain("it added “Morgan”");
  expect((await report()).summary).toContain("5 people took part");
});

test("a run that was left open keeps the day of its start everywhere, and its length can be corrected", async () => {
  const { owner, exercise, act, report } = await opened({}, unstarted);
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  await act({ type: "start" });
  const day = dayIn(new Date());
  vi.setSystemTime(Date.now() + 3 * 86_400_000);

  await act({ type: "finish" });
  await act({ type: "sign_off", minutes: 110 });

  expect(await report()).toMatchObject({ held_on: day, next_test_on: yearAfter(day), minutes: 110 });
  expect((await owner.get(`/clients/${exercise.client_id}/standing`)).next_test_on).toBe(yearAfter(day));
  expect((await owner.get("/reminders?days=366")).items).toMatchObject([{ last_test_on: day }]);
  expect((await owner.get(`/exercises/${exercise.id}`)).ai_summary).toContain("It ran for 110 minutes.");
});

test("a room that overrules a single vote is not called divided, and the story is told as far as it was played", async () => {
  const { exercise, act, report } = await opened({}, unstarted);
  const { id: step_id, options } = exercise.steps.find((step) => step.options.length > 0);
  const { position } = (await act({ type: "start" })).body;
  await act({ type: "go", from: position, step_id });
  await act({ type: "hands", step_id, counts: { [options[1].id]: 1 } });
  await act({ type: "decide", step_id, option_id: options[0].id });
  await act({ type: "finish" });

  const { summary, story } = await report();

  expect(summary).toContain("The room went against its own vote on one question.");
  expect(summary).not.toContain("divided");
  expect(story).toMatchObject([{ step_id }]);
});
