import { useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import type { Finding } from "../../../model/finding.ts";
import { sourceOf } from "../../../model/place.ts";
import { RiskBadge } from "../../ui/badge.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Spinner } from "../../ui/loading.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { LinkList, type LinkRow, Panel } from "../../ui/panel.tsx";
import { useUrlState } from "../../ui/use-url-state.ts";
import { clientRow } from "../clients/client-row.tsx";
import { clientsQuery } from "../clients/queries.ts";
import { exerciseRow } from "../exercises/exercise-row.tsx";
import { exercisesQuery } from "../exercises/queries.ts";
import { findingPath } from "../findings/finding-path.ts";
import { findingsQuery } from "../findings/queries.ts";
import { projectRow } from "../projects/project-grid.tsx";
import { projectsQuery } from "../projects/queries.ts";

const findingRow = ({ id, client_id, project_id, title, document_name, evidence, risk_level }: Finding): LinkRow => ({
  id,
  to: findingPath({ id, client_id, project_id }),
  title,
  detail: sourceOf(document_name, evidence),
  badge: <RiskBadge level={risk_level} />,
});

const asRows =
  <Item,>(toRow: (item: Item) => LinkRow) =>
  ({ items, total }: { items: Item[]; total: number }) => ({ rows: items.map(toRow), total });

export function SearchPage() {
  const query = { q: useUrlState().text("q") ?? "", limit: 10 };
  const groups = Object.entries({
    Clients: useQuery({ ...clientsQuery(query), select: asRows(clientRow) }),
    Projects: useQuery({ ...projectsQuery(query), select: asRows(projectRow) }),
    Findings: useQuery({ ...findingsQuery(query), select: asRows(findingRow) }),
    Exercises: useQuery({ ...exercisesQuery(query), select: asRows(exerciseRow) }),
  });

  return (
    <>
      <PageHeader title={`Results for “${query.q}”`} />
      <div className="grid max-w-3xl gap-5">
        {groups.map(([title, { data }]) =>
          data?.total ? (
            <Panel
              key={title}
              title={title}
              action={
                data.total > data.rows.length && (
                  <span className="text-muted">
                    First {data.rows.length} of {data.total}
                  </span>
                )
              }
            >
              <LinkList rows={data.rows} />
            </Panel>
          ) : null,
        )}
        {groups.some(([, group]) => group.isPending) && <Spinner />}
        {groups.every(([, { data }]) => data?.total === 0) && (
          <div className="card">
            <EmptyState
              icon={SearchX}
              title="Nothing matches"
              text="Search looks at clients, projects, findings and exercises. Try fewer words."
            />
          </div>
        )}
      </div>
    </>
  );
}
