import { useQuery } from "@tanstack/react-query";
import { ListChecks } from "lucide-react";
import { useEffect, useState } from "react";
import { Navigate, useNavigate, useParams } from "react-router";
import type { AfterAction } from "../../../model/after-action.ts";
import { longDay } from "../../../model/calendar.ts";
import { DELIVERABLE_KINDS, DELIVERABLES } from "../../../model/deliverable.ts";
import type { Run } from "../../../model/run/run.ts";
import { OBSERVATION_KINDS } from "../../../model/run/terms.ts";
import { joinedByDots } from "../../../model/text.ts";
import { api, bodyOf, hasStatus } from "../../api.ts";
import { refreshRecords, useAction } from "../../query-client.ts";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { LeavePage } from "../../ui/leave-page.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { Panel } from "../../ui/panel.tsx";
import { SaveStatus } from "../../ui/save-status.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { DocumentsPanel } from "../deliverables/documents-panel.tsx";
import { sourcePathOf } from "../runs/console/console-bar.tsx";
import { Ratings, SignOff, Survey } from "../runs/console/hotwash-panels.tsx";
import { LinkNotice } from "../runs/console/link-notice.tsx";
import { PeoplePanel } from "../runs/console/people-panel.tsx";
import { RecordedDecisions } from "../runs/console/recorded-decisions.tsx";
import { ConsoleContext, useConsole, useConsoleOf } from "../runs/console/use-console.ts";
import { runQuery } from "../runs/queries.ts";
import { scipPath } from "../scip/paths.ts";
import { ComparisonPanel } from "./comparison-panel.tsx";
import { DayPanel } from "./day-panel.tsx";
import { ObservationsPanel } from "./observations-panel.tsx";
import { afterActionQuery } from "./queries.ts";
import { SummaryPanel } from "./summary-panel.tsx";
import { SurveyForms } from "./survey-forms.tsx";

/** The check before issuing takes a simulation, so it waits for a pause in the editing. */
const RECHECK_MS = 1_500;
const AFTERWARDS = DELIVERABLE_KINDS.filter((kind) => DELIVERABLES[kind].stage === "after");

export function AfterActionPage() {
  const query = useQuery(runQuery(useParams().runId ?? "", "report"));
  if (hasStatus(query.error, 404)) return <LeavePage message="Run not found" to="/dashboard/exercises?show=runs" />;
  return (
    <Loaded fills="page" query={query}>
      {(run) =>
        run.finished_at ? <OfRun key={run.id} run={run} /> : <Navigate to={`/dashboard/runs/${run.id}`} replace />
      }
    </Loaded>
  );
}

function OfRun({ run }: { run: Run }) {
  const live = useConsoleOf(run);
  const { number } = live.view;
  const query = useQuery(afterActionQuery(run.id, number));
  // A read that fails must not take the fields away from under someone who is typing.
  const [report, setReport] = useState(query.data);
  if (query.data && query.data !== report) setReport(query.data);
  useEffect(() => {
    if (number === run.state.number) return;
    const timer = setTimeout(refreshRecords, RECHECK_MS);
    return () => clearTimeout(timer);
  }, [number, run]);

  return (
    <ConsoleContext value={live}>
      {report ? (
        <Report report={report} />
      ) : (
        <Loaded fills="page" query={query}>
          {() => null}
        </Loaded>
      )}
    </ConsoleContext>
  );
}

function Report({ report }: { report: AfterAction }) {
  const { run, pending } = useConsole();
  const { client_id, client_name, title, held_on } = report;
  const isSaving = pending.length > 0;
  // Locked while an edit is on its way, so that no file is written without it.
  const documents = (
    <fieldset disabled={isSaving} className="min-w-0">
      <DocumentsPanel owner="runs" id={run.id} kinds={AFTERWARDS} />
    </fieldset>
  );
  return (
    <>
      <PageHeader
        title="After-Action Report"
        description={joinedByDots(title, client_name, longDay(held_on))}
        trail={[
          ...(client_id && client_name ? [{ label: client_name, to: `/ttx/clients/${client_id}` }] : []),
          { label: run.exercise_id ? title : "Runs", to: sourcePathOf(run) },
        ]}
      >
        <SaveStatus unsaved={pending[0]} />
        <ButtonLink to={`/dashboard/runs/${run.id}`}>Open Console</ButtonLink>
        {client_id && <PlanButton clientId={client_id} disabled={isSaving} />}
      </PageHeader>
      <div className="mb-4 empty:hidden">
        <LinkNotice />
      </div>
      <Tabs
        tabs={[
          { value: "report", label: "Report", content: <Sections report={report} /> },
          { value: "documents", label: "Download and Issue", content: documents },
        ]}
      />
    </>
  );
}

function Sections({ report }: { report: AfterAction }) {
  const { decisions } = report;
  return (
    <div className="grid items-start gap-5 xl:grid-cols-[minmax(0,1fr)_23rem]">
      <div className="grid min-w-0 gap-5">
        <SummaryPanel report={report} />
        <ComparisonPanel report={report} />
        <Ratings />
        {decisions.length > 0 && (
          <Panel title="Decisions">
            <RecordedDecisions
              divided={decisions.flatMap(({ step_id, disagreement }) => (disagreement ? step_id : []))}
            />
          </Panel>
        )}
        {OBSERVATION_KINDS.map((kind) => (
          <ObservationsPanel key={kind} kind={kind} />
        ))}
        <Survey>
          <SurveyForms />
        </Survey>
        <SignOff />
      </div>
      <div className="grid min-w-0 gap-5">
        <DayPanel report={report} />
        <PeoplePanel />
      </div>
    </div>
  );
}

function PlanButton({ clientId: id, disabled }: { clientId: string; disabled: boolean }) {
  const navigate = useNavigate();
  const draft = useAction({
    run: () => bodyOf(api.clients[":id"].scip.draft.$post({ param: { id }, json: {} })),
    failure: "Error drafting the plan",
    onDone: () => navigate(scipPath(id)),
  });
  return (
    <Button
      writes
      variant="primary"
      icon={ListChecks}
      disabled={disabled || draft.isPending}
      onClick={() => draft.mutate()}
    >
      {draft.isPending ? "Drafting…" : "Take It into the Plan"}
    </Button>
  );
}
