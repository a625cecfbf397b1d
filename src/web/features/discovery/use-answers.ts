import { CONTROL_IDS, type ControlId } from "../../../model/control-ids.ts";
import type { Answer, AnswerChanges, Answers } from "../../../model/discovery.ts";
import { useAutosave } from "../../use-autosave.ts";

export type Answering = ReturnType<typeof useAnswers>;
export type Given = { answer: Answer | null; note: string };

/** The stored answers, with those that are still on their way on top. */
export function useAnswers(stored: Answers | undefined, send: (answers: AnswerChanges) => Promise<unknown>) {
  const saving = useAutosave(send);
  const { unsaved } = saving;
  const givenTo = (id: ControlId): Given => ({ answer: null, note: "", ...stored?.[id], ...unsaved?.[id] });
  return {
    saving,
    givenTo,
    give: (id: ControlId, change: Partial<Given>) =>
      saving.change({ ...unsaved, [id]: { ...unsaved?.[id], ...change } }),
    countIn: (ids: readonly ControlId[] = CONTROL_IDS) => ids.filter((id) => givenTo(id).answer).length,
  };
}
