import { withUnit } from "../../../../model/assumption-rules.ts";
import { longDay, shortDay } from "../../../../model/calendar.ts";
import { rankOf } from "../../../../model/risk-level.ts";
import { roughDollars, roughPercent } from "../../../../model/rough.ts";
import type { PlanAction } from "../../../../model/scip/action.ts";
import type { LossStanding } from "../../../../model/scip/scip.ts";
import {
  budgetCostOf,
  inRoadmapOrder,
  isEssential,
  isFromExercise,
  isOpen,
  isUnpriced,
  standingOf,
} from "../../../../model/scip/standing.ts";
import { GOAL_NAMES } from "../../../../model/scip/terms.ts";
import { brief, plural } from "../../../../model/text.ts";
import { sum } from "../../../loss/statistics.ts";
import { blocksOf, bold, levelWord, list, muted, note, paragraph, spansOf, table } from "../../blocks.ts";
import type { Slide, Text } from "../../model.ts";
import { dueOf, middleCostOf, planOrderOf, stillToSpend } from "../action-wording.ts";
import { lossCurve } from "../exposure-blocks.ts";
import { type Briefing, counted } from "./briefing.ts";

const [MOST_IN_A_HORIZON, MOST_LEFT_OUT] = [6, 8];

const MEASURES: [name: string, shown: (standing: LossStanding) => string][] = [
  ["Chance of an incident", ({ annual_probability }) => roughPercent(annual_probability)],
  ["An average year", ({ expected_annual_loss }) => roughDollars(expected_annual_loss)],
  ["A severe year", ({ severe_year }) => roughDollars(severe_year)],
];

const worstFirst = (actions: PlanAction[]) => actions.toSorted((a, b) => rankOf(a.priority) - rankOf(b.priority));

export function planEffect({ scip }: Briefing): Slide {
  const { outcome, budget } = scip;
  const { before, after, cost } = outcome;
  const lowered = MEASURES.slice(1).flatMap(([name, shown]) =>
    shown(before) === shown(after) ? [] : `${name.toLowerCase()} to ${shown(after)}`,
  );
  const plan = cost > 0 ? `For ${stillToSpend(scip)}, the plan` : "The plan";
  return {
    kicker: "The plan",
    title: `${plan} ${lowered.length > 0 ? `lowers the loss in ${lowered.join(", and in ")}` : "leaves the estimated loss about where it is"}`,
    blocks: blocksOf(
      before.exceedance.length > 0 && lossCurve({ Today: before.exceedance, "With the plan": after.exceedance }),
    ),
    aside: blocksOf(
      table(MEASURES, [
        { header: "Estimate", width: 5.6, cell: ([name]) => name },
        { header: "Today", width: 3.2, align: "right", cell: ([, shown]) => shown(before) },
        { header: "With the plan", width: 3.6, align: "right", cell: ([, shown]) => bold(shown(after)) },
      ]),
      paragraph(
        budget
          ? `The actions were chosen for a budget of ${withUnit(budget.amount, "dollars")}, to lower the loss in ${GOAL_NAMES[budget.goal].toLowerCase()} most.`
          : "No budget has been set yet.",
      ),
      note("Costs are planning figures for the first year, without staff time. Get quotations before committing."),
    ),
  };
}

export function roadmap({ scip, today, afterAction }: Briefing): Slide[] {
  const { roadmap: horizons, planned } = planOrderOf(scip, today);
  const open = planned.filter(isOpen).length;
  const done = planned.length - open;
  const soon = horizons[0]?.actions.filter(isOpen).length ?? 0;
  const entryOf = (action: PlanAction): Text => [
    brief(action.title, 70),
    muted(`\n${brief(action.owner, 30) || "No owner yet"}  ·  `),
    ...spansOf(dueOf(action)).map((span) => ({ muted: true, ...span })),
  ];
  const removedBy = ({ id }: PlanAction) => scip.outcome.removed[id]?.expected ?? 0;
  const mostUseful = (actions: PlanAction[]) =>
    actions
      .toSorted((a, b) => Number(isFromExercise(b)) - Number(isFromExercise(a)) || removedBy(b) - removedBy(a))
      .slice(0, MOST_IN_A_HORIZON);
  const columns = horizons
    .map(({ name, actions }) => ({ name, actions: inRoadmapOrder(mostUseful(actions.filter(isOpen))) }))
    .filter(({ actions }) => actions.length > 0);
  const rows = Math.max(...columns.map(({ actions }) => actions.length));
  const more = open - sum(columns.map(({ actions }) => actions.length));
  if (open === 0) return [];
  return [
    {
      kicker: "Roadmap",
      title: `${counted(open, "action is", "actions are")} to be done${soon > 0 ? `, ${soon} in the first 30 days` : ""}${done > 0 ? `, and ${counted(done, "is", "are")} done already` : ""}`,
      blocks: blocksOf(
        table(
          Array.from({ length: rows }, (_, at) => at),
          columns.map(({ name, actions }) => ({
            ...{ header: name, width: 1 },
            cell: (at: number) => (actions[at] ? entryOf(actions[at]) : ""),
          })),
        ),
        note(
          `Days are counted from ${longDay(scip.starts_on ?? today)}.${more > 0 ? ` These ${afterAction ? "come from the exercise or " : ""}remove the most loss. The action tracker has ${more} more.` : ""}`,
        ),
      ),
    },
  ];
}

