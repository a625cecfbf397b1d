import type { ReportSummary } from "../../../model/report.ts";
import { api, succeeded } from "../../api.ts";
import { DeleteButton } from "../../ui/delete-button.tsx";
import { listCounts } from "../../ui/format.ts";

export function DeleteReportButton({ report, ...props }: { report: ReportSummary; onDeleted?(): unknown }) {
  return (
    <DeleteButton
      {...props}
      name={report.title}
      alongWith={listCounts({ finding: report.finding_count })}
      run={() => succeeded(api.reports[":id"].$delete({ param: { id: report.id } }))}
      success="Report deleted"
      failure="Error deleting report"
    />
  );
}
