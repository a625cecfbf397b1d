import { useQuery } from "@tanstack/react-query";
import { FileChartColumn, FileCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { DELIVERABLE_KINDS, DELIVERABLES } from "../../../model/deliverable.ts";
import { id } from "../../../model/fields.ts";
import { keysOf } from "../../../model/keys.ts";
import { REPORT_KIND_NAMES, type ReportSummary } from "../../../model/report.ts";
import { figuresOf } from "../../../model/report-figures.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { EmptyState, NoMatches } from "../../ui/empty-state.tsx";
import { formatDate } from "../../ui/format.ts";
import { ListFilter, ListSearch, Toolbar, useListState } from "../../ui/list-controls.tsx";
import { ListResults } from "../../ui/list-results.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { Writes } from "../../ui/read-only.tsx";
import { clientOptionsQuery } from "../clients/queries.ts";
import { IssuedList } from "../issued/issued-list.tsx";
import { DeleteReportButton } from "./delete-report-button.tsx";
import { ImportCard } from "./import-card.tsx";
import { reportsQuery } from "./queries.ts";

const figure = (value: string, name: string) => (
  <span className="whitespace-nowrap">
    <span className="text-muted lg:hidden">{name} </span>
    {value}
  </span>
);

const COLUMNS: Column<ReportSummary>[] = [
  {
    header: "Report",
    sort: "title",
    cell: ({ id, title }) => (
      <Link to={`/dashboard/reports/${id}`} className="font-medium hover:underline">
        {title}
      </Link>
    ),
  },
  {
    header: "Client",
    sort: "client_name",
    cell: ({ client_id, client_name }) => (
      <Link to={`/ttx/clients/${client_id}?tab=impact`} className="hover:underline">
        {client_name}
      </Link>
    ),
  },
  { header: "Breach Cost", sort: "breach_cost", cell: (report) => figure(figuresOf(report).cost, "Cost") },
  { header: "Probability", cell: (report) => figure(figuresOf(report).probability, "Probability") },
  {
    header: "Date",
    sort: "updated_at",
    cell: ({ updated_at }) => <span className="whitespace-nowrap text-muted">{formatDate(updated_at)}</span>,
  },
];
const [ISSUED, SAVED] = ["Issued documents", "Estimates and imports"];
const KINDS = [
  ...DELIVERABLE_KINDS.map((value) => ({ value, label: DELIVERABLES[value].name, group: ISSUED })),
  ...Object.entries(REPORT_KIND_NAMES).map(([value, name]) => ({ value, label: `${name}s`, group: SAVED })),
];

export function ReportListPage() {
  const list = useListState(["title", "client_name", "breach_cost", "updated_at"], ["kind", "client_id"]);
  const clients = useQuery(clientOptionsQuery).data;
  const client_id = id.safeParse(list.url.text("client_id")).data;
  const [issuedKind, savedKind] = [
    list.url.oneOf("kind", DELIVERABLE_KINDS),
    list.url.oneOf("kind", keysOf(REPORT_KIND_NAMES)),
  ];
  const reports = useQuery(reportsQuery({ ...list.query, client_id, kind: savedKind }));
  const noneIssued = list.isFiltered ? (
    <NoMatches noun="issued documents" onClear={list.clearFilters} />
  ) : (
    <EmptyState
      icon={FileCheck}
      title="Nothing issued yet"
      advice="Issue a document on a client’s Reports tab, and it is kept here."
    >
      <ButtonLink to="/ttx/clients">Go to Clients</ButtonLink>
    </EmptyState>
  );
  const noneSaved = (
    <EmptyState
      icon={FileChartColumn}
      title="No estimates or imports yet"
      advice="Save an estimate on a client’s Financial Impact tab, or import a ThreatCaptain report below."
    />
  );

  return (
    <>
      <PageHeader
        title="Reports"
        description="What was issued to each client, saved estimates, and imported reports."
      />
      <Toolbar>
        <ListSearch label="Search reports or clients" />
        <ListFilter name="client_id" label="Filter by client" all="All Clients" options={clients} />
        <ListFilter name="kind" label="Filter by kind" all="All Kinds" options={KINDS} />
      </Toolbar>
      {!savedKind && (
        <Section title={ISSUED}>
          <IssuedList filters={{ q: list.query.q, client_id, kind: issuedKind }} empty={noneIssued} />
        </Section>
      )}
      {!issuedKind && (
        <Section title={SAVED}>
          <ListResults query={reports} list={list} noun="estimates or imports" empty={noneSaved}>
            {(items) => (
              <DataTable
                label="Reports"
                columns={COLUMNS}
                rows={items}
                actions={(report) => <DeleteReportButton report={report} />}
              />
            )}
          </ListResults>
        </Section>
      )}
      <Writes>
        <ImportCard />
      </Writes>
    </>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="my-6">
      <h2 className="mb-2.5 text-lg">{title}</h2>
      {children}
    </section>
  );
}
