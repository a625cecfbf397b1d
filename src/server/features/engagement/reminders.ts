import { sql } from "kysely";
import { dayIn, daysAfter, daysBetween, yearAfter } from "../../../model/calendar.ts";
import type { Reminder } from "../../../model/engagement.ts";
import { keysOf } from "../../../model/keys.ts";
import { daysFromNow } from "../../platform/database/values.ts";
import type { Scope } from "../../platform/http/api.ts";
import { comingExercisesOf, lastTestsOf } from "./tests-held.ts";

/** A policy runs for a year, and nobody updates the profile on the day that it renews. */
function nextAnniversary(day: string, today: string): string {
  let next = day;
  while (next < today) next = yearAfter(next);
  return next;
}

/** Yearly tests that are overdue or near, and renewals that are near, the earliest first. */
export async function listReminders(scope: Scope, days: number): Promise<Reminder[]> {
  const today = dayIn(new Date());
  const lastDay = daysAfter(today, days);
  const clients = await scope.db
    .selectFrom("clients")
    .select(["id", "name", sql<string | null>`insurance ->> 'renewal_date'`.as("renewal")])
    .where("workspace_id", "=", scope.workspaceId)
    .orderBy("search_text")
    .execute();
  const tests = await lastTestsOf(scope);
  const near = clients.flatMap(({ id, name, renewal }) => {
    const dues = { test: tests.get(id)?.next_test_on, renewal: renewal && nextAnniversary(renewal, today) };
    return keysOf(dues).flatMap((kind) => {
      const due = dues[kind];
      return due && due <= lastDay ? { client_id: id, client_name: name, kind, due } : [];
    });
  });

  // With room for any two time zones.
  const coming = await comingExercisesOf(scope, { after: daysFromNow(-3) });
  const ahead = coming.filter(({ scheduled_on }) => scheduled_on && scheduled_on >= today);
  const scheduled = new Map(ahead.toReversed().map(({ client_id, scheduled_on }) => [client_id, scheduled_on]));
  return near
    .map((reminder) => ({
      ...reminder,
      days_left: daysBetween(today, reminder.due),
      last_test_on: tests.get(reminder.client_id)?.on ?? null,
      scheduled_on: scheduled.get(reminder.client_id) ?? null,
    }))
    .toSorted((a, b) => a.days_left - b.days_left);
}
