import { CONTROL_IDS } from "../../../model/control-ids.ts";
import type { ClientDocument } from "../../../model/document.ts";
import { keysOf } from "../../../model/keys.ts";
import { RISK_LEVELS } from "../../../model/risk-level.ts";
import { useListState } from "../../ui/list-controls.tsx";
import type { Filter, Owner } from "./queries.ts";

export const VIEWS = {
  selected: { label: "Selected", filter: { selected: "true" } },
  unfixed: { label: "Not Fixed", filter: { fixed: "false" } },
  fixed: { label: "Marked Fixed", filter: { fixed: "true" } },
  inferred: { label: "Inferred", filter: { origin: "inferred" } },
  manual: { label: "Added by Hand", filter: { origin: "manual" } },
  dismissed: { label: "Dismissed", filter: { state: "dismissed" } },
  merged: { label: "Merged", filter: { state: "merged" } },
} satisfies Record<string, { label: string; filter: Filter }>;

/** What the address asks of the findings. */
export function useFindingFilter(owner: Owner, documents: ClientDocument[]) {
  const { query, ...list } = useListState([], ["level", "document", "control", "view"]);
  const { url } = list;
  const view = url.oneOf("view", keysOf(VIEWS));
  const filter: Filter = {
    ...owner,
    q: query.q,
    state: "open",
    risk_level: url.oneOf("level", RISK_LEVELS),
    control: url.oneOf("control", [...CONTROL_IDS, "none"]),
    document_id: url.oneOf(
      "document",
      documents.map(({ id }) => id),
    ),
    ...(view && VIEWS[view].filter),
  };
  return { ...list, filter, limit: query.limit, offset: query.offset };
}
