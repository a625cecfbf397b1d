import { useQuery } from "@tanstack/react-query";
import { useParams } from "react-router";
import type { Run } from "../../../../model/run/run.ts";
import { hasStatus } from "../../../api.ts";
import { ButtonLink } from "../../../ui/button.tsx";
import { LeavePage } from "../../../ui/leave-page.tsx";
import { Loaded } from "../../../ui/loading.tsx";
import { runQuery } from "../queries.ts";
import { Agenda } from "./agenda.tsx";
import { ConsoleBar, sourcePathOf } from "./console-bar.tsx";
import { CostPanel } from "./cost-panel.tsx";
import { CurrentStep } from "./current-step.tsx";
import { HotwashPanels } from "./hotwash-panels.tsx";
import { LinkNotice } from "./link-notice.tsx";
import { Lobby } from "./lobby.tsx";
import { NotesPanel } from "./notes-panel.tsx";
import { PeoplePanel } from "./people-panel.tsx";
import { RecordPanel } from "./record-panel.tsx";
import { RemarksPanel } from "./remarks-panel.tsx";
import { ConsoleContext, isUnderWay, useConsoleOf } from "./use-console.ts";

export function ConsolePage() {
  const query = useQuery(runQuery(useParams().runId ?? "", "console"));
  if (hasStatus(query.error, 404)) return <LeavePage message="Run not found" to="/dashboard/exercises" />;
  return (
    <Loaded fills="screen" query={query}>
      {(run) => <Console key={run.id} run={run} />}
    </Loaded>
  );
}

function Console({ run }: { run: Run }) {
  const live = useConsoleOf(run);
  const { view, step } = live;
  const isFinished = view.status === "finished";

  if (run.is_rehearsal && isFinished) {
    return (
      <main className="mx-auto grid max-w-md justify-items-start gap-3 px-4 py-24">
        <h1 className="text-2xl">The rehearsal is over</h1>
        <p className="text-muted">Nothing of it was kept.</p>
        <ButtonLink variant="primary" to={sourcePathOf(run)}>
          Back to the Exercise
        </ButtonLink>
      </main>
    );
  }

  return (
    <ConsoleContext value={live}>
      <title>{`${run.title} · Muster`}</title>
      <ConsoleBar />
      <main className="mx-auto grid max-w-[110rem] items-start gap-4 p-4 pb-24 lg:grid-cols-[1fr_23rem] xl:grid-cols-[15rem_1fr_23rem]">
        <LinkNotice />
        <div className="grid min-w-0 gap-4">
          {view.status === "waiting" && <Lobby />}
          {isUnderWay(view) && step && <CurrentStep key={step.id} step={step} />}
          {isFinished && <RecordPanel />}
          {(isFinished || step?.phase === "hotwash") && <HotwashPanels />}
        </div>
        <div className="grid min-w-0 gap-4">
          {view.status !== "waiting" && <NotesPanel />}
          <RemarksPanel />
          <PeoplePanel />
          <CostPanel />
        </div>
        <div className="min-w-0 xl:order-first">
          <Agenda />
        </div>
      </main>
    </ConsoleContext>
  );
}
