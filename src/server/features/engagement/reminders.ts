import { sql } from "kysely";
import { dayIn, daysAfter, daysBetween, yearAfter } from "../../../model/calendar.ts";
import type { ReminderQuery } from "../../../model/engagement.ts";
import type { Scope } from "../../platform/http/api.ts";
import { comingExercisesOf, lastTestsDueBy, lastTestsOf } from "./tests-held.ts";

/** A policy runs for a year, and nobody updates the profile on the day that it renews. */
function nextAnniversary(day: string, today: string): string {
  let next = day;
  while (next < today) next = yearAfter(next);
  return next;
}

/** Those whose month and day lie in the span, or just after it: February 29 may fall on the 28th. */
function renewalsNear({ db, workspaceId }: Scope, today: string, lastDay: string) {
  const renewal = sql<string>`insurance ->> 'renewal_date'`;
  const [from, to] = [today.slice(5), daysAfter(lastDay, 1).slice(5)];
  const inYear = sql<string>`substr(${renewal}, 6)`;
  return db
    .selectFrom("clients")
    .select(["id as client_id", "name as client_name", renewal.as("renewal")])
    .where("workspace_id", "=", workspaceId)
    .where((eb) => {
      if (daysBetween(today, lastDay) >= 364) return eb(renewal, "is not", null);
      return (from < to ? eb.and : eb.or)([eb(inYear, ">=", from), eb(inYear, "<=", to)]);
    })
    .execute();
}

/** The earliest first, and those of one day by name. */
async function dueBy(scope: Scope, today: string, lastDay: string) {
  const [tests, renewals] = await Promise.all([lastTestsDueBy(scope, lastDay), renewalsNear(scope, today, lastDay)]);
  return [
    ...tests.map(({ next_test_on, ...client }) => ({ kind: "test" as const, ...client, due: next_test_on })),
    ...renewals.map(({ renewal, ...client }) => ({
      kind: "renewal" as const,
      ...client,
      due: nextAnniversary(renewal, today),
    })),
  ]
    .filter(({ due }) => due <= lastDay)
    .sort((a, b) => a.due.localeCompare(b.due) || a.client_name.localeCompare(b.client_name));
}

/** Yearly tests that are overdue or near, and renewals that are near. */
export async function listReminders(scope: Scope, { days, limit, offset }: ReminderQuery) {
  const today = dayIn(new Date());
  const near = await dueBy(scope, today, daysAfter(today, days));
  const page = near.slice(offset, offset + limit);
  const clientIds = page.map(({ client_id }) => client_id);
  const [tests, coming] = await Promise.all([lastTestsOf(scope, clientIds), comingExercisesOf(scope, clientIds)]);
  const ahead = coming.filter(({ scheduled_on }) => scheduled_on && scheduled_on >= today);
  const scheduled = new Map(ahead.toReversed().map(({ client_id, scheduled_on }) => [client_id, scheduled_on]));
  const items = page.map((reminder) => ({
    ...reminder,
    days_left: daysBetween(today, reminder.due),
    last_test_on: tests.get(reminder.client_id)?.on ?? null,
    scheduled_on: scheduled.get(reminder.client_id) ?? null,
  }));
  return { items, total: near.length };
}
