import { WandSparkles } from "lucide-react";
import { type FormEvent, useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import type { Step } from "../../../../../model/exercise-step.ts";
import { LIMITS } from "../../../../../model/limits.ts";
import { api, bodyOf } from "../../../../api.ts";
import { Button, IconButton } from "../../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../../ui/dialog.tsx";
import { TextField } from "../../../../ui/field.tsx";
import { Notice } from "../../../../ui/notice.tsx";
import { useAccount } from "../../../accounts/account.ts";
import type { Editor } from "../draft.ts";

interface RewriteProps {
  editor: Editor;
  /** Without one, the whole story is rewritten. */
  step?: Step;
}

export function RewriteButton({ editor, step }: RewriteProps) {
  const { language_model: model } = useAccount();
  const [isOpen, setOpen] = useState(false);
  const { scenario, steps } = editor.content;
  if (!model || (!scenario.trim() && steps.length === 0)) return null;
  const button = { icon: WandSparkles, disabled: Boolean(editor.typing.step?.id), onClick: () => setOpen(true) };

  return (
    <>
      {step ? (
        <IconButton writes {...button} label={`Rewrite ${step.title}`} />
      ) : (
        <Button writes {...button} small variant="quiet">
          Rewrite Story
        </Button>
      )}
      {isOpen && (
        <Dialog
          title={step ? `Rewrite “${step.title}”` : "Rewrite the story"}
          description={`${model.model} changes the words only. Times, branches and links stay as they are, and you can undo it.`}
          onClose={() => setOpen(false)}
        >
          {model.leaves_machine && (
            <Notice warning className="mb-4">
              The text, which names the client and describes its weaknesses, will leave this machine and go to{" "}
              {model.host}.
            </Notice>
          )}
          <RewriteForm editor={editor} step={step} onClose={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function RewriteForm({ editor: { content, editUndoably }, step, onClose }: RewriteProps & { onClose(): void }) {
  const [instruction, setInstruction] = useState("");
  const [done, setDone] = useState<number>();
  const stopping = useRef<AbortController>(undefined);
  useEffect(() => () => stopping.current?.abort(), []);
  // One request for each part keeps every answer short enough for a small model. Undefined is the scenario.
  const parts = step
    ? [step]
    : [...(content.scenario.trim() ? [undefined] : []), ...content.steps.filter(({ phase }) => phase !== "break")];

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    stopping.current = new AbortController();
    const { signal } = stopping.current;
    let { scenario, steps } = content;
    let finished = 0;
    try {
      for (const part of parts) {
        setDone(finished);
        const json = { instruction, scenario, step: part };
        const result = await bodyOf(api.exercises.rewrite.$post({ json }, { init: { signal } }));
        scenario = result.scenario;
        steps = steps.map((each) => (each.id === result.step?.id ? result.step : each));
        finished++;
      }
    } catch (error) {
      if (signal.aborted) return;
      const rest = finished > 0 ? `${finished} of ${parts.length} parts were rewritten.` : "Nothing was changed.";
      toast.error(`${(error as Error).message} ${rest}`);
    }
    setDone(undefined);
    if (finished === 0) return;
    editUndoably("rewritten", { scenario, steps });
    onClose();
  }

  return (
    <form className="grid gap-4" onSubmit={submit}>
      <TextField
        label="How should it change?"
        placeholder="Shorter, in British English, for a veterinary practice"
        maxLength={LIMITS.nameLength}
        disabled={done !== undefined}
        value={instruction}
        onChange={({ target }) => setInstruction(target.value)}
      />
      <DialogActions onCancel={onClose}>
        <Button type="submit" variant="primary" disabled={!instruction.trim() || done !== undefined}>
          <span aria-live="polite">{done === undefined ? "Rewrite" : `Rewriting ${done + 1} of ${parts.length}…`}</span>
        </Button>
      </DialogActions>
    </form>
  );
}
