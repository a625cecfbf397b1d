import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { spacedCode } from "../../../model/run/terms.ts";
import { caller, PASSWORD, PUBLIC, signUp } from "../../testing/account.ts";
import { liveRun } from "../../testing/live.ts";
import { testServer } from "../../testing/server.ts";

async function opened(settings = {}, options = {}) {
  const server = await testServer(settings, options);
  const owner = await signUp(server);
  return { server, owner, ...(await liveRun(server, owner, { minutes: 180 })) };
}
const leaksIn = (text, secrets) =>
  secrets.filter((secret) => secret && text.includes(JSON.stringify(secret).slice(1, -1)));

test("through a whole run, no phone or screen is sent a note, a finding, a later step or a hidden vote", async () => {
  const { exercise, act, join, followScreen } = await opened();
  const [voter, other] = [await join("Owner"), await join("Bookkeeper")];
  const streams = [await followScreen(), await other.follow()];
  const sent = () => streams.map(({ text }) => text).join();
  await act({ type: "observe", id: randomUUID(), kind: "gap", text: "The owner froze." });
  const unseen = new Set(exercise.steps);
  const consequences = new Set(exercise.steps.flatMap(({ options }) => options.map(({ consequence }) => consequence)));

  for (
    let state = await act({ type: "start" });
    state.ahead.length > 0;
    state = await act({ type: "next", from: state.position })
  ) {
    const step = exercise.steps.find(({ id }) => id === state.step_id);
    if (step.inject?.alone) await act({ type: "share", step_id: step.id });
    for (const stream of streams) await expect.poll(() => stream.latest().step?.id, { interval: 5 }).toBe(step.id);
    for (const each of unseen) if (each.description === step.description) unseen.delete(each);
    expect(leaksIn(sent(), [...[...unseen].map(({ description }) => description), ...consequences])).toEqual([]);

    const [option] = step.options;
    if (!option) continue;
    const answer = await voter.send({ type: "vote", step_id: step.id, option_id: option.id });
    await expect.poll(() => streams[0].latest().voted).toBe(1);
    expect([answer.body, ...streams.map((stream) => stream.latest())].map(({ tally }) => tally)).toEqual([
      null,
      null,
      null,
    ]);
    await act({ type: "decide", step_id: step.id, option_id: option.id, reason: "A private reason." });
    consequences.delete(option.consequence);
  }

  const notes = exercise.steps.flatMap((step) => [step.notes, step.follow_up, ...step.good_answer]);
  const findings = exercise.findings.flatMap(({ id, title }) => [id, title]);
  expect(findings).not.toEqual([]);
  expect(
    leaksIn(sent(), [
      ...notes,
      ...findings,
      voter.id,
      "Watch the owner.",
      "The owner froze.",
      "A private reason.",
      "uninsured",
    ]),
  ).toEqual([]);
});

test("an inject for one role reaches only someone confirmed in it, until it is shown to all", async () => {
  const { act, join, followScreen } = await opened();
  const [claimant, holder] = [await join("Intern", "Finance"), await join("Bookkeeper")];
  const [screen, claimed, held] = [await followScreen(), await claimant.follow(), await holder.follow()];
  const inject = {
    id: randomUUID(),
    title: "The bank",
    description: "Your account is empty.",
    inject: { channel: "call", to: "finance", alone: true },
  };
  await act({ type: "start" });

  await act({ type: "add_inject", ...inject });
  await act({ type: "confirm_roles", person_id: holder.id, roles: ["finance"] });

  await expect.poll(held.latest).toMatchObject({ step: { title: "The bank" }, me: { is_alone: true } });
  for (const stream of [screen, claimed]) {
    await expect.poll(stream.latest).toMatchObject({ step: null, held_by: "Bookkeeper" });
    expect(leaksIn(stream.text, [inject.title, inject.description])).toEqual([]);
  }
  await act({ type: "share", step_id: inject.id });
  await expect.poll(claimed.latest).toMatchObject({ step: { title: "The bank" } });
});

