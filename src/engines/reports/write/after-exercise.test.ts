import { beforeAll, expect, test } from "vitest";
import { roughDollars } from "../../../model/rough.ts";
import { missingIn } from "../readiness.ts";
import { renderReport } from "../render.ts";
import { fontFiles, sampleEngagement } from "../testing/engagement.ts";
import { pagesOf, textOf } from "../testing/open.ts";
import { writeReport } from "../writers.ts";

let sample: Awaited<ReturnType<typeof sampleEngagement>>;
beforeAll(async () => {
  sample = await sampleEngagement();
});

const fileOf = (kind, format, changes = {}) =>
  renderReport(writeReport(kind, { ...sample, ...changes }), format, fontFiles());
const read = async (kind, format, changes = {}) => textOf(await fileOf(kind, format, changes), format);
/** Without spaces, which a line break adds or takes away. */
const bare = (text) => text.replace(/\s/g, "");
const lacking = (text, expected) => expected.filter((each) => each && !bare(text).includes(bare(each)));

test.each(["pdf", "docx"])(
  "the discovery document numbers each finding, with its source and advice (%s)",
  async (format) => {
    const { findings } = sample.discovery;
    const [fixed, suggested, ...rest] = findings;
    const changed = [{ ...fixed, fixed: true }, { ...suggested, mitigation_origin: "suggested" }, ...rest];

    const text = await read("discovery", format, { discovery: { ...sample.discovery, findings: changed } });

    expect(
      lacking(text, [
        ...[suggested, ...rest].map(({ title }, index) => `${index + 1}. ${title}`),
        ...rest.map(({ mitigation }) => `The source advises. ${mitigation}`),
        ...[`We advise. ${suggested.mitigation}`, "penetration-test.pdf, page 3", "Already fixed", fixed.title],
        ...[`found ${findings.length - 1} open weaknesses`, "ChartWell", "$6,500,000", "TLP:AMBER+STRICT"],
      ]),
    ).toEqual([]);
  },
);

test.each(["pdf", "docx"])(
  "the financial impact report gives the estimate's figures and their sources (%s)",
  async (format) => {
    const { expected_annual_loss, severe_year, per_incident, threats, assumptions } = sample.estimate;
    const imported = [
      {
        kind: "threatcaptain",
        title: "ThreatCaptain TC-9",
        breach_cost: 1_234_567,
        currency: "USD",
        probability: null,
        risk_score: null,
      },
    ];

    const text = await read("financial-impact", format, { estimate: { ...sample.estimate, imported } });

    expect(
      lacking(text, [
        ...[expected_annual_loss, severe_year, per_incident.p50, per_incident.p95].map(roughDollars),
        ...threats.map(({ name }) => name),
        ...assumptions.map(({ source }) => source),
        ...["a limit of $500,000", "ThreatCaptain TC-9", "$1,234,567", "no forecast"],
      ]),
    ).toEqual([]);
  },
);

test.each(["pdf", "docx"])("the after-action report holds the whole record (%s)", async (format) => {
  const { summary, attendance, objectives, decisions, strengths, gaps, actions, survey } = sample.afterAction;

  const text = await read("after-action", format);

  expect(
    lacking(text, [
      ...summary.split("\n\n"),
      ...attendance.map(({ name }) => name),
      ...objectives.flatMap(({ text, note }) => [text, note]),
      ...decisions.flatMap(({ reason, disagreement, options }) => [
        reason,
        disagreement,
        `A. ${options[0].label} (chosen)`,
        `B. ${options[1].label}`,
      ]),
      ...[...strengths, ...gaps, ...actions].flatMap(({ text, analysis, owner }) => [text, analysis, owner]),
      ...[...survey.comments, "2.0 of 5", "M · Major challenges", "penetration-test.pdf, page"],
    ]),
  ).toEqual([]);
  expect(text).not.toContain("Watch the owner");
});

test("a report of an empty record says that nothing was recorded, and invents nothing", async () => {
  const nothing = { attendance: [], objectives: [], decisions: [], strengths: [], gaps: [], actions: [], cost: null };
  const afterAction = { ...sample.afterAction, ...nothing, summary: "", survey: { count: 0, means: {}, comments: [] } };

  const text = await read("after-action", "pdf", { afterAction });

  expect(lacking(text, ["No strength was recorded.", "No gap was recorded.", "No action was recorded."])).toEqual([]);
  expect(text).not.toMatch(/Attendance|disagreed|What participants said|undefined|null|NaN/);
});

test.each(["pdf", "docx"])(
  "the plan gives every field of every funded or required action, and names the duties left unfunded (%s)",
  async (format) => {
    const { actions, outcome } = sample.scip;
    const unfunded = actions.filter(({ is_deferred, duties }) => is_deferred && duties.length > 0);

    const text = await read("scip", format);

    expect(
      lacking(text, [
        ...actions.map(({ title }) => title),
        ...[...actions.filter(({ is_deferred }) => !is_deferred), ...unfunded].flatMap(
          ({ title, reason, first_steps, owner, csf, duties, sources }) => [
            ...[title, reason, owner, ...first_steps, ...csf],
            ...[...duties.map(({ citation }) => citation), ...sources.map(({ place }) => place)],
          ],
        ),
        ...[outcome.before, outcome.after].map(({ severe_year }) => roughDollars(severe_year)),
        ...["First 30 days", "By 90 days", "a budget of $15,000"],
      ]),
    ).toEqual([]);
    expect(unfunded).not.toEqual([]);
    const summary = text.split("Required or critical, and not being done")[1].split("Roadmap")[0];
    expect(
      lacking(
        summary,
        unfunded.map(({ title }) => title),
      ),
    ).toEqual([]);
  },
);

