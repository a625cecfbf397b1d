import { roughAmount } from "../../../model/rough.ts";
import type { PlanAction } from "../../../model/scip/action.ts";
import { needsFunding } from "../../../model/scip/standing.ts";
import {
  ACTION_STATUS_NAMES,
  DECISION_NAMES,
  EFFORT_NAMES,
  PRIORITIES,
  SOURCE_NAMES,
} from "../../../model/scip/terms.ts";
import { capitalize, plural, unbroken } from "../../../model/text.ts";
import { frontOf, type ReadyFor } from "../engagement.ts";
import type { Workbook } from "../model.ts";
import { planOrderOf } from "../write/action-wording.ts";
import { sheetOf } from "../write/sheet.ts";

const FUNDING = { yes: "Yes", no: "No", unset: "No budget yet", needless: "Not needed" };

const chosen = <Key extends string>(names: Record<Key, string>, keyOf: (action: PlanAction) => Key) => ({
  choices: Object.values<string>(names),
  cell: (action: PlanAction) => names[keyOf(action)],
});

export default function actionTracker(engagement: ReadyFor<"action-tracker">): Workbook {
  const { budget, outcome } = engagement.scip;
  const { ordered } = planOrderOf(engagement.scip, engagement.today);
  const numberOf = (action: PlanAction) => ordered.indexOf(action) + 1;
  const overdue = ordered.filter(({ is_overdue }) => is_overdue).length;

  function fundingOf(action: PlanAction): keyof typeof FUNDING {
    if (!needsFunding(action)) return "needless";
    return action.is_deferred ? "no" : budget ? "yes" : "unset";
  }
  /** An action on no control of the catalogue has no estimate, which is not the same as removing nothing. */
  const removed = (year: "expected" | "severe") => (action: PlanAction) => {
    const amount = action.control && outcome.removed[action.id]?.[year];
    return typeof amount === "number" ? roughAmount(amount) : null;
  };
  const dollars = (header: string, cell: (action: PlanAction) => number | null, width = 13) =>
    ({ header, width, format: "dollars", cell }) as const;

  const note = `Costs are planning figures for the first year. Loss removed is an estimate for each action alone, so it does not add up.${overdue > 0 ? ` Overdue on this date: ${plural(overdue, "action")}.` : ""}`;
  const actions = sheetOf({ name: "Actions", note }, ordered, [
    { header: "No.", width: 7, cell: numberOf },
    { header: "Action", width: 34, cell: ({ title }) => title },
    { header: "Priority", width: 12, choices: PRIORITIES.map(capitalize), cell: (each) => capitalize(each.priority) },
    { header: "Owner", width: 20, cell: ({ owner }) => owner },
    { header: "Due", width: 15, format: "day", cell: ({ due }) => due },
    { header: "Status", width: 14, ...chosen(ACTION_STATUS_NAMES, ({ status }) => status) },
    { header: "Decision", width: 13, ...chosen(DECISION_NAMES, ({ decision }) => decision) },
    { header: "Funded", width: 16, ...chosen(FUNDING, fundingOf) },
    { header: "Effort", width: 10, ...chosen(EFFORT_NAMES, ({ effort }) => effort) },
    dollars("Cost, low", ({ cost }) => cost.low, 15),
    dollars("Cost, high", ({ cost }) => cost.high, 15),
    dollars("Loss removed, average year", removed("expected"), 18),
    dollars("Loss removed, severe year", removed("severe"), 18),
    { header: "Reason", width: 46, cell: ({ reason }) => reason },
    { header: "First steps", width: 48, cell: (each) => each.first_steps.map((step, at) => `${at + 1}. ${step}`) },
    { header: "Required by", width: 24, cell: ({ duties }) => duties.map((duty) => `${duty.rule}, ${duty.citation}`) },
    { header: "Note", width: 26, cell: (each) => each.note },
    { header: "NIST CSF", width: 13, cell: ({ csf }) => csf },
    { header: "Sources, on the next sheet", width: 18, cell: ({ sources }) => sources.length },
  ]);

  const sources = sheetOf(
    { name: "Sources", note: "Why each action is in the plan, and where that is written." },
    ordered.flatMap((action) => action.sources.map((source) => ({ ...source, action }))),
    [
      { header: "No.", width: 7, cell: ({ action }) => numberOf(action) },
      { header: "Action", width: 32, cell: ({ action }) => action.title },
      { header: "Source", width: 19, cell: ({ kind }) => SOURCE_NAMES[kind] },
      { header: "Level", width: 11, cell: ({ risk_level }) => risk_level && capitalize(risk_level) },
      { header: "What it says", width: 42, cell: ({ text }) => text },
      { header: "Place", width: 32, cell: ({ place, deleted }) => [place, deleted && "(source deleted)"] },
      { header: "The room chose", width: 26, cell: ({ decision }) => decision },
      {
        ...{ header: "Findings behind the step", width: 42 },
        cell: ({ behind = [] }) =>
          behind.map(({ text, place, deleted }) => `${unbroken(text)} (${place}${deleted ? ", source deleted" : ""})`),
      },
    ],
  );
  return { form: "workbook", front: frontOf("action-tracker", engagement, ""), sheets: [actions, sources] };
}
