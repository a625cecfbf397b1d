import { useMutation } from "@tanstack/react-query";
import { Download, Upload } from "lucide-react";
import { useState } from "react";
import { LIMITS } from "../../../../../model/limits.ts";
import type { StepsReading } from "../../../../../model/scenario.ts";
import { withAdded } from "../../../../../model/step-edits.ts";
import { fold, plural } from "../../../../../model/text.ts";
import { api, succeeded } from "../../../../api.ts";
import { saveAs } from "../../../../download.ts";
import { useAction } from "../../../../query-client.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../../ui/dialog.tsx";
import { FileButton } from "../../../../ui/file-button.tsx";
import { numbered } from "../../../../ui/format.ts";
import { Notice } from "../../../../ui/notice.tsx";
import { sendFile } from "../../../../upload.ts";
import type { Content, Editor } from "../draft.ts";

/** An objective that the exercise has already is not added again. */
function withImported({ steps, objectives }: Content, reading: StepsReading): Partial<Content> {
  const knownAs = (id: string) => {
    const text = fold(reading.objectives.find((each) => each.id === id)?.text ?? "");
    return objectives.find((each) => fold(each.text) === text)?.id ?? id;
  };
  return {
    objectives: [...objectives, ...reading.objectives.filter(({ id }) => knownAs(id) === id)],
    steps: withAdded(
      steps,
      reading.steps.map((step) => ({ ...step, objective_ids: step.objective_ids.map(knownAs) })),
    ),
  };
}

export function ImportButton({ editor: { content, editUndoably } }: { editor: Editor }) {
  const [isOpen, setOpen] = useState(false);
  const reading = useMutation({ mutationFn: (file: File) => sendFile<StepsReading>("/exercises/steps/read", file) });
  const example = useAction({
    run: async () => saveAs("steps.xlsx", await succeeded(api.exercises.steps["example.xlsx"].$get())),
    failure: "Download failed",
  });
  const { data, error } = reading;
  const isTooMany = data && content.steps.length + data.steps.length > LIMITS.exerciseSteps;

  function close(): void {
    setOpen(false);
    reading.reset();
  }

  return (
    <>
      <Button writes small icon={Upload} onClick={() => setOpen(true)}>
        Import Steps
      </Button>
      {isOpen && (
        <Dialog
          title="Import steps"
          description="From Excel or CSV: a row of headings, then one step in each row. Title and Description are enough."
          onClose={close}
        >
          <div className="mb-4 grid gap-3">
            <div className="flex flex-wrap gap-2">
              <FileButton
                noun="Spreadsheet of steps"
                accept=".xlsx,.xls,.csv"
                icon={Upload}
                disabled={reading.isPending}
                onFile={reading.mutate}
              >
                {reading.isPending ? "Reading…" : "Choose File"}
              </FileButton>
              <Button variant="quiet" icon={Download} onClick={() => example.mutate()}>
                Example with Every Column
              </Button>
            </div>
            {error && <Notice warning>{error.message}</Notice>}
            {isTooMany && <Notice warning>An exercise can have at most {LIMITS.exerciseSteps} steps.</Notice>}
            {data && (
              <ol aria-label="Steps in the file" className="list-decimal rounded-md bg-paper py-2 pr-3 pl-9">
                {data.steps.map(({ id, title, duration }) => (
                  <li key={id}>
                    {title} <span className="text-muted">· {duration} min</span>
                  </li>
                ))}
              </ol>
            )}
            {data && data.warnings.length > 0 && (
              <Notice warning>
                {numbered(data.warnings.slice(0, 8)).map(([index, warning]) => (
                  <p key={index}>{warning}</p>
                ))}
                {data.warnings.length > 8 && <p>And {data.warnings.length - 8} more.</p>}
              </Notice>
            )}
          </div>
          <DialogActions onCancel={close}>
            <Button
              variant="primary"
              disabled={!data || isTooMany}
              onClick={() => {
                if (data) editUndoably("imported", withImported(content, data));
                close();
              }}
            >
              Add {data ? plural(data.steps.length, "Step") : "Steps"}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
