import { useIsMutating, useQuery } from "@tanstack/react-query";
import { Presentation, ShieldQuestion } from "lucide-react";
import type { ClientDocument } from "../../../model/document.ts";
import type { Project } from "../../../model/project.ts";
import { RISK_LEVELS } from "../../../model/risk-level.ts";
import { Button } from "../../ui/button.tsx";
import { EmptyState, NoMatches } from "../../ui/empty-state.tsx";
import { optionsOf } from "../../ui/format.ts";
import { ListFilter, ListSearch, Pagination, Toolbar, useListState } from "../../ui/list-controls.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useStartFromFindings } from "../exercises/use-start-from-findings.ts";
import { FindingRow } from "./finding-row.tsx";
import { findingsQuery } from "./queries.ts";

export function FindingList({ project, documents }: { project: Project; documents: ClientDocument[] }) {
  const list = useListState([], ["level", "document", "finding"]);
  const linkedId = list.url.text("finding");
  const findings = useQuery(
    findingsQuery({
      ...list.query,
      id: linkedId,
      project_id: project.id,
      risk_level: list.url.oneOf("level", RISK_LEVELS),
      document_id: list.url.oneOf(
        "document",
        documents.map(({ id }) => id),
      ),
    }),
  );

  if (project.finding_count === 0) {
    return (
      <div className="card">
        <EmptyState
          icon={ShieldQuestion}
          title="No findings yet"
          text="Upload the client’s documents and analyze them. What they report appears here."
        >
          <Button onClick={() => list.url.set({ tab: undefined })}>Go to Documents</Button>
        </EmptyState>
      </div>
    );
  }
  return (
    <>
      {linkedId && (
        <Notice className="mb-3">
          Showing the one finding that you followed a link to.{" "}
          <button type="button" className="link" onClick={list.clearFilters}>
            Show all
          </button>
        </Notice>
      )}
      <Toolbar>
        <ListSearch label="Search findings" />
        <ListFilter name="level" label="Filter by risk level" all="All Levels" options={optionsOf(RISK_LEVELS)} />
        <ListFilter
          name="document"
          label="Filter by document"
          all="All Documents"
          options={documents.map(({ id, filename }) => ({ value: id, label: filename }))}
        />
      </Toolbar>
      <Loaded query={findings}>
        {({ items, total }) => (
          <>
            <div className="card">
              {total === 0 && <NoMatches noun="findings" onClear={list.clearFilters} />}
              <ul aria-label="Security findings" className="divide-y">
                {items.map((finding) => (
                  <FindingRow key={finding.id} finding={finding} startsOpen={finding.id === linkedId} />
                ))}
              </ul>
            </div>
            <Pagination total={total} offset={list.query.offset} />
          </>
        )}
      </Loaded>
      <SelectionBar project={project} />
    </>
  );
}

function SelectionBar({ project }: { project: Project }) {
  const selected = useQuery(findingsQuery({ project_id: project.id, selected: "true", limit: 1 })).data?.total ?? 0;
  const isSaving = useIsMutating() > 0;
  const start = useStartFromFindings(project);
  if (selected === 0) return null;
  return (
    <div className="sticky bottom-4 mx-auto mt-4 flex w-fit flex-wrap items-center justify-center gap-x-5 gap-y-2 rounded-lg bg-ink p-2 pl-4 text-white shadow-raised">
      <span role="status">{selected.toLocaleString()} selected</span>
      <Button variant="primary" icon={Presentation} disabled={isSaving} onClick={start}>
        Create Exercise From Findings
      </Button>
    </div>
  );
}