test("the evidence record says that the test took place, and nothing of how it went", async () => {
  const { attendance, objectives, decisions, gaps, strengths, actions, scenario } = sample.afterAction;

  const [page, ...more] = await pagesOf(await fileOf("evidence-record", "pdf"));

  expect(more).toEqual([]);
  expect(
    lacking(page, [
      ...attendance.map(({ name, role }) => `${name} (${role})`),
      ...objectives.map(({ text }) => text),
      ...[
        "January 15, 2099",
        "January 15, 2100",
        "83 minutes",
        "version 2.1",
        "Dana Whitlock, Owner",
        "no claim",
        "For insurers and auditors",
      ],
    ]),
  ).toEqual([]);
  const secrets = [
    ...[...gaps, ...strengths, ...actions].map(({ text }) => text),
    ...[...sample.discovery.findings, ...decisions].map(({ title }) => title),
    ...[scenario.slice(0, 40), objectives[1].note, "challenges", "$", "TLP"],
  ];
  expect(lacking(page, secrets)).toEqual(secrets);
});

test.each([6, 500])(
  "the evidence record stays on one page with %i people and the longest of everything",
  async (count) => {
    const long = (length) => "Wide Words Mean More ".repeat(100).slice(0, length);
    const afterAction = {
      ...{ ...sample.afterAction, threat: null, title: long(300), location: long(300), facilitator: long(300) },
      ...{ plan_version: long(300), signed_by: long(300) },
      attendance: Array.from({ length: count }, () => ({ name: long(60), role: long(60), roles: [] })),
      objectives: Array.from({ length: 30 }, () => ({ text: long(count === 6 ? 95 : 900) })),
    };

    const pages = await pagesOf(await fileOf("evidence-record", "pdf", { afterAction, clientName: long(300) }));

    expect(pages).toHaveLength(1);
    expect(pages[0]).toContain(`Attendance (${count})`);
  },
);

test("the discovery document lists notes for information apart, and sets bulleted advice as a list", async () => {
  const [first] = sample.discovery.findings;
  const findings = [
    { ...first, fixed: false, mitigation: "• Close the port\n• Change the password" },
    { ...first, fixed: false, risk_level: "info", title: "Traceroute", description: "Seven hops." },
  ];
  const changes = { discovery: { ...sample.discovery, findings } };

  const text = await read("discovery", "docx", changes);

  expect(lacking(text, ["found 1 open weakness,", "1 note for information", "Traceroute"])).toEqual([]);
  expect(text).not.toContain("Seven hops.");
  expect(JSON.stringify(writeReport("discovery", { ...sample, ...changes }))).toContain(
    '"type":"list","items":["Close the port","Change the password"]',
  );
});

test("an action that is not funded gets no date, and a page only if something calls for it", async () => {
  const [model] = sample.scip.actions;
  const left = (title, fields) => ({
    ...{ ...model, id: title, title, reason: `Why: ${title}.`, due: "2099-03-04", is_deferred: true },
    ...{ priority: "medium", duties: [], sources: [], ...fields },
  });
  const promise = { kind: "agreed", text: "Restore it", place: "“Drill”" };
  const scip = { ...sample.scip, actions: [left("Lock doors"), left("Test backups", { sources: [promise] })] };

  const text = await read("scip", "docx", { scip });

  expect(
    lacking(text, [
      "Lock doors",
      "Why: Test backups.",
      "Called for by the exercise, and not being done. Test backups.",
    ]),
  ).toEqual([]);
  expect(text).not.toMatch(/Why: Lock doors|Mar 4, 2099/);
  expect(missingIn("scip", { ...sample, scip }, {}).map(({ message }) => message)).toContain(
    "No funds, and no note why, for the exercise’s 1 action: “Test backups”.",
  );
});

test("a long plan says where to begin: with what removes most for its cost", async () => {
  const [model] = sample.scip.actions;
  const costs = [900, 100, 800, 300, 700, 200, 600];
  const actions = costs.map((cost) => ({
    ...{ ...model, id: `${cost}`, title: `Spend ${cost}`, cost: { low: cost, high: cost } },
    ...{ is_deferred: false, decision: "mitigate" },
  }));
  const removed = Object.fromEntries(actions.map(({ id }) => [id, { expected: id === "100" ? 0 : 1_000, severe: 0 }]));

  const text = await read("scip", "docx", {
    scip: { ...sample.scip, actions, outcome: { ...sample.scip.outcome, removed } },
  });

  expect(text).toContain("for their cost: Spend 200; Spend 300; Spend 600.");
});
