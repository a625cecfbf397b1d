import { useQuery } from "@tanstack/react-query";
import { useNavigate, useParams } from "react-router";
import type { IssuedReport } from "../../../model/issued.ts";
import { bodyOf, hasStatus, succeeded } from "../../api.ts";
import { Tag } from "../../ui/badge.tsx";
import { DeleteButton } from "../../ui/delete-button.tsx";
import { formatDateAndTime } from "../../ui/format.ts";
import { LeavePage } from "../../ui/leave-page.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { LinkList, Panel } from "../../ui/panel.tsx";
import { FilePreview } from "../deliverables/file-preview.tsx";
import { SharePanel } from "../sharing/share-panel.tsx";
import { IssuedFacts } from "./issued-facts.tsx";
import { IssuedDownloads } from "./issued-parts.tsx";
import { issuedApi, issuedPath, issuedQuery, versionsQuery } from "./queries.ts";

const LIST = "/dashboard/reports";

export function IssuedPage() {
  const id = useParams().issuedId ?? "";
  const [query, navigate, param] = [useQuery(issuedQuery(id)), useNavigate(), { id }];
  if (hasStatus(query.error, 404)) return <LeavePage message="Report not found" to={LIST} />;

  return (
    <Loaded fills="page" query={query}>
      {(report) => (
        <>
          <PageHeader
            title={report.name}
            badge={<Tag>Version {report.version}</Tag>}
            trail={[
              { label: "Reports", to: LIST },
              { label: report.client_name, to: `${LIST}?client_id=${report.client_id}` },
            ]}
          >
            <IssuedDownloads report={report} />
            <DeleteButton
              name={`${report.name}, version ${report.version}`}
              alongWith="files, and stops every link to it"
              run={() => succeeded(issuedApi.$delete({ param }))}
              success="Version deleted"
              failure="Error deleting the version"
              onDeleted={() => navigate(LIST, { flushSync: true })}
            />
          </PageHeader>
          {!report.is_latest && <Notice className="mb-5">A later version has been issued.</Notice>}
          <div key={id} className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[minmax(0,1fr)_22rem]">
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
            <div tabIndex={0} className="rounded-lg max-xl:max-h-[65dvh] max-xl:overflow-y-auto">
              <FilePreview name={id} load={(offset) => bodyOf(issuedApi.preview.$get({ param, query: { offset } }))} />
            </div>
            <div className="flex flex-col gap-5">
              <SharePanel report={report} />
              <IssuedFacts report={report} />
              {report.version_count > 1 && <Versions report={report} />}
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}

function Versions({ report }: { report: IssuedReport }) {
  const query = useQuery(versionsQuery(report.series_id));
  return (
    <Panel title="Versions">
      <Loaded query={query}>
        {({ items }) => (
          <LinkList
            rows={items.map(({ id, version, origin, issued_at }) => ({
              id,
              to: issuedPath(id),
              title: `Version ${version}${origin === "uploaded" ? ", uploaded" : ""}`,
              detail: formatDateAndTime(issued_at),
              badge: id === report.id && <Tag>Shown</Tag>,
            }))}
          />
        )}
      </Loaded>
    </Panel>
  );
}
