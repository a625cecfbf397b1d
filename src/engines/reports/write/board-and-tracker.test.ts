import { expect, test } from "vitest";
import { roughDollars, roughRange } from "../../../model/rough.ts";
import { isEssential } from "../../../model/scip/standing.ts";
import { renderReport } from "../render.ts";
import { sampleEngagement } from "../testing/engagement.ts";
import { LONG_TITLE, missingPartsOf, ODD, recordsIn, sheetsOf, slidesOf } from "../testing/office.ts";
import { writeReport } from "../writers.ts";

const sample = await sampleEngagement();
const { estimate, scip, afterAction, discovery } = sample;

const briefing = (changes) => renderReport(writeReport("board-briefing", { ...sample, ...changes }), "pptx");
const slidesFor = async (changes) => slidesOf(await briefing(changes));
const about = (slides, subject) =>
  slides.flatMap(({ kicker, text }) => (kicker.startsWith(subject) ? text : [])).join("\n");
const tracker = async (changes) =>
  (await sheetsOf(await renderReport(writeReport("action-tracker", { ...sample, ...changes }), "xlsx"))).map(recordsIn);
const withActions = (change, rest) => ({
  scip: { ...scip, ...rest, actions: scip.actions.map((each, at) => ({ ...each, ...change(at) })) },
});

test("the briefing takes ten slides after its cover, with the screens' amounts", async () => {
  const slides = await slidesFor();

  expect(slides.slice(1).map(({ kicker }) => kicker)).toEqual([
    ...["Where we stand", "What a year could cost", "Where the loss comes from", "Insurance", "The worst findings"],
    ...["What the exercise showed", "The plan", "Roadmap", "Not funded, or accepted", "Decisions"],
  ]);
  expect(about(slides, "What a year")).toContain(`${roughDollars(estimate.severe_year)} in a severe year`);
  expect(about(slides, "What a year")).toContain(roughRange(estimate.ranges.expected_annual_loss));
  expect(about(slides, "Insurance")).toContain(`pay ${roughDollars(estimate.insurance.client_pays_severe_year)} of`);
  expect(about(slides, "The plan")).toContain(
    `average year to ${roughDollars(scip.outcome.after.expected_annual_loss)}`,
  );
  expect(about(slides, "The worst")).toContain(discovery.findings[0].title);
  expect(about(slides, "What the exercise")).toContain(afterAction.gaps[0].text);
  expect(about(slides, "Decisions")).toContain("against a budget of $15,000");
});

test("whatever is required or critical and left out is named, however much there is", async () => {
  const actions = Array.from({ length: 60 }, (_, at) => ({
    ...{ ...scip.actions[0], id: `${at}`, title: `Left out ${at}.`, is_deferred: true, priority: "low" },
    ...[{ duties: [] }, { duties: [], priority: "critical", decision: "accept" }, { duties: [{ rule: "A law" }] }][
      at % 3
    ],
  }));
  const slides = await slidesFor({ scip: { ...scip, actions } });

  expect(
    about(slides, "Not funded")
      .match(/Left out \d+\./g)
      .sort(),
  ).toEqual(
    actions
      .filter(isEssential)
      .map(({ title }) => title)
      .sort(),
  );
  expect(about(slides, "Not funded")).toContain("60 actions are left out, 40 of them required or critical");
  expect(about(slides, "Decisions")).toMatch(/Fund 20 actions.*Confirm 20 risks/s);
});

test("with no exercise, findings, policy or budget, it says so and leaves those slides out", async () => {
  const slides = await slidesFor({
    ...withActions(() => ({ is_deferred: false }), { budget: null }),
    afterAction: undefined,
    discovery: { ...discovery, findings: [] },
    estimate: { ...estimate, insurance: { ...estimate.insurance, has_policy: false } },
  });
  const text = slides.map((slide) => slide.text).join("\n");

  expect(text).not.toMatch(/exercise|worst findings|left out|undefined|NaN|null/i);
  for (const words of ["No open weakness", "With no cyber policy", "No budget has been set", "whether to buy"])
    expect(text).toContain(words);
});

test("a second exercise is set beside the first", async () => {
  const previous = {
    ...{
      title: "Last year’s",
      held_on: "2098-01-10",
      exposure: null,
      gaps: [{ text: "No call list", progress: "Done" }],
    },
    objectives: [{ text: afterAction.objectives[0].text, rating: "U" }],
  };

  expect(
    about(await slidesFor({ afterAction: { ...afterAction, previous } }), "Since the exercise of January 10, 2098"),
  ).toMatch(/tested again went better.*Unable.*No call list\nDone/s);
});

