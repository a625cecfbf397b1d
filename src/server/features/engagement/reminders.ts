import { sql } from "kysely";
import { dayIn, daysAfter, daysBetween, yearAfter } from "../../../model/calendar.ts";
import type { Reminder, ReminderQuery } from "../../../model/engagement.ts";
import type { Scope } from "../../platform/http/api.ts";
import { comingExercisesOf, daysOf, lastTestsOf } from "./tests-held.ts";

/** A policy runs for a year, and nobody updates the profile on the day that it renews. */
function nextAnniversary(day: string, today: string): string {
  let next = day;
  while (next < today) next = yearAfter(next);
  return next;
}

/** The earliest first, and those of one day by name. */
async function dueBy(scope: Scope, today: string, lastDay: string) {
  const [clients, tests] = await Promise.all([
    scope.db
      .selectFrom("clients")
      .select(["id", "name", sql<string | null>`insurance ->> 'renewal_date'`.as("renewal")])
      .where("workspace_id", "=", scope.workspaceId)
      .orderBy("search_text")
      .execute(),
    lastTestsOf(scope),
  ]);
  const near: Omit<Reminder, "days_left" | "scheduled_on">[] = [];
  for (const { id: client_id, name: client_name, renewal } of clients) {
    const test = tests.get(client_id);
    const days = test && daysOf(test);
    function add(kind: Reminder["kind"], due?: string | null): void {
      if (due && due <= lastDay) near.push({ kind, client_id, client_name, due, last_test_on: days?.on ?? null });
    }
    add("test", days?.next_test_on);
    add("renewal", renewal && nextAnniversary(renewal, today));
  }
  return near.sort((a, b) => Number(a.due > b.due) - Number(a.due < b.due));
}

/** Yearly tests that are overdue or near, and renewals that are near. */
export async function listReminders(scope: Scope, { days, limit, offset }: ReminderQuery) {
  const today = dayIn(new Date());
  const near = await dueBy(scope, today, daysAfter(today, days));
  const page = near.slice(offset, offset + limit);
  const coming = await comingExercisesOf(
    scope,
    page.map(({ client_id }) => client_id),
  );
  const ahead = coming.filter(({ scheduled_on }) => scheduled_on && scheduled_on >= today);
  const scheduled = new Map(ahead.toReversed().map(({ client_id, scheduled_on }) => [client_id, scheduled_on]));
  const items = page.map((reminder) => ({
    ...reminder,
    days_left: daysBetween(today, reminder.due),
    scheduled_on: scheduled.get(reminder.client_id) ?? null,
  }));
  return { items, total: near.length };
}
