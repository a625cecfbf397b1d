import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { STANDARD_TEXTS } from "../../../content/reports/standard-text.ts";
import { BLANK_EXERCISE, copyFinding } from "../../../model/exercise.ts";
import { counts } from "../../../model/finding-counts.ts";
import { rankOf } from "../../../model/risk-level.ts";
import { inRoadmapOrder } from "../../../model/scip/standing.ts";
import { afterActionOf } from "../../after-action/after-action.ts";
import { controlStates } from "../../discovery/control-states.ts";
import { estimateLoss } from "../../loss/estimate.ts";
import { draftActions } from "../../plan/draft.ts";
import { planFiguresOf } from "../../plan/figures.ts";
import { groundsIn } from "../../plan/grounds.ts";
import { findingsIn } from "../../reading/testing/files.ts";
import { replay } from "../../run/apply.ts";
import { costBasisOf } from "../../run/cost.ts";
import { scriptOf } from "../../run/script.ts";
import { playOf, ROOM } from "../../run/testing/play.ts";
import { choosePlot } from "../../scenario/choose-plot.ts";
import { compose } from "../../scenario/compose.ts";

export { fontFiles } from "../../../server/platform/processes/assets.ts";

const example = (name) => readFileSync(new URL(`../../../../examples/${name}`, import.meta.url));
const FILES = ["penetration-test.pdf", "risk-register.xlsx"];
const [TODAY, STARTED] = ["2099-01-15", "2099-01-15T15:00:00.000Z"];

async function findingsFor(client_id, count) {
  const found = [];
  for (const document_name of FILES)
    for (const finding of await findingsIn(document_name, example(document_name)))
      found.push({ ...finding, document_name });
  return Array.from({ length: count ?? found.length }, (_, index) => ({
    ...found[index % found.length],
    ...{ id: randomUUID(), client_id, project_id: null, document_id: null, report_id: null, state: "open" },
    ...{ selected: false, always_counts: false, kept_apart: false, merged_into: null, merged_count: 0 },
  })).sort((a, b) => rankOf(a.risk_level) - rankOf(b.risk_level));
}

function afterActionFor(script, estimate, client) {
  const people = ROOM.map(() => randomUUID());
  const joins = ROOM.map(([name, role], seat) => [seat, { type: "join", name, role }]);
  const events = [...joins, ...playOf(script)].map(([seat, action], index) => ({
    ...{ action, number: index + 1, by: people[seat] ?? client.id },
    at: new Date(Date.parse(STARTED) + index * 80_000).toISOString(),
  }));
  const costBasis = costBasisOf(estimate, script.composition.threat, script.composition.ransom);
  const run = {
    id: randomUUID(),
    exercise_id: null,
    client_id: client.id,
    client_name: client.name,
    created_at: STARTED,
  };
  const sitting = { script, costBasis, isRehearsal: false, state: replay(script.steps, events) };
  return afterActionOf(sitting, { run, openedBy: "The lead consultant", previous: null });
}

function scipFor(client, profile, evidence, amount) {
  const { prices } = planFiguresOf({ profile, actions: [] });
  const people = [
    { name: ROOM[0][0], roles: ["executive"] },
    { name: ROOM[3][0], roles: ["it", "security"] },
  ];
  const drafted = draftActions(groundsIn(evidence), {
    prices,
    people,
    startsOn: TODAY,
    regulations: client.regulations,
  });
  const actions = drafted.map((draft) => ({
    ...{ ...draft, id: randomUUID(), client_id: client.id, client_name: client.name, origin: "drafted" },
    ...{
      status: "not-started",
      note: "",
      is_deferred: false,
      is_dismissed: false,
      is_overdue: false,
      edited_fields: [],
    },
  }));
  const budget = amount === null ? undefined : { amount, goal: "expected", include: [], exclude: [] };
  const { deferred, outcome } = planFiguresOf({ profile, actions, budget });
  return {
    ...{ client_id: client.id, client_name: client.name, drafted_at: STARTED, starts_on: TODAY, outcome },
    ...{
      is_stale: false,
      is_budget_old: false,
      untagged_findings: 0,
      dismissed_essentials: [],
      budget: budget ? { ...budget, agreed_at: STARTED } : null,
    },
    actions: inRoadmapOrder(actions.map((action) => ({ ...action, is_deferred: deferred.includes(action.id) }))),
  };
}

/** A whole engagement of a fictional clinic, made by the engines from the examples. It takes about a second. */
export async function sampleEngagement({
  name = "Larkfield Family Clinic",
  findingCount = undefined,
  budget = 15_000,
  story = {},
} = {}) {
  const { controls: _, open_findings: __, name: ___, ...facts } = JSON.parse(example("profile.json"));
  const client = {
    ...{ ...facts, id: randomUUID(), name, size: "Small", regions: ["US-OH"], assumptions: {}, people: [] },
    insurance: {
      ...facts.insurance,
      insurer: "",
      ransomware_sublimit: null,
      interruption_sublimit: null,
      renewal_date: "2099-06-01",
    },
    systems: [{ name: "ChartWell", purpose: "Patient records" }],
    vendors: [{ name: "Brightline IT", service: "IT support" }],
  };
  const findings = await findingsFor(client.id, findingCount);
  const controls = controlStates(findings, {}, {});
  const states = Object.fromEntries(controls.map(({ id, state }) => [id, state]));
  const profile = { ...facts, controls: states, years: 20_000 };
  const estimate = estimateLoss(profile);

  const telling = {
    threat: "ransomware",
    plot: "ransomware-monday",
    seed: 1,
    minutes: 120,
    audience: "executive",
    ...story,
  };
  const copies = findings.filter(counts).map(copyFinding);
  const composed = compose(choosePlot(telling), { client, findings: copies, passages: [], participants: [] }, telling);
  const script = scriptOf(
    {
      ...{
        ...BLANK_EXERCISE,
        ...composed,
        client_name: name,
        findings: copies.map((copy) => ({ ...copy, sourceDeleted: false })),
      },
      ...{
        location: "The clinic’s meeting room",
        time_zone: "America/New_York",
        facilitator_notes: "Watch the owner.",
      },
    },
    randomUUID,
  );
  const afterAction = afterActionFor(script, estimate, client);
  return {
    ...{ today: TODAY, clientName: name, marking: "tlp-amber-strict", texts: STANDARD_TEXTS, afterAction },
    letterhead: { name: "Muster", tagline: "", contacts: ["office@muster.example", "555 0100"] },
    discovery: { client, findings, controls, documents: FILES.map((filename) => ({ filename, is_analyzed: true })) },
    estimate: { ...estimate, imported: [] },
    exercise: { ...script, scheduled_for: STARTED },
    scip: scipFor(client, profile, { findings, controls, runs: [afterAction], imported: [] }, budget),
  };
}
