import { FileText } from "lucide-react";
import { plural } from "../../../../model/text.ts";
import { ButtonLink } from "../../../ui/button.tsx";
import { formatDateAndTime, formatMinutes } from "../../../ui/format.ts";
import { Panel } from "../../../ui/panel.tsx";
import { Writes } from "../../../ui/read-only.tsx";
import { DeleteRunButton } from "./controls.tsx";
import { RecordedDecisions } from "./recorded-decisions.tsx";
import { useConsole } from "./use-console.ts";

export function RecordPanel() {
  const { run, view } = useConsole();
  const finished = formatDateAndTime(view.finished_at ?? run.created_at, run.exercise.time_zone ?? undefined);
  return (
    <Panel title="The Record" action={<DeleteRunButton />}>
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3 border-b px-4 py-3 sm:px-5">
        <p className="min-w-0 flex-1 basis-64 text-muted">
          {view.paper
            ? "Held on paper"
            : `Finished ${finished}, after ${formatMinutes(Math.round(view.clock.total_ms / 60_000))}`}
          , with {plural(view.people.length, "participant")}.{" "}
          <Writes>Notes, reasons, ratings, attendance and the sign-off can still be corrected.</Writes>
          {!run.exercise_id && " Its exercise: source deleted."}
        </p>
        <ButtonLink variant="primary" icon={FileText} to={`/dashboard/runs/${run.id}/report`}>
          After-Action Report
        </ButtonLink>
      </div>
      <RecordedDecisions />
    </Panel>
  );
}
