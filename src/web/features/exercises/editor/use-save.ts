import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import { type Exercise, exerciseChanges } from "../../../../model/exercise.ts";
import { api, bodyOf, hasStatus } from "../../../api.ts";
import { queryClient, refreshRecords } from "../../../query-client.ts";
import { useUrlState } from "../../../ui/use-url-state.ts";
import { exerciseQuery } from "../queries.ts";
import { type Content, type Editor, withObjective, withParticipant } from "./draft.ts";
import { isBegun, withStep } from "./steps/step-values.ts";

const OPEN_OFFER_MS = 10_000;
const TAB_OF_FIELD: Record<string, string> = { scenario: "scenario", objectives: "scenario", steps: "steps" };

function requestOf({ findings, ...fields }: Partial<Content>) {
  return { ...fields, finding_ids: findings?.map((finding) => finding.id) };
}

async function create(id: string, content: Content): Promise<Exercise> {
  const json = { ...requestOf(content), title: content.title };
  try {
    return await bodyOf(api.exercises.$post({ json: { ...json, id } }));
  } catch (error) {
    // An earlier try reached the server, but its answer never came back.
    if (!hasStatus(error, 409)) throw error;
    return bodyOf(api.exercises[":id"].$patch({ param: { id }, json }));
  }
}

export function useSave(editor: Editor, saved: Exercise | undefined) {
  const navigate = useNavigate();
  const url = useUrlState();

  const saving = useMutation({
    mutationFn: (send: () => Promise<Exercise>) => send(),
    async onSuccess(exercise) {
      // A first save returns to the list, but running and inviting are done in the exercise.
      const action = { label: "Open", onClick: () => void navigate(`/dashboard/exercises/${exercise.id}`) };
      if (saved) toast.success("Exercise updated successfully!");
      else toast.success("Exercise saved successfully", { action, duration: OPEN_OFFER_MS });
      queryClient.setQueryData(exerciseQuery(exercise.id).queryKey, exercise);
      editor.discard();
      if (!saved) await navigate("/dashboard/exercises", { flushSync: true });
      void refreshRecords();
    },
    onError(error) {
      const prefix = saved ? "Error updating exercise" : "Error saving exercise";
      toast.error(`${prefix}: ${error.message}`);
      if (hasStatus(error, 409)) void refreshRecords();
    },
  });

  function refuse(path: PropertyKey[], message: string): undefined {
    const field = String(path[0]);
    editor.setErrors({ [path.at(-1) === "email" ? path.join(".") : field]: message });
    url.set({ tab: TAB_OF_FIELD[field] });
    toast.error(`Error saving exercise: ${message}`);
  }

  /** Saves what is still in the boxes too. `overVersion` saves on top of a colleague's newer version. */
  function save(overVersion?: number) {
    const { content, typing } = editor;
    const steps = typing.step && isBegun(typing.step) ? withStep(content, typing.step) : {};
    if (!steps) return refuse(["steps"], "A step is half written. Finish it or clear it first.");
    const typed = {
      ...withObjective(content, typing.objective),
      ...withParticipant(content, typing.participant),
      ...steps,
    };
    const { id, version, changes } = editor.edit(typed, {
      objective: undefined,
      participant: undefined,
      step: undefined,
    });

    const [issue] = exerciseChanges.safeParse(requestOf({ ...content, ...typed })).error?.issues ?? [];
    if (issue) return refuse(issue.path, issue.message);
    saving.mutate(() =>
      saved
        ? bodyOf(
            api.exercises[":id"].$patch({
              param: { id: saved.id },
              json: { ...requestOf(changes), version: overVersion ?? version },
            }),
          )
        : create(id, { ...content, ...typed }),
    );
  }

  return { save, isSaving: saving.isPending };
}
