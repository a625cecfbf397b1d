import { dayIn, longDay } from "../../../model/calendar.ts";
import type { DeliverableKind } from "../../../model/deliverable.ts";
import type { Participant } from "../../../model/exercise.ts";
import { ROLE_NAMES } from "../../../model/exercise-role.ts";
import type { Step } from "../../../model/exercise-step.ts";
import { isStory, totalMinutes } from "../../../model/step-paths.ts";
import { letterOf, listWords, plural } from "../../../model/text.ts";
import { bold, list, section, splitParagraphs, table } from "../blocks.ts";
import { type Engagement, frontOf, type Parts } from "../engagement.ts";

// What the guide, the handout and the cards have in common.

export type Exercise = Parts["exercise"];

/** Dated the day of the exercise, if it has one. */
export function exerciseFront(kind: DeliverableKind, engagement: Engagement & { exercise: Exercise }) {
  const { title, scheduled_for, time_zone } = engagement.exercise;
  return frontOf(kind, engagement, title, scheduled_for ? dayIn(scheduled_for, time_zone) : undefined);
}

/** Gives the time that many minutes in: on the room's clock, or else counted from "0:00". */
export function clockOf({ scheduled_for, time_zone }: Exercise, timeZoneName?: "long"): (minute: number) => string {
  if (!scheduled_for) return (minute) => `${Math.floor(minute / 60)}:${String(minute % 60).padStart(2, "0")}`;
  const clock = new Intl.DateTimeFormat("en-US", {
    hour: "numeric",
    minute: "2-digit",
    timeZone: time_zone ?? undefined,
    timeZoneName,
  });
  return (minute) =>
    clock
      .format(Date.parse(scheduled_for) + minute * 60_000)
      .replace(/\s[AP]M/, (half) => ` ${half.trim().toLowerCase()}`);
}

export function whenAndWhere(exercise: Exercise) {
  const { scheduled_for, time_zone, location, steps } = exercise;
  return {
    Date: scheduled_for && longDay(dayIn(scheduled_for, time_zone)),
    Time: scheduled_for && `${clockOf(exercise)(0)} to ${clockOf(exercise, "long")(totalMinutes(steps))}`,
    Length: plural(totalMinutes(steps), "minute"),
    Place: location,
  };
}

export const objectivesSection = ({ objectives }: Exercise) =>
  section(
    2,
    "Objectives",
    list(
      objectives.map(({ text }) => text),
      true,
    ),
  );

export const groundRules = ({ texts }: Engagement) =>
  section(2, "Ground rules", list(splitParagraphs(texts.ground_rules)));

const rolesOf = ({ roles }: Participant) => listWords(roles.map((role) => ROLE_NAMES[role]));

/** Mail addresses are for the facilitator's copy. */
export function participantsSection({ participants }: Exercise, hasAddresses: boolean) {
  const columns = [
    { header: "Job title", width: 3, cell: ({ role }: Participant) => role },
    { header: "Answers for", width: 4, cell: rolesOf },
    { header: "E-mail", width: 4, cell: ({ email }: Participant) => (hasAddresses && email) || "" },
  ].filter(({ cell }) => participants.some(cell));
  if (columns.length === 0) return section(2, "Participants", list(participants.map(({ name }) => name)));
  return section(
    2,
    "Participants",
    table(participants, [{ header: "Name", width: 3, cell: ({ name }) => bold(name) }, ...columns]),
  );
}

/** The steps that have a card, and its label. Letters, since step numbers would have gaps that look like lost cards. */
export const cardLabelsOf = (steps: Step[]) =>
  new Map(steps.filter((step) => step.inject || isStory(step)).map((step, index) => [step, `Card ${letterOf(index)}`]));
