import { CSF_MEANINGS } from "../../../content/plan/csf.ts";
import { dayIn, longDay } from "../../../model/calendar.ts";
import { roughDollars, roughPercent } from "../../../model/rough.ts";
import type { ActionSource, PlanAction } from "../../../model/scip/action.ts";
import type { LossStanding, Scip } from "../../../model/scip/scip.ts";
import { bestValueIn, isEssential, isFromExercise, isOpen, standingOf } from "../../../model/scip/standing.ts";
import { DECISION_NAMES, EFFORT_NAMES, GOAL_NAMES, SOURCE_NAMES } from "../../../model/scip/terms.ts";
import { listWords, plural, shorten, unbroken } from "../../../model/text.ts";
import {
  blocksOf,
  bold,
  callout,
  closing,
  facts,
  figures,
  group,
  heading,
  levelWord,
  list,
  muted,
  note,
  paragraph,
  paragraphs,
  section,
  table,
} from "../blocks.ts";
import { frontOf, type ReadyFor } from "../engagement.ts";
import type { Pages, Text } from "../model.ts";
import { costOf, dueOf, ownerOf, planOrderOf, priceOf, whyEssential } from "../write/action-wording.ts";
import { lossCurve } from "../write/exposure-blocks.ts";

/** The action tracker lists them all. */
const MOST_SOURCES = 6;

function summary(scip: Scip) {
  const { actions, budget, dismissed_essentials } = scip;
  const { before, after, cost } = scip.outcome;
  const [open, done] = [actions.filter(isOpen), actions.filter(({ status }) => status === "done")];
  const leftOut = actions.filter((action) => !open.includes(action) && !done.includes(action));
  const moves = (name: string, shown: (standing: LossStanding) => string) =>
    shown(before) === shown(after)
      ? `${name} stays at about ${shown(after)}`
      : `${name} falls from ${shown(before)} to ${shown(after)}`;
  const accepted = leftOut.filter(({ decision }) => decision === "accept").length;
  const counted = Object.entries({
    "to do": open.length,
    done: done.length,
    "not funded": leftOut.length - accepted,
    "accepted as a risk": accepted,
  }).flatMap(([standing, count]) => (count > 0 ? `${count} ${standing}` : []));
  const essential = leftOut.filter(isEssential);
  const noted = leftOut.filter((action) => isFromExercise(action) && !isEssential(action));
  const first = bestValueIn(scip).map(({ title }) => title);
  return section(
    1,
    "Summary",
    paragraph(
      [
        `The plan has ${plural(actions.length, "action")}: ${listWords(counted)}.`,
        budget &&
          `On ${longDay(dayIn(budget.agreed_at))} a budget of ${priceOf(budget.amount)} was agreed, to lower the loss in ${GOAL_NAMES[budget.goal].toLowerCase()} most.`,
        open.length + done.length > 0 &&
          `Once all that is planned is done, ${listWords([
            moves("the loss in an average year", (each) => roughDollars(each.expected_annual_loss)),
            moves("the chance of an incident in a year", (each) => roughPercent(each.annual_probability)),
          ])}.`,
      ]
        .filter(Boolean)
        .join(" "),
      "lead",
    ),
    figures(
      [priceOf(cost), done.length > 0 ? "Still to spend, beyond what is done" : "Cost in the first year, estimated"],
      [
        roughDollars(after.expected_annual_loss),
        `An average year, with the plan\nToday: ${roughDollars(before.expected_annual_loss)}`,
      ],
      [
        roughDollars(after.severe_year),
        `A severe year (1 in 100), with it\nToday: ${roughDollars(before.severe_year)}`,
      ],
    ),
    first.length > 0 &&
      paragraph([bold("Where to begin. "), `These remove the most loss for their cost: ${first.join("; ")}.`]),
    lossCurve({ Today: before.exceedance, "With the plan": after.exceedance }),
    callout(
      "Required or critical, and not being done",
      list([
        ...essential.map((action) => [bold(action.title), muted(`: ${listWords(whyEssential(action))}`)]),
        ...dismissed_essentials.map((title) => [bold(title), muted(": taken out of the plan")]),
      ]),
    ),
    noted.length > 0 &&
      paragraph([
        bold("Called for by the exercise, and not being done. "),
        `${noted.map(({ title }) => title).join("; ")}.`,
      ]),
  );
}

/** A plan is read by those who must act on it, so what can wait for another year's money gets no page. */
const isListedOnly = (action: PlanAction) =>
  action.is_deferred && action.decision !== "accept" && !isEssential(action) && !isFromExercise(action) && !action.note;

