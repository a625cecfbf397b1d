import { describe, expect, test } from "vitest";
import { STANDARD_TEXTS } from "../../../content/reports/standard-text.ts";
import { PLOTS } from "../../../content/scenarios/library.ts";
import { BLANK_EXERCISE } from "../../../model/exercise.ts";
import { BLANK_INJECT, BLANK_STEP, renumber } from "../../../model/exercise-step.ts";
import { RATING_NAMES, SURVEY, SURVEY_COMMENT } from "../../../model/run/terms.ts";
import { ACTS } from "../../../model/story.ts";
import { finding, tell } from "../../scenario/testing/tellings.ts";
import { textOf } from "../testing/open.ts";
import { FRONT, render } from "../testing/specimen.ts";
import { writeReport } from "../writers.ts";

const FINDINGS = [
  finding("mfa", "critical", "The portal takes any password"),
  finding("backups", "high", "Tapes sit on the server"),
].map((each) => ({
  ...{ ...each, description: `${each.title}, as the testers saw.`, mitigation: `Put right: ${each.title}.` },
  ...{ mitigationOrigin: "suggested", sourceDocumentName: "test.pdf", evidence: { quote: "", page: 3 } },
}));

const write = (kind, exercise, clientName = "Larkfield Clinic") =>
  writeReport(kind, {
    ...{ today: "2099-01-02", clientName, letterhead: FRONT.letterhead, marking: "tlp-amber", texts: STANDARD_TEXTS },
    exercise: { ...BLANK_EXERCISE, ...exercise },
  });

const told = (request = {}) => ({
  ...tell({ findings: FINDINGS, ...request }),
  findings: FINDINGS,
  description: "We mean to show the partners that their backups are worthless.",
  facilitator_notes: "The owner talks over the bookkeeper, so ask her first.",
});

const stringsIn = (value) =>
  typeof value === "string"
    ? [value]
    : Object.entries(Object(value)).flatMap(([key, each]) =>
        ["type", "tone", "style"].includes(key) ? [] : stringsIn(each),
      );
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const plainly = (value) => ` ${wordsOf(stringsIn(value).join(" ")).join(" ")} `;

/** Every run of six words in the texts, so that part of one is noticed too. */
const phrasesOf = (texts) =>
  texts
    .map(wordsOf)
    .flatMap((words) => words.slice(5).map((_, start) => ` ${words.slice(start, start + 6).join(" ")} `));

const forFacilitator = ({ steps, findings, description, facilitator_notes }) => [
  ...[description, facilitator_notes],
  ...findings.flatMap(({ title, description, mitigation }) => [title, description, mitigation]),
  ...steps.flatMap((step) => [
    step.notes,
    step.follow_up,
    ...step.good_answer,
    ...step.options.map(({ consequence }) => consequence),
  ]),
];
const storyOf = ({ steps }) => steps.filter(({ inject }) => inject);
const shownOf = ({ title, description, inject, questions, options }) => [
  ...[title, description, inject?.subject ?? "", inject?.detail ?? ""],
  ...questions.map(({ text }) => text),
  ...options.map(({ label }, index) => `${"ABCDEF"[index]}. ${label}`),
];

describe.each(PLOTS)("$id", (plot) => {
  const tellings = ["executive", "technical"].map((audience, seed) =>
    told({ plot: plot.id, audience, seed, minutes: 240 }),
  );

  test("the handout takes nothing from the steps but their timing, and nothing from findings or notes", () => {
    for (const exercise of tellings) {
      const { title, scenario, objectives, participants } = exercise;
      const steps = exercise.steps.map(({ id, order, duration, phase, next_step_id, options }) => ({
        ...{ ...BLANK_STEP, id, order, duration, next_step_id },
        phase: ACTS.includes(phase) ? null : phase,
        options: options.map(({ next_step_id }) => ({ next_step_id })),
      }));
      const handout = write("participant-handout", exercise);

      expect(handout).toEqual(write("participant-handout", { title, scenario, objectives, participants, steps }));
      expect(plainly(handout.blocks)).toContain(plainly(scenario));
    }
  });

  test("the title, scenario and objectives that it does print tell nothing of what comes", () => {
    // Without the slots: the story repeats the client's particulars, which the scenario is there to introduce.
    const unfilled = (value) => stringsIn(value).flatMap((text) => text.split(/\{[^}]*\}/));
    const printed = plainly(unfilled([plot.title, plot.setting, plot.objectives]));
    const secrets = phrasesOf(unfilled([plot.truth, plot.causes, plot.acts, plot.hotwash]));

    expect(secrets.length).toBeGreaterThan(1_000);
    expect(secrets.filter((phrase) => printed.includes(phrase))).toEqual([]);
  });

  test("each inject has one card, which the guide names, and which holds nothing else of its step", () => {
    for (const exercise of tellings) {
      const { cards } = write("inject-cards", exercise);
      const bare = exercise.steps.map(({ id, order, phase, description, inject, story_minute }) => ({
        ...BLANK_STEP,
        id,
        order,
        phase,
        description,
        inject,
        story_minute,
      }));
      const guide = write("facilitator-guide", exercise).blocks;

      expect(cards).toHaveLength(storyOf(exercise).length);
      expect(cards).toEqual(write("inject-cards", { steps: bare, participants: exercise.participants }).cards);
      for (const [index, { order, title, description }] of storyOf(exercise).entries()) {
        const step = guide.find(({ blocks }) => blocks?.[0]?.blocks?.[0]?.text === `${order}. ${title}`);
        expect(plainly(cards[index].blocks)).toContain(plainly(description));
        expect(JSON.stringify(step)).toContain(`"${cards[index].label.split(" · ")[0]} · `);
      }
    }
  });
});

