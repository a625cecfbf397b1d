import { useQuery } from "@tanstack/react-query";
import { ChevronDown, ChevronUp } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import type { Finding } from "../../../model/finding.ts";
import { queryClient } from "../../query-client.ts";
import { IconButton } from "../../ui/button.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { SplitView } from "../../ui/split-view.tsx";
import { useUrlState } from "../../ui/use-url-state.ts";
import { FindingSource } from "../sources/finding-source.tsx";
import { FindingDetails } from "./finding-details.tsx";
import { type Filter, findingQuery, findingsQuery } from "./queries.ts";

/** The page of the list that the review was opened over. */
interface List {
  filter: Filter;
  limit: number;
  offset: number;
  total: number;
  items: Finding[];
}

/** One finding beside its source. J and K go down and up the list, across its pages. */
export function FindingReview({ id, list: { filter, limit, offset, total, items } }: { id: string; list: List }) {
  const url = useUrlState();
  const index = items.findIndex((each) => each.id === id);
  const query = useQuery({ ...findingQuery(id), placeholderData: items[index] });
  const [merged, showMerged] = useState<Finding>();
  const source = merged?.merged_into === id ? merged : query.data;
  const close = () => url.set({ finding: undefined });
  const canStep = (by: number) => index >= 0 && offset + index + by >= 0 && offset + index + by < total;

  async function step(by: 1 | -1): Promise<void> {
    if (!canStep(by)) return;
    const neighbour = items[index + by];
    if (neighbour) return url.set({ finding: neighbour.id });
    const next = await queryClient.fetchQuery(findingsQuery({ ...filter, limit, offset: offset + by * limit }));
    url.set({ finding: next.items.at(by > 0 ? 0 : -1)?.id, page: String(offset / limit + 1 + by) });
  }

  function onKeyDown({ key, target, currentTarget, metaKey, ctrlKey }: KeyboardEvent): void {
    // React also passes up the keys of a dialog that was opened from here.
    if (metaKey || ctrlKey || !currentTarget.contains(target as Node)) return;
    if (key === "j" || key === "k") void step(key === "j" ? 1 : -1);
  }

  /** After one leaves the list, the review goes on with the next. */
  function moveOn(): void {
    if (index >= 0) url.set({ finding: (items[index + 1] ?? items[index - 1])?.id });
  }

  return (
    <SplitView
      title={index < 0 ? "Finding" : `Finding ${(offset + index + 1).toLocaleString()} of ${total.toLocaleString()}`}
      controls={
        <>
          <IconButton icon={ChevronUp} label="Previous finding (K)" disabled={!canStep(-1)} onClick={() => step(-1)} />
          <IconButton icon={ChevronDown} label="Next finding (J)" disabled={!canStep(1)} onClick={() => step(1)} />
        </>
      }
      aside={source && <FindingSource key={source.id} finding={source} />}
      onClose={close}
      onKeyDown={onKeyDown}
    >
      <Loaded query={query}>
        {(finding) => (
          <FindingDetails
            key={id}
            finding={finding}
            shownId={source?.id}
            onShow={showMerged}
            onLeft={moveOn}
            onDeleted={close}
          />
        )}
      </Loaded>
    </SplitView>
  );
}
