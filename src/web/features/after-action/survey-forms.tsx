import { Plus, X } from "lucide-react";
import { type FormEvent, useState } from "react";
import { LIMITS } from "../../../model/limits.ts";
import { SURVEY, SURVEY_ITEMS, type SurveyItem } from "../../../model/run/terms.ts";
import { newId } from "../../new-id.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { TextArea } from "../../ui/field.tsx";
import { useConsole } from "../runs/console/use-console.ts";

const SCORES: Record<string, string> = { 1: "1", 2: "2", 3: "3", 4: "4", 5: "5" };

/** The feedback forms that were filled in on paper. */
export function SurveyForms() {
  const { view, send } = useConsole();
  const [isAdding, setAdding] = useState(false);
  return (
    <div className="grid grid-cols-1 justify-items-start gap-1 border-t px-4 py-3 sm:px-5">
      <ol aria-label="Paper forms" className="w-full empty:hidden">
        {view.survey_forms.map((form, index) => (
          <li key={form.id} className="flex items-center gap-3">
            <span className="min-w-0 flex-1 truncate text-muted">
              Form {index + 1}: {SURVEY_ITEMS.map((item) => form.scores[item] ?? "–").join(", ")} {form.comment}
            </span>
            <IconButton
              writes
              icon={X}
              label={`Remove form ${index + 1}`}
              onClick={() => send({ ...form, type: "survey_form", removed: true })}
            />
          </li>
        ))}
      </ol>
      <Button writes small icon={Plus} onClick={() => setAdding(true)}>
        Type In a Paper Form
      </Button>
      {isAdding && <FormDialog onClose={() => setAdding(false)} />}
    </div>
  );
}

function FormDialog({ onClose }: { onClose(): void }) {
  const { send } = useConsole();
  const [scores, setScores] = useState<Partial<Record<SurveyItem, number>>>({});
  const [comment, setComment] = useState("");
  function add(event: FormEvent): void {
    event.preventDefault();
    send({ type: "survey_form", id: newId(), scores, comment });
    onClose();
  }
  return (
    <Dialog
      title="A feedback form"
      description="From 1 (disagree) to 5 (agree). Leave out what was left blank."
      onClose={onClose}
    >
      <form className="grid gap-3" onSubmit={add}>
        {SURVEY_ITEMS.map((item) => (
          <div key={item} className="grid items-center gap-x-4 gap-y-1 sm:grid-cols-[1fr_auto]">
            <p aria-hidden>{SURVEY[item]}</p>
            <Choice
              label={SURVEY[item]}
              names={SCORES}
              value={scores[item]?.toString()}
              onChange={(score) => setScores({ ...scores, [item]: Number(score) })}
            />
          </div>
        ))}
        <TextArea
          label="Comment"
          rows={2}
          maxLength={LIMITS.remarkLength}
          value={comment}
          onChange={({ target }) => setComment(target.value)}
        />
        <DialogActions onCancel={onClose}>
          <Button type="submit" variant="primary" disabled={Object.keys(scores).length === 0 && !comment.trim()}>
            Add Form
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
