import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { STANDARD_TEXTS } from "../../../content/reports/standard-text.ts";
import { PLOTS } from "../../../content/scenarios/library.ts";
import { BLANK_EXERCISE } from "../../../model/exercise.ts";
import { BLANK_INJECT, BLANK_OPTION, BLANK_STEP, renumber } from "../../../model/exercise-step.ts";
import { mainPath } from "../../../model/step-paths.ts";
import { read } from "../../reading/testing/files.ts";
import { readSteps } from "../../scenario/sheet/read-steps.ts";
import { finding, pathsOf, tell } from "../../scenario/testing/tellings.ts";
import { renderReport } from "../render.ts";
import { LONG_TITLE, ODD, recordsIn, sheetsOf, slidesOf } from "../testing/office.ts";
import { partsOf, textOf } from "../testing/open.ts";
import { FRONT, filler } from "../testing/specimen.ts";
import { writeReport } from "../writers.ts";

function render(kind, exercise) {
  const engagement = {
    ...{
      today: "2099-01-15",
      clientName: "",
      marking: "tlp-amber",
      texts: STANDARD_TEXTS,
      letterhead: FRONT.letterhead,
    },
    exercise: { ...BLANK_EXERCISE, title: "By hand", ...exercise },
  };
  return renderReport(writeReport(kind, engagement), kind === "slides" ? "pptx" : "xlsx");
}

const step = (id, fields = {}) => ({
  ...BLANK_STEP,
  id,
  title: `Title ${id}`,
  description: `Message ${id}`,
  ...fields,
});
const option = (label, next_step_id) => ({ ...BLANK_OPTION, id: label, label, next_step_id });
const BRANCHING = renumber([
  step("first", { options: [option("Pay", "paid"), option("Wait", "last"), option("Stall", "paid")] }),
  step("paid", { next_step_id: "last" }),
  step("spare"),
  step("last", { inject: { ...BLANK_INJECT, to: "finance", alone: true } }),
]);
const squeezed = (text) => text.replace(/[\s•]/g, "");

test.each(PLOTS.map(({ id }, at) => [id, at % 2 ? "technical" : "executive"]))(
  "the slides of %s hold what the room sees, and nothing of the facilitator's",
  async (plot, audience) => {
    const findings = [finding("mfa"), finding("backups")];
    const exercise = { ...tell({ plot, audience, findings }), findings, facilitator_notes: "Watch the owner." };
    const bytes = await render("slides", exercise);
    const [slides, all] = [slidesOf(bytes), squeezed(await textOf(bytes, "pptx"))];
    const { steps, objectives } = exercise;
    const shown = steps.flatMap(({ description, questions, options }) => [
      ...description.split("\n"),
      ...questions.map(({ text }) => text),
      ...options.map(({ label }) => label),
    ]);
    const secrets = steps.flatMap(({ notes, good_answer, follow_up, options }) => [
      ...[...notes.split("\n"), ...good_answer, follow_up],
      ...options.map(({ consequence }) => consequence),
    ]);
    const isThere = (text) => all.includes(squeezed(text));

    expect([...shown, ...objectives.map(({ text }) => text)].filter((text) => !isThere(text))).toEqual([]);
    expect([...secrets, "Watch the owner.", "Finding on"].filter((text) => text && isThere(text))).toEqual([]);
    expect(Object.keys(partsOf(bytes)).filter((path) => path.includes("notes"))).toEqual([]);
    for (const each of steps) {
      const own = slides.filter(({ kicker }) => new RegExp(`^Step ${each.order}\\b`).test(kicker));
      const isAlwaysPlayed = pathsOf(steps).every((path) => path.includes(each));
      expect(new Set(own.map(({ isHidden }) => isHidden))).toEqual(new Set([!isAlwaysPlayed]));
    }
  },
);