test("500 findings and odd names make a sound briefing that is no longer", async () => {
  const findings = Array.from({ length: 500 }, () => ({ ...discovery.findings[0], title: `${ODD}\u0000` }));
  const bytes = await briefing({ clientName: LONG_TITLE, discovery: { ...discovery, findings } });
  const slides = slidesOf(bytes);

  expect([missingPartsOf(bytes), slides.length]).toEqual([[], 11]);
  expect(slides[0].text).toContain(LONG_TITLE);
  expect(about(slides, "The worst")).toContain(ODD);
  expect(about(slides, "The worst")).toMatch(/500 weaknesses are open.*500 findings, such as/s);
});

test("the tracker has every field of an action", async () => {
  const action = {
    ...{ ...scip.actions[0], title: LONG_TITLE, reason: "-Why", first_steps: ["Ask", "Do"], owner: "@Żaneta\u0007" },
    ...{
      due: "2099-02-01",
      cost: { low: 100, high: 250 },
      effort: "medium",
      priority: "high",
      csf: ["PR.AA-03", "ID.IM-04"],
    },
    ...{ status: "in-progress", note: "=1+1", is_deferred: false, duties: [{ rule: "A law", citation: "§ 4" }] },
    sources: [{ kind: "finding", text: ODD, place: "audit.pdf, page 3", risk_level: "low", deleted: true }],
  };
  const outcome = { ...scip.outcome, removed: { [action.id]: { expected: 1234, severe: 56_789 } } };
  const [[row], [source]] = await tracker({ scip: { ...scip, outcome, actions: [action] } });

  expect(row).toEqual({
    ...{ "No.": 1, Action: LONG_TITLE, Priority: "High", Owner: "@Żaneta", Due: new Date("2099-02-01") },
    ...{
      Status: "In progress",
      Decision: "Mitigate",
      Funded: "Yes",
      Effort: "Weeks",
      "Cost, low": 100,
      "Cost, high": 250,
    },
    ...{
      "Loss removed, average year": 1200,
      "Loss removed, severe year": 57_000,
      Reason: "-Why",
      "First steps": "1. Ask\n2. Do",
    },
    ...{ "Required by": "A law, § 4", Note: "=1+1", "NIST CSF": "PR.AA-03\nID.IM-04", "Sources, on the next sheet": 1 },
  });
  expect(source).toMatchObject({
    "No.": 1,
    Level: "Low",
    "What it says": ODD,
    Place: "audit.pdf, page 3\n(source deleted)",
  });
});

test("the tracker numbers actions as the plan does, and lists each of 500 sources", async () => {
  const sources = Array.from({ length: 500 }, (_, at) => ({ kind: "finding", text: `Finding ${at}`, place: "" }));
  const [actions, listed] = await tracker(withActions((at) => ({ sources: at === 0 ? sources : [] })));
  const numbered = writeReport("scip", sample).blocks.flatMap(({ rows = [] }) => rows.map((row) => row.slice(0, 2)));

  expect(actions).toHaveLength(scip.actions.length);
  for (const row of actions) expect(numbered).toContainEqual([`${row["No."]}`, row.Action]);
  expect(listed.map((row) => row["What it says"])).toEqual(sources.map(({ text }) => text));
});

test("without a budget nothing is called funded", async () => {
  const [actions] = await tracker(
    withActions((at) => ({ is_deferred: false, decision: at ? "mitigate" : "accept" }), { budget: null }),
  );

  expect(new Set(actions.map(({ Funded }) => Funded))).toEqual(new Set(["No budget yet", "Not needed"]));
});

test("many findings of one control take one row, and notes for information are no weaknesses", async () => {
  const like = (control, risk_level, title) => ({
    ...discovery.findings[0],
    id: title,
    fixed: false,
    control,
    risk_level,
    title,
  });
  const updates = Array.from({ length: 18 }, (_, at) => like("patching", "critical", `CVE-2017-${at}`));
  const findings = [...updates, like("mfa", "high", "No second step"), like(null, "info", "Traceroute")];

  const slide = about(await slidesFor({ discovery: { ...discovery, findings } }), "The worst findings");

  for (const words of ["19 weaknesses are open", "18 findings, such as “CVE-2017-0”", "“No second step”"])
    expect(slide).toContain(words);
  expect(slide).not.toMatch(/CVE-2017-1|Traceroute/);
});
