import type { Exercise } from "../../../model/exercise.ts";
import { StatusBadge } from "../../ui/badge.tsx";
import { formatDateAndTime } from "../../ui/format.ts";
import type { LinkRow } from "../../ui/panel.tsx";

export const dateOf = ({ scheduled_for }: Exercise) =>
  scheduled_for ? formatDateAndTime(scheduled_for) : "No date set";

export const exerciseRow = (exercise: Exercise): LinkRow => ({
  id: exercise.id,
  to: `/dashboard/exercises/${exercise.id}`,
  title: exercise.title,
  detail: [exercise.client_name, dateOf(exercise)].filter(Boolean).join(" · "),
  badge: <StatusBadge status={exercise.status} />,
});
