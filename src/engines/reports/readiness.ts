import { CONTROL_IDS } from "../../model/control-ids.ts";
import { type DeliverableKind, deliverableOf, type Part } from "../../model/deliverable.ts";
import type { Lack, Subject } from "../../model/pack.ts";
import { roughDollars } from "../../model/rough.ts";
import { isEssential, isFromExercise, isOpen, isUnpriced, needsFunding } from "../../model/scip/standing.ts";
import { listWords, plural, shorten, unbroken } from "../../model/text.ts";
import { choiceIn } from "../after-action/decisions.ts";
import type { Engagement, Parts } from "./engagement.ts";

const NO_CLIENT = "The exercise has no client.";
const WITHOUT: Record<Part, string> = {
  discovery: NO_CLIENT,
  estimate: NO_CLIENT,
  exercise: "There is no exercise with steps yet.",
  afterAction: "No run of the exercise has finished yet.",
  scip: "The plan has no actions yet.",
};

export function whyUnavailable(kind: DeliverableKind, engagement: Partial<Parts>): string | null {
  const lacking = deliverableOf(kind).needs.find((part) => !engagement[part]);
  return lacking ? WITHOUT[lacking] : null;
}

type Said = string | false | 0 | null | undefined;
const at = (path: string, ...messages: Said[]): Lack[] =>
  messages.flatMap((message) => (message ? { message, path } : []));

/** Such as "No owner for 3 actions: “A”, “B” and 1 more." */
function naming(lack: string, noun: string, names: string[]): Said {
  const shown = names.slice(0, 2).map((name) => `“${shorten(unbroken(name), 60)}”`);
  const more = names.length > shown.length ? [`${names.length - shown.length} more`] : [];
  return names.length && `${lack} ${plural(names.length, noun)}: ${listWords([...shown, ...more])}.`;
}
const titles = (records: { title: string }[]) => records.map(({ title }) => title);
const texts = (records: { text: string }[]) => records.map(({ text }) => text);

function inDiscovery({ client, findings, controls, documents }: Parts["discovery"]): Lack[] {
  const path = `/ttx/clients/${client.id}`;
  const unread = documents.filter(({ is_analyzed }) => !is_analyzed).map(({ filename }) => filename);
  const conflicts = controls.filter(({ conflict }) => conflict).length;
  return [
    ...at(`${path}?tab=projects`, naming("No analysis of", "document", unread)),
    ...at(`${path}?tab=findings`, findings.length === 0 && "There are no findings."),
    ...at(`${path}?tab=controls`, conflicts && `The evidence conflicts on ${plural(conflicts, "control")}.`),
  ];
}

function inEstimate({ assumptions, controls_known }: Parts["estimate"], { client_id }: Subject): Lack[] {
  const revenue = assumptions.find(({ id }) => id === "revenue");
  const path = `/ttx/clients/${client_id}`;
  return [
    ...at(
      `${path}?tab=profile`,
      revenue?.basis !== "client" &&
        !revenue?.overridden &&
        "The client’s revenue is not known, so every amount rests on a guess.",
    ),
    ...at(
      `${path}?tab=questionnaire`,
      controls_known < CONTROL_IDS.length / 2 &&
        `Only ${controls_known} of the ${CONTROL_IDS.length} controls are known.`,
    ),
  ];
}

const inExercise = ({ scheduled_for, objectives, scenario }: Parts["exercise"], { exercise_id, run_id }: Subject) =>
  at(
    `/dashboard/exercises/${exercise_id}`,
    !scheduled_for && !run_id && "The exercise has no date.",
    objectives.length === 0 && "The exercise has no objectives.",
    !scenario && "The exercise has no scenario.",
  );

