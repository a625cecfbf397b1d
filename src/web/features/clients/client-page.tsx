import { useQuery } from "@tanstack/react-query";
import { Pencil, Presentation } from "lucide-react";
import { useState } from "react";
import { useNavigate, useParams } from "react-router";
import { api, hasStatus } from "../../api.ts";
import { StatusBadge } from "../../ui/badge.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { DownloadButton } from "../../ui/download-button.tsx";
import { LeavePage } from "../../ui/leave-page.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { DocumentsPanel } from "../deliverables/documents-panel.tsx";
import { ControlsTab } from "../discovery/controls-tab.tsx";
import { ProfileTab } from "../discovery/profile-tab.tsx";
import { QuestionnaireTab } from "../discovery/questionnaire-tab.tsx";
import { ImpactTab } from "../estimates/impact-tab.tsx";
import { FindingList } from "../findings/finding-list.tsx";
import { CreateProjectButton } from "../projects/project-dialog.tsx";
import { ProjectGrid } from "../projects/project-grid.tsx";
import { ScipTab } from "../scip/scip-tab.tsx";
import { ClientDialog } from "./client-dialog.tsx";
import { ClientOverview } from "./client-overview.tsx";
import { DeleteClientButton } from "./delete-client-button.tsx";
import { clientQuery } from "./queries.ts";
import { useClientsPath } from "./use-clients-path.ts";

export function ClientPage() {
  const query = useQuery(clientQuery(useParams().clientId ?? ""));
  const path = useClientsPath();
  const navigate = useNavigate();
  const [isEditing, setEditing] = useState(false);
  if (hasStatus(query.error, 404)) return <LeavePage message="Client not found" to="/ttx/clients" />;

  return (
    <Loaded fills="page" query={query}>
      {(client) => (
        <>
          <PageHeader
            title={client.name}
            badge={<StatusBadge status={client.status} />}
            trail={[{ label: "Clients", to: path }]}
          >
            <DeleteClientButton client={client} onDeleted={() => navigate(path, { flushSync: true })} />
            <DownloadButton request={() => api.clients[":id"].export.$get({ param: { id: client.id } })}>
              Export
            </DownloadButton>
            <Button writes icon={Pencil} onClick={() => setEditing(true)}>
              Edit Client
            </Button>
            <ButtonLink writes icon={Presentation} to={`/ttx/client/${client.id}/design`}>
              Design Exercise
            </ButtonLink>
            <CreateProjectButton client={client} variant="primary" />
          </PageHeader>
          <Tabs
            key={client.id}
            tabs={[
              { value: "overview", label: "Overview", content: <ClientOverview client={client} /> },
              { value: "profile", label: "Profile", content: <ProfileTab client={client} /> },
              { value: "questionnaire", label: "Questionnaire", content: <QuestionnaireTab client={client} /> },
              {
                value: "projects",
                label: "TTX Projects",
                count: client.project_count,
                content: <ProjectGrid client={client} />,
              },
              {
                value: "findings",
                label: "Findings",
                count: client.finding_count,
                content: <FindingList owner={{ client_id: client.id }} name={client.name} />,
              },
              { value: "controls", label: "Controls", content: <ControlsTab clientId={client.id} /> },
              { value: "impact", label: "Financial Impact", content: <ImpactTab clientId={client.id} /> },
              { value: "scip", label: "SCIP", content: <ScipTab client={client} /> },
              { value: "reports", label: "Reports", content: <DocumentsPanel owner="clients" id={client.id} /> },
            ]}
          />
          {isEditing && <ClientDialog client={client} onClose={() => setEditing(false)} />}
        </>
      )}
    </Loaded>
  );
}
