import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { shortDay } from "../../../model/calendar.ts";
import type { Dashboard } from "../../../model/dashboard.ts";
import { REMINDER_NAMES, type Reminder } from "../../../model/engagement.ts";
import { LIMITS } from "../../../model/limits.ts";
import { plural } from "../../../model/text.ts";
import { LinkList, type LinkRow, Panel } from "../../ui/panel.tsx";
import { remindersQuery } from "./queries.ts";

function rowOf({ kind, client_id, client_name, due, days_left, last_test_on, scheduled_on }: Reminder): LinkRow {
  const tested = last_test_on ? `last tested ${shortDay(last_test_on)}` : "no test on record";
  return {
    id: `${kind} ${client_id}`,
    to: `/ttx/clients/${client_id}`,
    title: client_name,
    detail: `${REMINDER_NAMES[kind]}, ${shortDay(due)} · ${scheduled_on ? `exercise on ${shortDay(scheduled_on)}` : tested}`,
    badge:
      days_left < 0 ? (
        <span className="font-medium whitespace-nowrap text-critical">{plural(-days_left, "day")} overdue</span>
      ) : (
        <span className="whitespace-nowrap text-muted">
          {days_left === 0 ? "Today" : `In ${plural(days_left, "day")}`}
        </span>
      ),
  };
}

/** Shown only while something is near. */
export function RemindersPanel({ nearest }: { nearest: Dashboard["reminders"] }) {
  const [showsAll, setShowsAll] = useState(false);
  const { items, total } = useQuery({ ...remindersQuery, enabled: showsAll }).data ?? nearest;
  if (total === 0) return null;
  const more = total > items.length && !showsAll && (
    <button type="button" className="link" onClick={() => setShowsAll(true)}>
      {total > LIMITS.listItems ? `Show the first ${LIMITS.listItems.toLocaleString()}` : `Show all ${total}`}
    </button>
  );
  return (
    <div className="col-span-full">
      <Panel title="Tests and Renewals" action={more}>
        <LinkList rows={items.map(rowOf)} />
      </Panel>
    </div>
  );
}
