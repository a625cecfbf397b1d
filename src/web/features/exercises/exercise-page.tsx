import { useQuery } from "@tanstack/react-query";
import { useParams } from "react-router";
import { hasStatus } from "../../api.ts";
import { LeavePage } from "../../ui/leave-page.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { ExerciseEditor } from "./editor/exercise-editor.tsx";
import { exerciseQuery } from "./queries.ts";

export function ExercisePage() {
  const query = useQuery(exerciseQuery(useParams().exerciseId ?? ""));
  if (hasStatus(query.error, 404)) return <LeavePage message="Exercise not found" to="/dashboard/exercises" />;
  return (
    <Loaded fills="page" query={query}>
      {(exercise) => (
        <ExerciseEditor key={exercise.id} draftName={`exercise:${exercise.id}`} initial={exercise} saved={exercise} />
      )}
    </Loaded>
  );
}
