import { useQuery } from "@tanstack/react-query";
import { Route } from "lucide-react";
import { Link } from "react-router";
import { shortDay } from "../../../model/calendar.ts";
import { id } from "../../../model/fields.ts";
import { actionPath } from "../../../model/record-paths.ts";
import { ACTION_SORT_KEYS, type ActionSummary } from "../../../model/scip/action.ts";
import { standingOf } from "../../../model/scip/standing.ts";
import { RiskBadge, Tag } from "../../ui/badge.tsx";
import { ButtonLink } from "../../ui/button.tsx";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { ListFilter, ListSearch, Toolbar, useListState } from "../../ui/list-controls.tsx";
import { ListResults } from "../../ui/list-results.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { clientOptionsQuery } from "../clients/queries.ts";
import { Overdue } from "./overdue.tsx";
import { scipPath } from "./paths.ts";
import { actionsQuery } from "./queries.ts";

const VIEWS = [
  { value: "open", label: "Open", filter: { is_open: "true" } },
  { value: "overdue", label: "Overdue", filter: { is_overdue: "true" } },
  { value: "in-progress", label: "In Progress", filter: { status: "in-progress" } },
  { value: "done", label: "Done", filter: { status: "done" } },
] as const;

const COLUMNS: Column<ActionSummary>[] = [
  {
    header: "Action",
    sort: "title",
    cell: (action) => (
      <Link to={actionPath(action)} className="font-medium hover:underline">
        {action.title}
      </Link>
    ),
  },
  {
    header: "Client",
    sort: "client_name",
    cell: ({ client_id, client_name }) => (
      <Link to={scipPath(client_id)} className="block hover:underline lg:min-w-28">
        {client_name}
      </Link>
    ),
  },
  { header: "Priority", sort: "priority", cell: ({ priority }) => <RiskBadge level={priority} /> },
  { header: "Owner", sort: "owner", cell: ({ owner }) => owner || <span className="text-muted">No owner</span> },
  {
    header: "Due",
    sort: "due",
    cell: ({ due, is_overdue }) => (
      <span className="flex items-center gap-2 whitespace-nowrap">
        {due ? shortDay(due) : <span className="text-muted">No date</span>}
        {is_overdue && <Overdue />}
      </span>
    ),
  },
  { header: "Status", sort: "status", cell: (action) => <Tag>{standingOf(action)}</Tag> },
];

export function ActionListPage() {
  const list = useListState(ACTION_SORT_KEYS, ["view", "client"]);
  const clients = useQuery(clientOptionsQuery).data;
  const view = VIEWS.find(({ value }) => value === list.url.text("view"));
  const actions = useQuery(
    actionsQuery({ ...list.query, ...view?.filter, client_id: id.safeParse(list.url.text("client")).data }),
  );

  return (
    <>
      <PageHeader
        title="SCIP Items"
        description="The actions in all your clients’ improvement plans."
        trail={[{ label: "Dashboard", to: "/dashboard" }]}
      />
      <Toolbar>
        <ListSearch label="Search actions and owners" />
        <ListFilter name="view" label="Filter by status" all="All Statuses" options={[...VIEWS]} />
        <ListFilter name="client" label="Filter by client" all="All Clients" options={clients} />
      </Toolbar>
      <ListResults
        query={actions}
        list={list}
        noun="actions"
        empty={
          <EmptyState icon={Route} title="No plans yet" advice="Open a client and draft its plan in the SCIP tab.">
            <ButtonLink to="/ttx/clients">Go to Clients</ButtonLink>
          </EmptyState>
        }
      >
        {(items) => <DataTable label="Actions" columns={COLUMNS} rows={items} />}
      </ListResults>
    </>
  );
}
