import { useQuery } from "@tanstack/react-query";
import { Building2, Plus } from "lucide-react";
import { useState } from "react";
import { Link, useMatch, useNavigate } from "react-router";
import { CLIENT_STATUSES, type ClientSummary, INDUSTRIES } from "../../../model/client.ts";
import { plural } from "../../../model/text.ts";
import { StatusBadge } from "../../ui/badge.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { optionsOf } from "../../ui/format.ts";
import { ListFilter, ListSearch, Toolbar, useListState } from "../../ui/list-controls.tsx";
import { ListResults } from "../../ui/list-results.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { Writes } from "../../ui/read-only.tsx";
import { FirstSteps } from "../start/first-steps.tsx";
import { ClientDialog } from "./client-dialog.tsx";
import { DeleteClientButton } from "./delete-client-button.tsx";
import { ImportClientButton } from "./import-client-button.tsx";
import { clientsQuery } from "./queries.ts";
import { useClientsPath } from "./use-clients-path.ts";

const columnsUnder = (path: string): Column<ClientSummary>[] => [
  {
    header: "Client",
    sort: "name",
    cell: (client) => (
      <>
        <Link to={`${path}/${client.id}`} className="font-medium hover:underline">
          {client.name}
        </Link>
        <p className="text-muted">
          {plural(client.project_count, "project")} · {plural(client.finding_count, "finding")}
        </p>
      </>
    ),
  },
  {
    header: "Industry",
    sort: "industry",
    cell: (client) => <span className="whitespace-nowrap">{client.industry}</span>,
  },
  {
    header: "Contact",
    cell: (client) => (
      <div>
        {client.contact_name ?? <span className="text-muted">No contact yet</span>}
        <p className="text-muted max-lg:hidden">{client.contact_email}</p>
      </div>
    ),
  },
  { header: "Status", sort: "status", cell: (client) => <StatusBadge status={client.status} /> },
];

export function ClientListPage() {
  const path = useClientsPath();
  const navigate = useNavigate();
  const isAtNew = useMatch("/dashboard/clients/new") !== null;
  const [isAdding, setAdding] = useState(false);
  const list = useListState(["name", "industry", "status"], ["industry", "status"]);
  const clients = useQuery(
    clientsQuery({
      ...list.query,
      industry: list.url.oneOf("industry", INDUSTRIES),
      status: list.url.oneOf("status", CLIENT_STATUSES),
    }),
  );

  const addButton = (label: string, variant?: "primary") =>
    path === "/dashboard/clients" ? (
      <ButtonLink writes to="/dashboard/clients/new" variant={variant} icon={Plus}>
        {label}
      </ButtonLink>
    ) : (
      <Button writes variant={variant} icon={Plus} onClick={() => setAdding(true)}>
        {label}
      </Button>
    );
  const empty = (
    <EmptyState
      icon={Building2}
      title="No clients yet"
      text="An engagement starts with a client."
      advice="Add one, give it a project, and drop in its documents."
    >
      {addButton("Add Your First Client")}
    </EmptyState>
  );

  return (
    <>
      <PageHeader title="Clients" description="The organizations you run tabletop exercises for.">
        <ImportClientButton />
        {addButton("Add Client", "primary")}
      </PageHeader>
      <FirstSteps />
      <Toolbar>
        <ListSearch label="Search clients or contacts" />
        <ListFilter name="industry" label="Filter by industry" all="All Industries" options={optionsOf(INDUSTRIES)} />
        <ListFilter name="status" label="Filter by status" all="All Statuses" options={optionsOf(CLIENT_STATUSES)} />
      </Toolbar>
      <ListResults query={clients} list={list} noun="clients" empty={empty}>
        {(items) => (
          <DataTable
            label="Clients"
            columns={columnsUnder(path)}
            rows={items}
            actions={(client) => (
              <>
                <ButtonLink small to={`${path}/${client.id}`}>
                  View
                </ButtonLink>
                <DeleteClientButton client={client} />
              </>
            )}
          />
        )}
      </ListResults>
      {(isAdding || isAtNew) && (
        <Writes>
          <ClientDialog onClose={() => (isAtNew ? navigate(path, { replace: true }) : setAdding(false))} />
        </Writes>
      )}
    </>
  );
}