function inAfterAction(report: Parts["afterAction"], kind: DeliverableKind): Lack[] {
  const { run_id, attendance, objectives, decisions, actions, strengths, gaps } = report;
  const path = `/dashboard/runs/${run_id}/report`;
  const nobody = attendance.length === 0 && "Nobody is recorded as present.";
  // An account is named after its address until someone says otherwise.
  const unnamed = !/\s/.test(report.facilitator) && "The facilitator’s full name is not recorded.";
  if (kind === "evidence-record")
    return at(
      path,
      nobody,
      naming(
        "No role for",
        "participant",
        attendance.filter(({ role, roles }) => !role && roles.length === 0).map(({ name }) => name),
      ),
      unnamed,
      !report.minutes && "The exercise’s length is not recorded.",
      !report.plan_version && "The version of the plan that was tested is not recorded. With no plan, write “None”.",
      !report.signed_by && "Nobody has signed off for the client.",
    );
  return at(
    path,
    nobody,
    unnamed,
    report.is_summary_stale && "The record has changed since the summary was edited.",
    naming("No rating for", "objective", texts(objectives.filter(({ rating }) => !rating))),
    naming("No choice recorded at", "decision", titles(decisions.filter((each) => !choiceIn(each)))),
    naming("Votes never revealed at", "decision", titles(decisions.filter((each) => each.has_hidden_votes))),
    naming(
      "More votes than people at",
      "decision",
      titles(decisions.filter(({ votes }) => report.is_paper && votes > attendance.length)),
    ),
    strengths.length + gaps.length === 0 && "No strength or gap is recorded.",
    naming("No owner for", "action", texts(actions.filter(({ owner }) => !owner))),
    naming("No due date for", "action", texts(actions.filter(({ due }) => !due))),
  );
}

function inPlan(plan: Parts["scip"]): Lack[] {
  const { client_id, actions, budget, outcome, is_stale, is_budget_old, dismissed_essentials } = plan;
  const groundless = actions.filter(
    ({ status, sources }) => status !== "done" && sources.length > 0 && sources.every(({ deleted }) => deleted),
  );
  const open = actions.filter(isOpen);
  const leftOut = actions.filter((each) => each.is_deferred && needsFunding(each) && !each.note);
  return at(
    `/ttx/clients/${client_id}?tab=scip`,
    is_stale && "The findings or the exercise have changed since the plan was drafted.",
    naming("No owner for", "action", titles(open.filter(({ owner }) => !owner))),
    naming("No due date for", "action", titles(open.filter(({ due }) => !due))),
    naming("The plan has dismissed", "required or critical action", dismissed_essentials),
    is_budget_old && "The budget was agreed before the last exercise.",
    naming("Every source has been deleted of", "action", titles(groundless)),
    naming("No cost for", "critical action", titles(open.filter((each) => isUnpriced(each) && isEssential(each)))),
    naming(
      "No reason given for accepting",
      "risk",
      titles(actions.filter(({ decision, note }) => decision === "accept" && !note)),
    ),
    naming("No funds, and no note why, for", "required or critical action", titles(leftOut.filter(isEssential))),
    naming(
      "No funds, and no note why, for the exercise’s",
      "action",
      titles(leftOut.filter((each) => isFromExercise(each) && !isEssential(each))),
    ),
    budget &&
      outcome.cost > budget.amount &&
      `The funded actions cost more than the budget of ${roughDollars(budget.amount)}.`,
  );
}

/** What a reader of this document would find lacking. */
export function missingIn(kind: DeliverableKind, engagement: Engagement, subject: Subject): Lack[] {
  const { discovery, estimate, exercise, afterAction, scip } = engagement;
  const checks: Record<Part, () => Lack[] | undefined> = {
    discovery: () => discovery && inDiscovery(discovery),
    estimate: () => estimate && inEstimate(estimate, subject),
    exercise: () => exercise && inExercise(exercise, subject),
    afterAction: () => afterAction && inAfterAction(afterAction, kind),
    scip: () => scip && inPlan(scip),
  };
  return deliverableOf(kind).needs.flatMap((part) => checks[part]() ?? []);
}