/** What a rule calls for, and what is critical, is all there however many slides it takes. */
export function leftOut({ scip, today }: Briefing): Slide[] {
  const all = worstFirst(planOrderOf(scip, today).leftOut);
  const essential = all.filter(isEssential);
  const shown = [...new Set([...essential, ...all.filter(isFromExercise), ...all])].slice(
    0,
    Math.max(essential.length, MOST_LEFT_OUT),
  );
  const share = all.length === 1 ? "although it is" : `${essential.length} of them`;
  if (all.length === 0) return [];
  type LeftOut = (typeof all)[number];
  const calledForBy = (action: LeftOut) =>
    action.duties.map(({ rule }) => rule).join("\n") || (isFromExercise(action) ? "The exercise" : "");
  const callers = { header: "Called for by", width: 5.2, cell: (action: LeftOut) => calledForBy(action) || muted("–") };
  return [
    {
      kicker: "Not funded, or accepted",
      title: `${counted(all.length, "action is", "actions are")} left out${essential.length > 0 ? `, ${share} required or critical` : ""}`,
      blocks: blocksOf(
        table(shown, [
          {
            ...{ header: "Action", width: 7.5 },
            cell: ({ title, note }) => [brief(title), note && muted(`\n${brief(note)}`)],
          },
          { header: "Priority", width: 2, cell: ({ priority }) => levelWord(priority) },
          ...(shown.some(calledForBy) ? [callers] : []),
          { header: "Standing", width: 2.5, cell: (action) => standingOf(action) },
          { header: "First year’s cost", width: 3.2, align: "right", cell: middleCostOf },
        ]),
        all.length > shown.length &&
          note(`The action tracker has ${all.length - shown.length} more, none of them required or critical.`),
      ),
    },
  ];
}

export function decisionsAsked({ scip, today, estimate, afterAction, discovery }: Briefing): Slide {
  const { budget, dismissed_essentials: dismissed } = scip;
  const open = scip.actions.filter(isOpen);
  const left = planOrderOf(scip, today).leftOut;
  const accepted = left.filter(({ decision }) => decision === "accept");
  const unfunded = left.filter((action) => !accepted.includes(action) && isEssential(action));
  const unowned = open.filter(({ owner }) => !owner).length;
  const unpriced = open.filter(isUnpriced).length;
  const renewal = discovery.client.insurance?.renewal_date;
  const ask = (decision: string, detail: string): Text => [bold(decision), muted(`\n${detail}`)];
  const asks = [
    open.length > 0 &&
      ask(
        `Approve the plan of ${plural(open.length, "action")}`,
        `It costs ${stillToSpend(scip)} in the first year${budget ? `, against a budget of ${withUnit(budget.amount, "dollars")}` : ", and has no budget yet"}.${unpriced > 0 ? ` ${counted(unpriced, "action is", "actions are")} not priced.` : ""}`,
      ),
    unfunded.length > 0 &&
      ask(
        `Fund ${counted(unfunded.length, "action that is", "actions that are")} required or critical, or record why not`,
        `That would add about ${roughDollars(sum(unfunded.map(budgetCostOf)))}.`,
      ),
    dismissed.length > 0 &&
      ask(
        `Note ${counted(dismissed.length, "required or critical action that was", "required or critical actions that were")} taken out of the plan`,
        dismissed.map((title) => brief(title)).join("; "),
      ),
    accepted.length > 0 &&
      ask(
        `Confirm ${counted(accepted.length, "risk that was", "risks that were")} accepted`,
        "The plan does nothing to lower an accepted risk.",
      ),
    unowned > 0 &&
      ask("Have an owner named for every action", `${counted(unowned, "action has", "actions have")} none yet.`),
    estimate.insurance.has_policy
      ? ask(
          "Have a broker review the insurance",
          `It would leave ${roughDollars(estimate.insurance.client_pays_severe_year)} of a severe year for you to pay${renewal && renewal >= today ? `, and it renews on ${shortDay(renewal)}` : ""}.`,
        )
      : ask("Decide whether to buy cyber insurance", "No policy is on record."),
    afterAction && ask("Set the date of the next exercise", `It is due by ${longDay(afterAction.next_test_on)}.`),
  ].filter((each) => each !== false && each !== undefined);
  return {
    kicker: "Decisions",
    title: `The board is asked for ${plural(asks.length, "decision")}`,
    blocks: list(asks, true),
  };
}