test("the screen gets the cost when it is shown, and the deadlines count down in story time", async () => {
  const { exercise, act, goTo, followScreen } = await opened();
  const screen = await followScreen();
  const [start, later] = [exercise.steps.find(({ deadlines }) => deadlines.length > 0), exercise.steps.at(-2)];
  await act({ type: "start" });

  await goTo(start);
  await expect.poll(screen.latest).toMatchObject({ cost: null, deadlines: [{ minutes_left: 60 * 24 * 60 }] });
  await goTo(later);
  const { cost } = await act({ type: "set", cost_shown: true });

  await expect
    .poll(screen.latest)
    .toMatchObject({ cost, deadlines: [{ minutes_left: 60 * 24 * 60 - (later.story_minute - start.story_minute) }] });
});

test("a room can be locked and someone removed, and one key is one person", async () => {
  const { server, run, act, state, join, followScreen } = await opened(PUBLIC);
  const joining = (body) => caller(server).send("POST", `/join/${spacedCode(run.join_code).toLowerCase()}`, body);
  const regular = { name: "Owner", key: randomUUID() };
  const [first, prankster] = [await joining(regular), await join("Prankster")];
  const [stream, screen] = [await prankster.follow(), await followScreen()];
  await expect.poll(screen.latest).toMatchObject({ join: { address: "http://muster.example", code: run.join_code } });

  await act({ type: "set", locked: true });
  await act({ type: "remove", person_id: prankster.id });

  expect((await joining(regular)).body.id).toBe(first.body.id);
  expect((await joining({ name: "Latecomer" })).body.error.message).toContain("locked");
  expect((await state()).people).toMatchObject([{ name: "Owner" }]);
  await expect.poll(() => [stream.hasEnded, screen.latest().join]).toEqual([true, null]);
  await expect(prankster.follow()).rejects.toThrow("401");
});

test("500 people join from one address, and the next is refused", async () => {
  const { join, state } = await opened();

  for (let round = 0; round < 10; round++)
    await Promise.all(Array.from({ length: 50 }, (_, at) => join(`Person ${round} ${at}`)));

  expect((await state()).people).toHaveLength(500);
  await expect(join("One more")).rejects.toThrow("at most 500 participants");
});

test("after a thousand wrong codes, an address learns nothing more", async () => {
  const { server, run, join } = await opened();
  const inside = await join("Owner");
  const guess = (code) => caller(server).send("GET", `/join/${code}`);
  expect((await guess("BBBBBBBB")).status).toBe(404);
  await server.platform.db.updateTable("rate_limits").set({ hits: 999 }).execute();

  expect([(await guess("CCCCCCCC")).status, (await guess(run.join_code)).status]).toEqual([404, 429]);
  await expect.poll((await inside.follow()).latest).toMatchObject({ me: { name: "Owner" } });
});

test("the listener for phones serves them, and no sign-in or record even to a signed-in caller", async () => {
  const { server, owner, run, join, state } = await opened({}, { lan: true });
  const lan = { url: `http://127.0.0.1:${server.lanPort}` };
  const signedIn = caller(lan, owner.headers);

  await expect.poll((await (await join("Owner", "", lan)).follow()).latest).toMatchObject({ status: "waiting" });

  expect((await state()).reach.mode).toBe("lan");
  for (const path of ["/join", `/join/${run.join_code}`, "/room"])
    expect((await signedIn.open(path)).status, path).toBe(200);
  for (const path of [
    "/auth/login",
    "/dashboard",
    "/contact",
    "/api/auth/get-session",
    "/api/v1/clients",
    `/api/v1/runs/${run.id}`,
    "/api/v1/openapi.json",
  ])
    expect((await signedIn.open(path)).status, path).toBe(404);
  expect(
    (await signedIn.send("POST", "/api/auth/sign-in/email", { email: owner.email, password: PASSWORD })).status,
  ).toBe(404);
});
