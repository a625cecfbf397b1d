import { useQuery } from "@tanstack/react-query";
import { Plus, ShieldQuestion } from "lucide-react";
import { useState } from "react";
import type { ClientDocument } from "../../../model/document.ts";
import { RISK_LEVELS } from "../../../model/risk-level.ts";
import { plural } from "../../../model/text.ts";
import { Button } from "../../ui/button.tsx";
import { EmptyState, NoMatches } from "../../ui/empty-state.tsx";
import { optionsOf } from "../../ui/format.ts";
import { ListFilter, ListSearch, Pagination, Toolbar } from "../../ui/list-controls.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { Input, Writes } from "../../ui/read-only.tsx";
import { CONTROL_OPTIONS } from "../controls/control-options.ts";
import { DuplicatesButton } from "./duplicates.tsx";
import { ExportMenu } from "./export-menu.tsx";
import { FindingDialog } from "./finding-dialog.tsx";
import { FindingReview } from "./finding-review.tsx";
import { FindingRow } from "./finding-row.tsx";
import { type Filter, findingsQuery, type Owner } from "./queries.ts";
import { SelectionBar } from "./selection-bar.tsx";
import { selectAll, useBulkChange, useTick } from "./use-changes.ts";
import { useFindingFilter, VIEWS } from "./use-finding-filter.ts";

const FROM_DOCUMENTS = {
  text: "What the client’s documents report appears here once they are analyzed.",
  label: "Go to Documents",
  tab: undefined,
};
const NONE_FOUND = {
  ...FROM_DOCUMENTS,
  text: "The analysis found none. Each document’s entry shows what was read, and any warning.",
};
const FROM_ANSWERS = {
  text: "Gaps from the questionnaire, from imported reports and from every project’s documents appear here.",
  label: "Go to Questionnaire",
  tab: "questionnaire",
};

export function FindingList({
  owner,
  name,
  documents = [],
}: {
  owner: Owner;
  name: string;
  documents?: ClientDocument[];
}) {
  const { url, filter, limit, offset, isFiltered, clearFilters } = useFindingFilter(owner, documents);
  const findings = useQuery(findingsQuery({ ...filter, limit, offset }));
  const [isAdding, setAdding] = useState(false);
  const isFruitless =
    documents.some((each) => each.analysis_status === "completed") &&
    documents.every((each) => each.finding_count === 0);
  const start = isFruitless ? NONE_FOUND : owner.project_id ? FROM_DOCUMENTS : FROM_ANSWERS;
  const reviewedId = url.text("finding");

  return (
    <div className="flex flex-col">
      <Toolbar>
        <ListSearch label="Search findings" />
        <ListFilter name="level" label="Filter by risk level" all="All Levels" options={optionsOf(RISK_LEVELS)} />
        {owner.project_id && (
          <ListFilter
            name="document"
            label="Filter by document"
            all="All Documents"
            options={documents.map(({ id, filename }) => ({ value: id, label: filename }))}
          />
        )}
        <ListFilter
          name="control"
          label="Filter by control"
          all="All Controls"
          options={[{ value: "none", label: "No control" }, ...CONTROL_OPTIONS]}
        />
        <ListFilter
          name="view"
          label="Filter by status"
          all="All Open"
          options={Object.entries(VIEWS).map(([value, { label }]) => ({ value, label }))}
        />
      </Toolbar>
      {/* Drawn at the foot, but before the list for the keyboard, which would otherwise pass every finding first. */}
      <Writes>
        <SelectionBar owner={owner} name={name} />
      </Writes>
      <Loaded query={findings}>
        {({ items, total }) => (
          <>
            <div className="card">
              <div className="flex min-h-13 flex-wrap items-center gap-x-1 gap-y-2 border-b py-2 pr-3 pl-4 sm:pl-5">
                <AllMatching key={JSON.stringify(filter)} filter={filter} total={total} />
                <DuplicatesButton owner={owner} />
                {total > 0 && <ExportMenu name={name} filter={filter} />}
                <Button writes small variant="quiet" icon={Plus} onClick={() => setAdding(true)}>
                  Add Finding
                </Button>
              </div>
              {total === 0 && isFiltered && <NoMatches noun="findings" onClear={clearFilters} />}
              {total === 0 && !isFiltered && (
                <EmptyState icon={ShieldQuestion} title="No findings yet" text={start.text}>
                  <Button onClick={() => url.set({ tab: start.tab })}>{start.label}</Button>
                </EmptyState>
              )}
              <ul aria-label="Security findings" className="divide-y">
                {items.map((finding) => (
                  <FindingRow key={finding.id} finding={finding} />
                ))}
              </ul>
            </div>
            <Pagination total={total} offset={offset} />
            {reviewedId && <FindingReview id={reviewedId} list={{ filter, limit, offset, items, total }} />}
          </>
        )}
      </Loaded>
      {isAdding && <FindingDialog owner={owner} onClose={() => setAdding(false)} />}
    </div>
  );
}

/** Acts on every finding that the filter matches, on every page. */
function AllMatching({ filter, total }: { filter: Filter; total: number }) {
  const selected = useQuery(findingsQuery({ ...filter, selected: "true", limit: 1 })).data?.total ?? 0;
  const [isAll, tick] = useTick("all", total > 0 && selected === total, (next) => selectAll(filter, next));
  const change = useBulkChange();
  const count = plural(total, "finding");

  if (filter.state !== "open" || total === 0) {
    return (
      <p className="mr-auto flex items-center gap-3 text-muted">
        {count}
        {total > 0 && (
          <Writes>
            <button type="button" className="link" onClick={() => change.mutate({ filter, state: "open" })}>
              Restore All
            </button>
          </Writes>
        )}
      </p>
    );
  }
  return (
    <label className="mr-auto flex cursor-pointer items-center gap-3 text-muted tabular-nums">
      <Input
        type="checkbox"
        aria-label={`Select all ${count}`}
        checked={isAll}
        ref={(box) => {
          if (box) box.indeterminate = !isAll && selected > 0 && selected < total;
        }}
        onChange={({ target }) => tick(target.checked)}
      />
      {count}
    </label>
  );
}
