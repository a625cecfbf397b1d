import type { AfterAction, RecordedDecision, RecordedObservation } from "../../../model/after-action.ts";
import { longDay, shortDay } from "../../../model/calendar.ts";
import { roughDollars, roughRange } from "../../../model/rough.ts";
import { SURVEY, SURVEY_ITEMS } from "../../../model/run/terms.ts";
import { brief, capitalize, joinedByDots, lettered, plural, unbroken } from "../../../model/text.ts";
import { choiceIn } from "../../after-action/decisions.ts";
import {
  blocksOf,
  bold,
  callout,
  closing,
  facts,
  figures,
  group,
  heading,
  list,
  muted,
  note,
  paragraph,
  paragraphs,
  section,
  table,
} from "../blocks.ts";
import { frontOf, type ReadyFor } from "../engagement.ts";
import type { Column, Pages, Text } from "../model.ts";
import { occasionOf, roleOf } from "../write/occasion.ts";
import { ratingWord } from "../write/ratings.ts";
import { sinceLastTime } from "../write/year-on-year.ts";

const summary = ({ summary, attendance, decisions, gaps, actions, objectives }: AfterAction) =>
  section(
    1,
    "Summary",
    figures(
      attendance.length && [`${attendance.length}`, "Took part"],
      [`${decisions.filter(choiceIn).length}`, "Decisions made"],
      [`${gaps.length}`, "Gaps found"],
      [`${actions.length}`, "Actions to take"],
    ),
    paragraphs(summary),
    section(
      2,
      "Objectives and ratings",
      table(objectives, [
        { header: "Objective", width: 10, cell: ({ text, note }) => [text, note && muted(`\n${note}`)] },
        { header: "Rating", width: 4, cell: ({ rating }) => ratingWord(rating) },
      ]),
    ),
  );

/** Its first sentences, whole if they can be. */
function openingOf(text: string): string {
  const cut = brief(text, 280);
  const sentences = cut.endsWith("…") && cut.match(/^.{80,}(?<!\b(?:Mrs?|Ms|Dr))[.?!]”? /);
  return sentences ? `${sentences[0]}…` : cut;
}

const STORY_COLUMNS: (Column & { cell(told: AfterAction["story"][number]): Text })[] = [
  { header: "When", width: 3.9, cell: ({ story_clock }) => story_clock ?? "" },
  {
    header: "What the room was told",
    width: 11,
    cell: ({ title, told_by, situation }) => [
      bold(title),
      muted(`\n${told_by && `${capitalize(told_by)}: `}${openingOf(situation)}`),
    ],
  },
];

const theDay = (report: AfterAction) =>
  section(
    1,
    "The exercise",
    facts({
      ...occasionOf(report),
      Threat: report.threat,
      Record: report.is_paper && "Kept on paper, and typed in afterwards",
      "Signed off by": report.signed_by,
      "Next test due": longDay(report.next_test_on),
    }),
    callout("The scenario, which is fiction", paragraphs(report.scenario)),
    section(
      2,
      "How the story went",
      table(report.story, STORY_COLUMNS.slice(report.story.some(({ story_clock }) => story_clock) ? 0 : 1)),
    ),
    section(
      2,
      "Attendance",
      table(report.attendance, [
        { header: "Name", width: 1, cell: ({ name }) => name },
        { header: "Role", width: 1, cell: roleOf },
      ]),
    ),
  );

function decisionBlocks(decision: RecordedDecision, index: number) {
  const { title, story_clock, told_by, situation, options, votes, reason, consequence } = decision;
  type Option = (typeof options)[number];
  const ofVotes: (Column & { cell(option: Option): Text })[] = [
    {
      header: "Votes",
      width: 3,
      align: "right",
      cell: (option) => [`${option.votes}`, option.unsure ? muted(` (${option.unsure} unsure)`) : ""],
    },
  ];
  return group(
    heading(3, `${index + 1}. ${title}`),
    (story_clock || situation) && note(joinedByDots("In the story", story_clock, told_by && `from ${told_by}`)),
    situation && paragraph(unbroken(situation), "quote"),
    table(options, [
      {
        header: "Option",
        width: 12,
        cell: ({ label, is_chosen }, at) =>
          is_chosen
            ? [bold(lettered(label, at)), { text: " (chosen)", tone: "accent", bold: true }]
            : lettered(label, at),
      },
      ...(votes > 0 ? ofVotes : []),
    ]),
    !choiceIn(decision) && note("No decision was recorded."),
    reason && paragraph([bold("The room’s reason. "), reason]),
    consequence && paragraph([bold("What followed in the story. "), consequence]),
  );
}