test("a branch and a spare step are hidden behind the end, and links lead there and back", async () => {
  const slides = slidesOf(await render("slides", { steps: BRANCHING }));

  expect(slides.map(({ title, isHidden, links }) => [title, isHidden, ...links])).toEqual([
    ["By hand", false],
    ["Ground rules", false],
    ["Agenda", false],
    ["Title first", false],
    ["What do you decide?", false, 9, 6],
    ["This one is for Finance alone. What do they tell you?", false],
    ["Title last", false],
    ["Thank you", false],
    ["Title paid", true],
    ["The story goes on", true, 6],
    ["Title spare", true],
    ["The story goes on", true, 6],
  ]);
  expect(slides[4].text).toMatch(/After A or C, go to step 2 +After B, go to step 4/);
  expect(slides[4].text).toMatch(/A\. Pay\s*B\. Wait\s*C\. Stall/);
});

test("the events list letters the options as the live screens do", async () => {
  const text = await textOf(await render("msel", { steps: BRANCHING }), "xlsx");

  expect(text).toMatch(/A\. Pay.*B\. Wait.*C\. Stall/s);
});

test("steps that loop without an end are all on the main path", () => {
  const steps = renumber([step("a"), step("b", { next_step_id: "a" })]);

  expect(mainPath(steps)).toEqual(steps);
});

test.each(["executive", "technical"])(
  "an events list for the %s audience is read back as the same steps",
  async (audience) => {
    const exercise = tell({ audience });
    const { steps, objectives, warnings } = readSteps(
      (await read("a.xlsx", await render("msel", exercise))).blocks,
      randomUUID,
    );
    const essenceOf = (all, goals) =>
      all.map(({ title, description, type, duration, story_minute, inject, questions, good_answer, csf, ...rest }) => ({
        ...{ title, type, duration, story_minute, questions, good_answer, csf, follow_up: rest.follow_up },
        // The reader of spreadsheets keeps line breaks, and drops blank lines.
        lines: description.split(/\n+/),
        inject: inject && [inject.channel, inject.from, inject.to, inject.subject],
        options: rest.options.map(({ label, consequence }) => [label, consequence]),
        next: [rest, ...rest.options].map(({ next_step_id }) => all.findIndex(({ id }) => id === next_step_id)),
        objectives: rest.objective_ids.map((id) => goals.find((goal) => goal.id === id).text).sort(),
      }));

    expect(warnings).toEqual([]);
    expect(essenceOf(steps, objectives)).toEqual(essenceOf(exercise.steps, exercise.objectives));
  },
);

test("an events list gives times on the room's clock, and says what is held back", async () => {
  const dated = { steps: BRANCHING, scheduled_for: "2099-07-01T02:00:00.000Z", time_zone: "America/Chicago" };
  const [sheet] = await sheetsOf(await render("msel", dated));

  expect(sheet.getCell("A2").text).toContain("June 30, 2099");
  expect(sheet.getCell("A4").text).toContain("9:00 pm Central Daylight Time");
  expect(recordsIn(sheet).map((row) => [row["Delivery time"], row.Condition])).toEqual([
    ["9:00 pm", null],
    ["9:15 pm", "Only after “Pay” or “Stall”"],
    ["As needed", "Held back: no step leads here"],
    ["9:30 pm", "For Finance alone, who must tell the room"],
  ]);
});

test("a step with odd and very long text is whole in both files, and is read back as one step", async () => {
  const description = `=${ODD} ${filler(60)}`;
  const exercise = {
    title: LONG_TITLE,
    steps: renumber([step("a", { title: LONG_TITLE, description: `${description}\u0001` })]),
  };
  const slides = slidesOf(await render("slides", exercise)).filter(({ kicker }) => kicker.startsWith("Step 1"));
  const { steps } = readSteps((await read("a.xlsx", await render("msel", exercise))).blocks, randomUUID);

  expect(slides.map(({ shapes }) => shapes.find(({ name }) => name === "Text").text).join("")).toBe(description);
  expect(steps.map((each) => [each.title, squeezed(each.description)])).toEqual([[LONG_TITLE, squeezed(description)]]);
});
