import { useQuery } from "@tanstack/react-query";
import { FolderOpen } from "lucide-react";
import { Link } from "react-router";
import type { Client } from "../../../model/client.ts";
import type { Project } from "../../../model/project.ts";
import { plural } from "../../../model/text.ts";
import { StatusBadge } from "../../ui/badge.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { formatDate } from "../../ui/format.ts";
import { Pagination, useListState } from "../../ui/list-controls.tsx";
import { Loaded } from "../../ui/loading.tsx";
import type { LinkRow } from "../../ui/panel.tsx";
import { DeleteProjectButton } from "./delete-project-button.tsx";
import { CreateProjectButton } from "./project-dialog.tsx";
import { projectsQuery } from "./queries.ts";

const contentsOf = (project: Project) =>
  `${plural(project.document_count, "document")} · ${plural(project.finding_count, "finding")}`;

export const projectRow = (project: Project): LinkRow => ({
  id: project.id,
  to: `/ttx/project/${project.id}`,
  title: project.name,
  detail: `Created ${formatDate(project.created_at)} · ${contentsOf(project)}`,
  badge: <StatusBadge status={project.status} />,
});

export function NoProjects({ client }: { client?: Client }) {
  return (
    <EmptyState
      icon={FolderOpen}
      title="No projects yet"
      text="A project holds the documents of one engagement and the findings in them."
    >
      <CreateProjectButton client={client} label="Start a Project" />
    </EmptyState>
  );
}

/** The projects of one client, or of all. */
export function ProjectGrid({ client }: { client?: Client }) {
  const { limit, offset } = useListState([], []).query;
  return (
    <Loaded query={useQuery(projectsQuery({ client_id: client?.id, limit, offset }))}>
      {({ items, total }) => (
        <>
          {total === 0 && (
            <div className="card">
              <NoProjects client={client} />
            </div>
          )}
          <ul className="grid gap-4 lg:grid-cols-2 xl:grid-cols-3">
            {items.map((project) => (
              <ProjectCard key={project.id} project={project} />
            ))}
          </ul>
          <Pagination total={total} offset={offset} />
        </>
      )}
    </Loaded>
  );
}

function ProjectCard({ project }: { project: Project }) {
  return (
    <li className="card relative flex flex-col p-5 pb-3 hover:border-edge">
      <div className="flex items-start justify-between gap-3">
        <p className="eyebrow pt-1">{project.client_name}</p>
        <StatusBadge status={project.status} />
      </div>
      <h2 className="mt-1 text-lg leading-snug">
        <Link to={`/ttx/project/${project.id}`} className="after:absolute after:inset-0">
          {project.name}
        </Link>
      </h2>
      <p className="mt-1 mb-4 line-clamp-2 text-muted">{project.description}</p>
      <div className="mt-auto flex items-center justify-between gap-2 border-t pt-2.5 text-xs text-muted">
        {contentsOf(project)} · {formatDate(project.created_at)}
        <span className="relative -mr-2">
          <DeleteProjectButton project={project} />
        </span>
      </div>
    </li>
  );
}
