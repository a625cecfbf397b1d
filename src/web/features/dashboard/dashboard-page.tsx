import { useQuery } from "@tanstack/react-query";
import { ArrowRight, Building2, CalendarClock, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { shortDollars } from "../../../model/rough.ts";
import { plural } from "../../../model/text.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { LinkList, Panel } from "../../ui/panel.tsx";
import { Writes } from "../../ui/read-only.tsx";
import { clientRow } from "../clients/client-row.tsx";
import { RemindersPanel } from "../engagement/reminders-panel.tsx";
import { exerciseRow } from "../exercises/exercise-row.tsx";
import { ImportCard } from "../reports/import-card.tsx";
import { Overdue } from "../scip/overdue.tsx";
import { FirstSteps } from "../start/first-steps.tsx";
import { StartButton } from "../start/start-button.tsx";
import { dashboardQuery } from "./queries.ts";

const counted = (count?: number) => count?.toLocaleString() ?? "–";

export function DashboardPage() {
  const dashboard = useQuery(dashboardQuery);
  const { data } = dashboard;
  const totals = data?.breach_cost;
  const averageCost = totals?.average_breach_cost;

  return (
    <>
      <PageHeader title="Dashboard" description="Where your engagements stand.">
        <StartButton />
        <ButtonLink writes to="/dashboard/exercises/new" variant="primary" icon={Plus}>
          New Exercise
        </ButtonLink>
      </PageHeader>
      <FirstSteps />
      <div className="mb-5 grid grid-cols-2 gap-3 sm:gap-5 xl:grid-cols-4">
        <SummaryCard
          label="Clients"
          to="/dashboard/clients"
          figure={counted(data?.clients.total)}
          note={`${counted(data?.clients_in_progress)} in progress`}
        />
        <SummaryCard
          label="Tabletop Exercises"
          to="/dashboard/exercises"
          figure={counted(data?.exercise_count)}
          note={`${counted(data?.scheduled.total)} scheduled`}
        />
        <SummaryCard
          label="Avg. Breach Cost"
          to="/dashboard/reports"
          figure={typeof averageCost === "number" ? shortDollars(averageCost) : "–"}
          note={
            totals?.clients
              ? `from the latest report of ${plural(totals.clients, "client")}`
              : totals && "no estimate saved yet"
          }
        />
        <SummaryCard
          label="SCIP Items"
          to="/dashboard/actions?view=open"
          figure={counted(data?.open_actions)}
          note={data && <>open, {data.overdue_actions ? <Overdue count={data.overdue_actions} /> : "none overdue"}</>}
        />
      </div>
      <div className="grid gap-5 lg:grid-cols-2">
        <Panel
          title="Upcoming Exercises"
          action={
            <Link className="link" to="/dashboard/exercises?status=scheduled&sort=scheduled_for">
              View all
            </Link>
          }
        >
          <Loaded query={dashboard}>
            {({ scheduled: { items } }) =>
              items.length > 0 ? (
                <LinkList rows={items.map(exerciseRow)} />
              ) : (
                <EmptyState
                  icon={CalendarClock}
                  title="Nothing scheduled"
                  advice="Give an exercise a date and it appears here, the earliest first."
                >
                  <ButtonLink to="/dashboard/exercises">Go to Exercises</ButtonLink>
                </EmptyState>
              )
            }
          </Loaded>
        </Panel>
        <Panel
          title="Recent Clients"
          action={
            <Link className="link" to="/dashboard/clients">
              View all
            </Link>
          }
        >
          <Loaded query={dashboard}>
            {({ clients: { items } }) =>
              items.length > 0 ? (
                <LinkList rows={items.map(clientRow)} />
              ) : (
                <EmptyState icon={Building2} title="No clients yet" text="Every engagement starts with one.">
                  <ButtonLink writes to="/dashboard/clients/new" icon={Plus}>
                    Add Client
                  </ButtonLink>
                </EmptyState>
              )
            }
          </Loaded>
        </Panel>
        {data && <RemindersPanel nearest={data.reminders} />}
        <Writes>
          <div className="col-span-full">
            <ImportCard />
          </div>
        </Writes>
      </div>
    </>
  );
}

function SummaryCard({ label, to, figure, note }: Record<"label" | "to" | "figure", string> & { note: ReactNode }) {
  return (
    <Link to={to} className="card group p-4 hover:border-edge sm:p-5">
      <span className="flex items-center justify-between font-medium text-muted">
        {label}
        <ArrowRight className="size-4 opacity-0 group-hover:opacity-100 max-sm:hidden" />
      </span>
      <span className="mt-1 block font-serif text-4xl font-semibold tabular-nums">{figure}</span>
      <span className="text-muted">{note}</span>
    </Link>
  );
}