function costOfDecisions({ cost, threat }: AfterAction) {
  // An exercise that names no threat was priced as the largest, which may not be its story at all.
  if (!cost || !threat) return [];
  const { total, uninsured, has_policy, change } = cost;
  return callout(
    "What this incident might have cost",
    paragraph(
      `From a typical case to a severe one, ${roughRange(total)}${has_policy ? `, of which insurance would not pay ${roughRange(uninsured)}` : ", with no policy on record"}. ` +
        `${change === 0 ? "The decisions did not change" : `The decisions ${change > 0 ? `added ${roughDollars(change)} to` : `took ${roughDollars(-change)} off`}`} the typical case. This is an illustration, not a forecast.`,
    ),
  );
}

function disagreements({ decisions }: AfterAction) {
  const divided = decisions.flatMap(({ title, disagreement }) =>
    disagreement ? [[bold(`${title}: `), disagreement]] : [],
  );
  const isUnited = divided.length === 0 && decisions.some(({ votes }) => votes > 1);
  return section(
    1,
    isUnited ? "How the room voted" : "Where the room disagreed",
    list(divided),
    isUnited &&
      paragraph("At every vote, more than three in four chose the same option, and the room did not overrule them."),
  );
}

const observationBlocks = (name: string) => (observation: RecordedObservation, index: number) => {
  const { text, analysis, step_title, decision, behind, is_agreed } = observation;
  return group(
    paragraph(bold(`${name} ${index + 1}. ${text}`)),
    paragraphs(analysis),
    note(
      [
        is_agreed ? "Agreed by the room." : "Noted by the facilitator.",
        step_title && `Seen at “${step_title}”${decision ? `, where the room chose “${decision}”` : ""}.`,
        name === "Gap" &&
          behind.length > 0 &&
          `That step was written from: ${behind.map((finding) => `${finding.text} (${finding.place})`).join("; ")}.`,
      ]
        .filter(Boolean)
        .join(" "),
    ),
  );
};

const actionsToTake = ({ actions }: AfterAction) =>
  table(actions, [
    { header: "No.", width: 1, cell: (_, index) => `${index + 1}` },
    {
      header: "Action",
      width: 8,
      cell: ({ text, analysis, is_agreed }) => [
        text,
        analysis && muted(`\n${analysis}`),
        is_agreed ? "" : muted("\nProposed by the facilitator"),
      ],
    },
    { header: "Owner", width: 3.5, cell: ({ owner }) => owner || muted("Not assigned") },
    { header: "Due", width: 2.5, cell: ({ due }) => (due ? shortDay(due) : muted("Not set in the room")) },
  ]);

function survey({ survey: { count, means, comments } }: AfterAction) {
  const bars = SURVEY_ITEMS.flatMap((item) => {
    const value = means[item];
    return value === undefined ? [] : { label: SURVEY[item], value, shown: `${value.toFixed(1)} of 5` };
  });
  return section(
    1,
    "What participants said",
    bars.length > 0 && {
      type: "chart",
      title: `Average of ${plural(count, "answer")}, from 1 (disagree) to 5 (agree)`,
      chart: { kind: "bars", bars, most: 5 },
    },
    comments.map((comment) => paragraph(comment, "quote")),
  );
}

export default function afterActionReport(engagement: ReadyFor<"after-action">): Pages {
  const { afterAction: report, texts } = engagement;
  const orNone = (noun: string, blocks: ReturnType<typeof blocksOf>) =>
    blocks.length > 0 ? blocks : paragraph(`No ${noun} was recorded.`);
  return {
    form: "report",
    front: frontOf("after-action", engagement, report.title),
    blocks: blocksOf(
      summary(report),
      sinceLastTime(report),
      theDay(report),
      section(1, "The decisions, in order", report.decisions.map(decisionBlocks), costOfDecisions(report)),
      disagreements(report),
      section(1, "Strengths", orNone("strength", report.strengths.map(observationBlocks("Strength")))),
      section(1, "Gaps", orNone("gap", report.gaps.map(observationBlocks("Gap")))),
      section(1, "Actions", orNone("action", actionsToTake(report))),
      survey(report),
      closing(engagement, texts.exercise_method),
    ),
  };
}
