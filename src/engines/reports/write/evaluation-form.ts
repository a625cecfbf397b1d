import { GUIDE } from "../../../content/reports/exercise-text.ts";
import { RATING_NAMES, RATINGS } from "../../../model/run/terms.ts";
import { lettered } from "../../../model/text.ts";
import { blocksOf, bold, group, heading, note, paragraph, section, table } from "../blocks.ts";
import type { Block } from "../model.ts";
import type { Exercise } from "./exercise-day.ts";

/** A cell that is this many lines high, to write in. */
const room = (lines: number) => "\n".repeat(lines - 1);
const blank = (header: string, width: number, lines = 2) => ({ header, width, cell: () => room(lines) });
const rows = (count: number) => Array.from({ length: count });

const [SPARE_SEATS, OBSERVATIONS] = [3, 5];
const SIGN_OFF = [
  ["Date held", "Length in minutes", "Facilitator"],
  ["Version of the plan tested", "Signed off by", "Date of the next test"],
];

const decisions = ({ steps }: Exercise) =>
  steps
    .filter(({ options }) => options.length > 0)
    .map(({ order, title, options }) =>
      group(
        heading(3, `Step ${order}. ${title}`),
        table(options, [
          { header: "Option", width: 8, cell: ({ label }, index) => lettered(label, index) },
          blank("Votes", 1, 1),
          blank("Chosen", 1, 1),
        ]),
        note("The room’s reason"),
        { type: "lines", count: 2 },
      ),
    );

/** Asks for all that the record of an exercise held on paper takes. */
export function evaluationForm(exercise: Exercise): Block[] {
  const { participants, objectives } = exercise;
  const seats = [
    ...participants,
    ...rows(participants.length > 0 ? SPARE_SEATS : 8).map(() => ({ name: "", role: "" })),
  ];
  const observed = (title: string, ...columns: ReturnType<typeof blank>[]) =>
    group(section(2, title, table(rows(OBSERVATIONS), [blank("Step", 1), ...columns])));
  return blocksOf(
    heading(1, "Evaluation form", true),
    paragraph(GUIDE.form),
    section(
      2,
      "Attendance",
      table(seats, [
        { header: "Name", width: 4, cell: ({ name }) => name },
        { header: "Job title", width: 4, cell: ({ role }) => role },
        blank("Present", 1.2),
      ]),
    ),
    section(2, "Decisions", decisions(exercise)),
    objectives.length > 0 &&
      group(
        heading(2, "Objectives"),
        note(RATINGS.flatMap((rating) => [bold(rating), ` ${RATING_NAMES[rating]}. `])),
        table(objectives, [
          { header: "Objective", width: 4, cell: ({ text }, index) => `${index + 1}. ${text}` },
          { header: "Circle one", width: 1.7, cell: () => bold(RATINGS.join("    ")) },
          blank("What you saw", 4.5, 4),
        ]),
      ),
    observed("Strengths", blank("What held", 11)),
    observed("Gaps", blank("What was missing", 6), blank("Why it matters", 5)),
    observed("Actions", blank("What will be done", 6.5), blank("Owner", 2.5), blank("Due", 2)),
    group(
      heading(2, "Sign-off"),
      SIGN_OFF.map((names) =>
        table(
          rows(1),
          names.map((name) => blank(name, 1)),
        ),
      ),
    ),
  );
}
