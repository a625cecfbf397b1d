import type { AfterAction, RecordedObservation } from "../../../../model/after-action.ts";
import { longDay } from "../../../../model/calendar.ts";
import { comparedObjectives } from "../../../../model/comparison.ts";
import { roughDollars } from "../../../../model/rough.ts";
import type { Rating } from "../../../../model/run/terms.ts";
import { brief, plural } from "../../../../model/text.ts";
import { blocksOf, list, muted, note, paragraph, section, spansOf, table } from "../../blocks.ts";
import type { Slide } from "../../model.ts";
import { ratingWord } from "../ratings.ts";
import { type Briefing, counted } from "./briefing.ts";

const [MOST_OBJECTIVES, MOST_GAPS, MOST_STRENGTHS] = [6, 3, 2];

/** Without the scale's letter, which a board would not know. */
const inWords = (rating: Rating | null) =>
  spansOf(ratingWord(rating)).map((span) => ({ ...span, text: span.text.replace(/^\w · /, "") }));

const andMore = (count: number) => count > 0 && `And ${count} more in the after-action report.`;

function observed(all: RecordedObservation[], room: number) {
  // “And 1 more” would take the place of the one that it hides.
  const most = all.length === room + 1 ? all.length : room;
  const shown = all.toSorted((a, b) => Number(b.is_agreed) - Number(a.is_agreed)).slice(0, most);
  const more = andMore(all.length - most);
  return list([...shown.map(({ text }) => brief(text)), more && muted(more)]);
}

function results({ title, held_on, attendance, objectives, gaps, strengths }: AfterAction): Slide {
  const rated = objectives.filter(({ rating }) => rating);
  const hard = rated.filter(({ rating }) => rating === "M" || rating === "U").length;
  const found =
    gaps.length > 0 ? `The exercise showed ${plural(gaps.length, "gap")}` : "No gap was recorded in the exercise";
  const more = andMore(objectives.length - MOST_OBJECTIVES);
  return {
    kicker: "What the exercise showed",
    title:
      hard > 0
        ? `${found}, and ${hard} of ${plural(rated.length, "rated objective")} met major challenges or worse`
        : found,
    blocks: blocksOf(
      paragraph(
        `On ${longDay(held_on)}, ${attendance.length > 0 ? counted(attendance.length, "person", "people") : "the room"} talked through an invented incident, “${brief(title, 80)}”.`,
      ),
      table(objectives.slice(0, MOST_OBJECTIVES), [
        { header: "Objective", width: 2, cell: ({ text }) => brief(text) },
        { header: "The facilitator’s rating", width: 1, cell: ({ rating }) => inWords(rating) },
      ]),
      more && note(more),
    ),
    aside: blocksOf(
      section(2, "Gaps", observed(gaps, MOST_GAPS)),
      section(2, "Strengths", observed(strengths, MOST_STRENGTHS)),
    ),
  };
}

function comparison({ previous, objectives, exposure }: AfterAction): Slide[] {
  if (!previous) return [];
  const compared = comparedObjectives(objectives, previous.objectives).repeated.filter(({ change }) => change);
  const having = (change: string) => compared.filter((each) => each.change === change).length;
  const only = compared.length === 1 && compared[0];
  const more = andMore(previous.gaps.length - MOST_OBJECTIVES);
  return [
    {
      kicker: `Since the exercise of ${longDay(previous.held_on)}`,
      title: only
        ? `The objective that was tested again went ${only.change.toLowerCase()}`
        : compared.length > 0
          ? `Of ${plural(compared.length, "objective")} rated both times, ${having("Better")} went better and ${having("Worse") || "none"} worse`
          : "No objective was rated both times, so the ratings cannot be compared",
      blocks: blocksOf(
        table(compared.slice(0, MOST_OBJECTIVES), [
          { header: "Objective", width: 5, cell: ({ text }) => brief(text) },
          { header: "Then", width: 2, cell: ({ before }) => inWords(before) },
          { header: "Now", width: 2, cell: ({ rating }) => inWords(rating) },
        ]),
        paragraph(
          previous.exposure && exposure
            ? `The estimate for a severe year was ${roughDollars(previous.exposure.severe_year)} then, and ${roughDollars(exposure.severe_year)} this time. It moves with the safeguards, and with what is known of them.`
            : `The last exercise was “${brief(previous.title, 80)}”.`,
        ),
      ),
      aside: blocksOf(
        table(previous.gaps.slice(0, MOST_OBJECTIVES), [
          { header: "Last time’s gaps", width: 5, cell: ({ text }) => brief(text, 90) },
          { header: "Action on it", width: 2.2, cell: ({ progress }) => progress },
        ]),
        more && note(more),
      ),
    },
  ];
}

export const exerciseResults = ({ afterAction }: Briefing) =>
  afterAction ? [results(afterAction), ...comparison(afterAction)] : [];
