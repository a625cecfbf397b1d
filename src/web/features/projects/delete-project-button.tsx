import type { Project } from "../../../model/project.ts";
import { api, succeeded } from "../../api.ts";
import { DeleteButton } from "../../ui/delete-button.tsx";
import { listCounts } from "../../ui/format.ts";

export function DeleteProjectButton({
  project,
  ...props
}: {
  project: Project;
  label?: string;
  onDeleted?(): unknown;
}) {
  return (
    <DeleteButton
      {...props}
      name={project.name}
      alongWith={listCounts({ document: project.document_count, finding: project.finding_count })}
      run={() => succeeded(api.projects[":id"].$delete({ param: { id: project.id } }))}
      success="Project deleted successfully"
      failure="Error deleting project"
    />
  );
}
