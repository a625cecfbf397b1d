import { useQuery } from "@tanstack/react-query";
import { useNavigate, useParams } from "react-router";
import { hasStatus } from "../../api.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { formatDateAndTime } from "../../ui/format.ts";
import { LeavePage } from "../../ui/leave-page.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { StatedAssumption } from "../estimates/assumption-row.tsx";
import { Assumptions } from "../estimates/assumptions.tsx";
import { EstimateView } from "../estimates/estimate-view.tsx";
import { DeleteReportButton } from "./delete-report-button.tsx";
import { ImportedReport } from "./imported-report.tsx";
import { reportQuery } from "./queries.ts";

const LIST = "/dashboard/reports";

export function ReportPage() {
  const query = useQuery(reportQuery(useParams().reportId ?? ""));
  const navigate = useNavigate();
  if (hasStatus(query.error, 404)) return <LeavePage message="Report not found" to={LIST} />;

  return (
    <Loaded fills="page" query={query}>
      {(report) => {
        const when = formatDateAndTime(report.updated_at);
        const history = report.kind === "estimate" ? `Saved on ${when}. It never changes.` : `Imported on ${when}.`;
        return (
          <>
            <PageHeader
              title={report.title}
              description={`For ${report.client_name}. ${history}`}
              trail={[{ label: "Reports", to: LIST }]}
            >
              <DeleteReportButton report={report} onDeleted={() => navigate(LIST, { flushSync: true })} />
              <ButtonLink to={`/ttx/clients/${report.client_id}?tab=impact`}>Open Today’s Estimate</ButtonLink>
            </PageHeader>
            {report.kind === "estimate" ? (
              <EstimateView estimate={report.content}>
                <Assumptions estimate={report.content}>{(each) => <StatedAssumption assumption={each} />}</Assumptions>
              </EstimateView>
            ) : (
              <ImportedReport report={report} />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
