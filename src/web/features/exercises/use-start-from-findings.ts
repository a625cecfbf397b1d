import { useNavigate } from "react-router";
import type { Project } from "../../../model/project.ts";
import { useDraftStore } from "../../drafts.ts";
import { type Draft, designDraftName } from "./editor/draft.ts";

/** Opens the editor on the findings that are selected in the project. */
export function useStartFromFindings({ id, client_id }: Project) {
  const navigate = useNavigate();
  const store = useDraftStore<Draft>(designDraftName(client_id, id));
  return () => {
    // An earlier draft keeps its text, but today's selection replaces its findings.
    const draft = store.read();
    if (draft) {
      delete draft.changes.findings;
      store.write(draft);
    }
    navigate(`/ttx/client/${client_id}/design?project=${id}`);
  };
}
