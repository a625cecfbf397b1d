import { dayIn, shortDay } from "../../../model/calendar.ts";
import type { ExerciseSummary } from "../../../model/exercise.ts";
import { joinedByDots } from "../../../model/text.ts";
import { StatusBadge } from "../../ui/badge.tsx";
import { formatDateAndTime } from "../../ui/format.ts";
import type { LinkRow } from "../../ui/panel.tsx";

/** In the zone where it is held, so that it reads the same on every screen as in the invitation. */
export const dateOf = ({
  scheduled_for,
  completed_at,
  time_zone,
}: Pick<ExerciseSummary, "scheduled_for" | "completed_at" | "time_zone">) =>
  scheduled_for
    ? formatDateAndTime(scheduled_for, time_zone ?? undefined)
    : completed_at
      ? `Held ${shortDay(dayIn(completed_at, time_zone))}`
      : "No date set";

export const exerciseRow = (exercise: ExerciseSummary): LinkRow => ({
  id: exercise.id,
  to: `/dashboard/exercises/${exercise.id}`,
  title: exercise.title,
  detail: joinedByDots(exercise.client_name, dateOf(exercise)),
  badge: <StatusBadge status={exercise.status} />,
});