describe.each(["pdf", "docx"])("as %s", (format) => {
  const read = async (...wanted) => textOf(await render(write(...wanted), format), format);

  test("the guide holds all that the editor shows, and a form for all that a record takes", async () => {
    const exercise = {
      ...told({ audience: "technical" }),
      scheduled_for: "2099-03-02T03:30:00.000Z",
      time_zone: "America/Chicago",
      location: "Room 4",
    };
    exercise.participants[0] = {
      ...exercise.participants[0],
      role: "Senior partner",
      email: "partner@larkfield.example",
    };
    exercise.steps[1].plan_quotes = [{ quote: "Call the duty manager first.", source: "plan.docx, page 2" }];
    const { objectives, steps, scenario } = exercise;
    const text = await read("facilitator-guide", exercise);

    // A paragraph that runs over a page has that page's head and foot in it.
    const letters = (value) => wordsOf(value).join("");
    const body = letters(text.replace(/Facilitator guide · .*?TLP:AMBER.*?TLP:AMBER/g, ""));
    const wanted = [
      ...[scenario, ...objectives.map(({ text }) => text), ...steps.flatMap(shownOf), ...forFacilitator(exercise)],
      ...steps.flatMap(({ deadlines, csf, attack }) => [...deadlines.map(({ duty }) => duty), ...csf, ...attack]),
      ...[
        "March 1, 2099",
        "9:30 pm to 11:30 pm Central Standard Time",
        "Room 4",
        "Senior partner",
        "partner@larkfield.example",
      ],
      ...[
        "Call the duty manager first.",
        "Held back. Only after",
        "Our suggested mitigation",
        ...Object.values(RATING_NAMES),
      ],
      ...[
        "Votes",
        "The room’s reason",
        "Strengths",
        "Gaps",
        "Owner Due",
        "Attendance",
        "Signed off by",
        "Date of the next test",
      ],
    ];
    expect(wanted.filter((each) => !body.includes(letters(each)))).toEqual([]);
  });

  test("the handout has the day's outline and the phones' survey", async () => {
    const text = await read("participant-handout", {
      ...told(),
      scheduled_for: "2099-03-02T15:00:00.000Z",
      time_zone: "America/Chicago",
    });

    expect(text).toMatch(
      /9:00 am Briefing .* 9:10 am The incident .* Break .* The incident, continued 10:45 am Debrief .* 11:00 am End/,
    );
    for (const question of [...Object.values(SURVEY), SURVEY_COMMENT]) expect(text).toContain(question);
  });

  test("an exercise with only a title and two steps, and no client or date, comes out without holes", async () => {
    const steps = renumber([
      { ...BLANK_STEP, id: "a", title: "The fire", description: "Smoke in the server room." },
      { ...BLANK_STEP, id: "b", title: "The arsonist", description: "It was no accident.", inject: BLANK_INJECT },
    ]);
    const [guide, handout, cards] = await Promise.all(
      ["facilitator-guide", "participant-handout", "inject-cards"].map((kind) =>
        read(kind, { title: "Drill", steps }, ""),
      ),
    );

    expect(guide + handout + cards).not.toMatch(
      /undefined|null|NaN|Infinity|Objectives|Participants|Prepared for|opening situation/,
    );
    expect(guide).toMatch(/0:15 2\. The arsonist Discussion Card B 15 .* Debrief/);
    expect(handout).not.toMatch(/fire|arsonist|Smoke/);
    expect(cards).toMatch(
      /Card A .* Update Smoke in the server room\. Card B .* E-mail To Everyone It was no accident\./,
    );
  });
});

test("the guide marks a step for one person alone, and one that no path reaches", () => {
  const steps = renumber([
    {
      ...BLANK_STEP,
      id: "a",
      title: "Secret",
      next_step_id: "c",
      inject: { ...BLANK_INJECT, to: "finance", alone: true },
    },
    { ...BLANK_STEP, id: "b", title: "Spare" },
    { ...BLANK_STEP, id: "c", title: "Last" },
  ]);

  expect(plainly(write("facilitator-guide", { steps }).blocks)).toMatch(
    /1 secret .* for one person .* then go to step 3 2 spare .* held back no step leads here/,
  );
});

test("of 500 findings the guide prints those that the story tells and the worst, and counts the rest", async () => {
  const many = Array.from({ length: 498 }, (_, index) => ({
    ...FINDINGS[0],
    ...finding("mfa", "critical", `Portal ${index}`),
  }));
  const findings = [...many, ...FINDINGS];

  const text = await textOf(
    await render(write("facilitator-guide", { ...told({ findings }), findings }), "docx"),
    "docx",
  );

  expect(text).toContain("And 460 more findings");
  expect(text).toContain(FINDINGS[1].description);
});
