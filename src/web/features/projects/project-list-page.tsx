import { useNavigate } from "react-router";
import { PageHeader } from "../../ui/page-header.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { CreateProjectButton } from "./project-dialog.tsx";
import { ProjectGrid } from "./project-grid.tsx";

export function ProjectListPage() {
  const navigate = useNavigate();
  return (
    <>
      <PageHeader
        title="Tabletop Exercises"
        description="Every project, with the documents and findings that its exercises draw on."
      >
        <CreateProjectButton variant="primary" />
      </PageHeader>
      <Tabs
        tabs={[
          { value: "projects", label: "Projects", content: <ProjectGrid /> },
          { value: "clients", label: "Clients", content: null, onSelect: () => navigate("/ttx/clients") },
        ]}
      />
    </>
  );
}
