import { useNavigate } from "react-router";
import { useDraftStore } from "../../drafts.ts";
import type { Owner } from "../findings/queries.ts";
import { type Draft, designDraftName } from "./editor/draft.ts";

/** Opens the editor on the findings that are selected. */
export function useStartFromFindings({ client_id, project_id }: Owner) {
  const navigate = useNavigate();
  const store = useDraftStore<Draft>(designDraftName(client_id, project_id));
  return () => {
    // An earlier draft keeps its text, but today's selection replaces its findings.
    const draft = store.read();
    if (draft) {
      delete draft.changes.findings;
      store.write(draft);
    }
    navigate(`/ttx/client/${client_id}/design${project_id ? `?project=${project_id}` : ""}`);
  };
}
