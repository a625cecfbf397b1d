import { useQuery } from "@tanstack/react-query";
import { useParams, useSearchParams } from "react-router";
import { BLANK_EXERCISE } from "../../../model/exercise.ts";
import { LIMITS } from "../../../model/limits.ts";
import { shorten } from "../../../model/text.ts";
import { hasStatus } from "../../api.ts";
import { LeavePage } from "../../ui/leave-page.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useReadOnly } from "../../ui/read-only.tsx";
import { clientQuery } from "../clients/queries.ts";
import { findingsQuery } from "../findings/queries.ts";
import { designDraftName } from "./editor/draft.ts";
import { ExerciseEditor } from "./editor/exercise-editor.tsx";
import { copyOf } from "./editor/findings-panel.tsx";

export function NewExercisePage() {
  const { clientId } = useParams();
  const projectId = useSearchParams()[0].get("project") ?? undefined;
  const draftName = designDraftName(clientId, projectId);
  if (useReadOnly()) return <LeavePage message="Your role is read-only" to="/dashboard/exercises" />;
  if (!clientId) return <ExerciseEditor draftName={draftName} initial={BLANK_EXERCISE} />;
  return <DesignForClient key={draftName} draftName={draftName} clientId={clientId} projectId={projectId} />;
}

/** Starts with the findings that are selected in one project, or in all of the client's. */
function DesignForClient({
  draftName,
  clientId,
  projectId,
}: {
  draftName: string;
  clientId: string;
  projectId?: string;
}) {
  const client = useQuery(clientQuery(clientId));
  const selected = useQuery({
    ...findingsQuery({ client_id: clientId, project_id: projectId, selected: "true", limit: LIMITS.exerciseFindings }),
    enabled: client.isSuccess,
    // An earlier visit's selection must not show, even for a moment.
    gcTime: 0,
  });
  if (hasStatus(client.error, 404)) return <LeavePage message="Client not found" to="/ttx/clients" />;

  return (
    <Loaded fills="page" query={client}>
      {({ id, name }) => (
        <Loaded fills="page" query={selected}>
          {({ items, total }) => (
            <>
              {total > items.length && (
                <Notice warning className="mb-5">
                  An exercise holds at most {items.length} findings, so it has the most severe of the {total} selected.
                </Notice>
              )}
              <ExerciseEditor
                draftName={draftName}
                initial={{
                  ...BLANK_EXERCISE,
                  client_id: id,
                  title: `${shorten(name, 200)} Tabletop Exercise`,
                  findings: items.map(copyOf),
                }}
              />
            </>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