export default function improvementPlan(engagement: ReadyFor<"scip">): Pages {
  const { scip, today, texts } = engagement;
  const { roadmap, planned, leftOut, ordered } = planOrderOf(scip, today);
  const named = [
    { header: "No.", width: 1, cell: (action: PlanAction) => `${ordered.indexOf(action) + 1}` },
    { header: "Action", width: 6, cell: ({ title }: PlanAction) => title },
  ];
  const cost = {
    header: "First year’s cost",
    width: 3.4,
    align: "right",
    cell: (action: PlanAction) => costOf(action),
  } as const;

  return {
    form: "report",
    front: frontOf("scip", engagement, "Strategic Cybersecurity Improvement Plan"),
    blocks: blocksOf(
      summary(scip),
      planned.length > 0 && [
        heading(1, "Roadmap", true),
        note(`Days are counted from ${longDay(scip.starts_on ?? today)}.`),
      ],
      roadmap.map(({ name, actions }) =>
        section(
          2,
          name,
          table(actions, [
            ...named,
            { header: "Owner", width: 3.2, cell: ownerOf },
            {
              header: "Due",
              width: 2.6,
              cell: (action) =>
                action.status === "done" ? { text: "Done", tone: "accent", bold: true } : dueOf(action),
            },
            cost,
          ]),
        ),
      ),
      section(
        1,
        "Not funded, or accepted",
        table(leftOut, [
          ...named,
          { header: "Priority", width: 2, cell: ({ priority }) => levelWord(priority) },
          {
            header: "Standing",
            width: 3.8,
            cell: (action) => [
              standingOf(action),
              bold(
                action.duties.length > 0
                  ? "\nA rule calls for it"
                  : isFromExercise(action)
                    ? "\nFrom the exercise"
                    : "",
              ),
            ],
          },
          cost,
        ]),
      ),
      section(
        1,
        "The actions in detail",
        ordered.map(
          (action, index) => action.status !== "done" && !isListedOnly(action) && actionBlocks(action, index, scip),
        ),
        leftOut.some(isListedOnly) && note("The other actions that are not funded are set out in the action tracker."),
      ),
      closing(
        engagement,
        `${texts.plan_method}\n\nReferences such as PR.AA-03 are to the Cybersecurity Framework (CSF) 2.0 of NIST, the US standards institute. The rules named beside an action are pointers for your counsel, and not legal advice.`,
      ),
    ),
  };
}

function sourceLine({ kind, text, place, decision, behind = [], deleted }: ActionSource): Text {
  const trail = [
    `${SOURCE_NAMES[kind]}${place && `: ${place}`}${deleted ? " (source deleted)" : ""}`,
    kind === "gap" && decision && `The room chose “${decision}”`,
    kind === "gap" &&
      behind.length > 0 &&
      `The step was written from ${[...new Set(behind.map((finding) => finding.place))].join("; ")}`,
  ];
  return [shorten(unbroken(text), 300), muted(`\n${trail.filter(Boolean).join(". ")}.`)];
}

function actionBlocks(action: PlanAction, index: number, { actions, outcome }: Scip) {
  const { title, reason, first_steps, priority, decision, effort, csf, duties, sources } = action;
  const removed = outcome.removed[action.id];
  const more = sources.length - MOST_SOURCES;
  const recurs =
    action.control && actions.some(({ control, status }) => control === action.control && status === "done");
  return blocksOf(
    group(
      heading(2, `${index + 1}. ${title}`),
      paragraph([
        levelWord(priority),
        muted(`  ·  ${decision === "accept" ? "" : `${DECISION_NAMES[decision]}  ·  `}${standingOf(action)}`),
      ]),
      paragraphs(reason),
      recurs && note("An earlier action on this is done, but the weakness has shown again since."),
      facts({
        "Owner and date": isOpen(action) && [ownerOf(action), muted("  ·  "), ...[dueOf(action)].flat()],
        Owner: !isOpen(action) && action.owner,
        "Cost and effort": [costOf(action), muted("  ·  "), `${EFFORT_NAMES[effort]} of work`],
        "Loss removed":
          removed &&
          removed.expected + removed.severe > 0 &&
          `${roughDollars(removed.expected)} from an average year, and ${roughDollars(removed.severe)} from a severe one, if done alone`,
        "Called for by": duties.map(({ rule, citation }) => `${rule}, ${citation}`).join("\n"),
        "NIST CSF":
          csf.length > 0 &&
          csf.flatMap((reference, line) => [
            `${line > 0 ? "\n" : ""}${reference}`,
            muted(`  ${CSF_MEANINGS[reference] ?? ""}`),
          ]),
        Note: action.note,
      }),
    ),
    first_steps.length > 0 && decision !== "accept" && group(paragraph(bold("First steps")), list(first_steps, true)),
    sources.length > 0 &&
      group(
        paragraph(bold("Where it comes from")),
        list([
          ...sources.slice(0, MOST_SOURCES).map(sourceLine),
          more > 0 && muted(`And ${more} more, listed in the action tracker.`),
        ]),
      ),
  );
}
