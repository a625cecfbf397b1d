import { useQuery } from "@tanstack/react-query";
import { FolderX, Pencil, Upload } from "lucide-react";
import { useEffect, useState } from "react";
import { useNavigate, useParams } from "react-router";
import { toast } from "sonner";
import type { Project } from "../../../model/project.ts";
import { hasStatus } from "../../api.ts";
import { StatusBadge } from "../../ui/badge.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { useUrlState } from "../../ui/use-url-state.ts";
import { DocumentList } from "../documents/document-list.tsx";
import { UploadDialog } from "../documents/upload-dialog.tsx";
import { useAnalysis } from "../documents/use-analysis.ts";
import { FindingList } from "../findings/finding-list.tsx";
import { PlanCheck } from "../plans/plan-check.tsx";
import { DeleteProjectButton } from "./delete-project-button.tsx";
import { ProjectDialog } from "./project-dialog.tsx";
import { projectQuery } from "./queries.ts";

export function ProjectPage() {
  const query = useQuery(projectQuery(useParams().projectId ?? ""));
  if (hasStatus(query.error, 404)) return <MissingProject />;
  return (
    <Loaded fills="page" query={query}>
      {(project) => <ProjectDetail key={project.id} project={project} />}
    </Loaded>
  );
}

function MissingProject() {
  useEffect(() => void toast.error("Project not found", { id: "missing-project" }), []);
  return (
    <div className="card">
      <EmptyState
        isPage
        icon={FolderX}
        title="This project is not here"
        text="It may have been deleted, or it may belong to another workspace."
      >
        <ButtonLink to="/ttx/projects">Back to Projects</ButtonLink>
      </EmptyState>
    </div>
  );
}

function ProjectDetail({ project }: { project: Project }) {
  const navigate = useNavigate();
  const url = useUrlState();
  const [isEditing, setEditing] = useState(false);
  const [filesToUpload, setFilesToUpload] = useState<File[]>();
  const analysis = useAnalysis(project.id, () => url.set({ tab: "findings" }));

  const clientPath = `/ttx/clients/${project.client_id}`;

  return (
    <>
      <PageHeader
        title={project.name}
        badge={<StatusBadge status={project.status} />}
        description={project.description}
        trail={[
          { label: "Clients", to: "/ttx/clients" },
          { label: project.client_name, to: clientPath },
        ]}
      >
        <DeleteProjectButton
          project={project}
          label="Delete Project"
          onDeleted={() => navigate(`${clientPath}?tab=projects`, { flushSync: true })}
        />
        <Button writes icon={Pencil} onClick={() => setEditing(true)}>
          Edit Project
        </Button>
        <Button
          writes
          variant={url.text("tab") === "findings" ? "secondary" : "primary"}
          icon={Upload}
          onClick={() => setFilesToUpload([])}
        >
          Upload Documents
        </Button>
      </PageHeader>
      <Tabs
        tabs={[
          {
            value: "documents",
            label: "Documents",
            count: project.document_count,
            content: <DocumentList analysis={analysis} onUpload={setFilesToUpload} />,
          },
          {
            value: "findings",
            label: "Security Findings",
            count: project.finding_count,
            content: (
              <Loaded query={analysis.documents}>
                {({ items }) => (
                  <FindingList
                    owner={{ client_id: project.client_id, project_id: project.id }}
                    name={project.name}
                    documents={items}
                  />
                )}
              </Loaded>
            ),
          },
          {
            value: "plan",
            label: "Plan Check",
            content: (
              <Loaded query={analysis.documents}>
                {({ items }) => <PlanCheck projectId={project.id} documents={items} />}
              </Loaded>
            ),
          },
        ]}
      />
      {isEditing && <ProjectDialog project={project} onClose={() => setEditing(false)} />}
      {filesToUpload && (
        <UploadDialog
          projectId={project.id}
          initialFiles={filesToUpload}
          onUploaded={() => url.set({ tab: undefined })}
          onClose={() => setFilesToUpload(undefined)}
        />
      )}
    </>
  );
}
