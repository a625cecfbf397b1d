import { useState } from "react";
import type { Exercise } from "../../../../model/exercise.ts";
import { isSampleName } from "../../../../model/sample-terms.ts";
import { StatusBadge, Tag } from "../../../ui/badge.tsx";
import { Button } from "../../../ui/button.tsx";
import { ConfirmDialog } from "../../../ui/confirm-dialog.tsx";
import { PageHeader } from "../../../ui/page-header.tsx";
import { Writes } from "../../../ui/read-only.tsx";
import { Tabs } from "../../../ui/tabs.tsx";
import { RunMenu } from "../../runs/run-menu.tsx";
import { ConflictNotice } from "./conflict-notice.tsx";
import { CopyMenu } from "./copy-menu.tsx";
import { DetailsTab } from "./details-tab.tsx";
import { type Content, useExerciseDraft } from "./draft.ts";
import { FindingsPanel } from "./findings-panel.tsx";
import { PackTab } from "./pack-tab.tsx";
import { StepsTab } from "./steps/steps-tab.tsx";
import { ScenarioTab } from "./story/scenario-tab.tsx";
import { TemplatePanel } from "./template-panel.tsx";
import { UndoNotice } from "./undo-notice.tsx";
import { useSave } from "./use-save.ts";

interface ExerciseEditorProps {
  draftName: string;
  initial: Content;
  /** Absent until the exercise is first saved. */
  saved?: Exercise;
}

export function ExerciseEditor({ draftName, initial, saved }: ExerciseEditorProps) {
  const editor = useExerciseDraft(draftName, initial);
  const { draft, content } = editor;
  const { save, isSaving } = useSave(editor, saved);
  const [isDiscarding, setDiscarding] = useState(false);
  const canRun = saved && !draft && !saved.is_template && saved.steps.length > 0;

  return (
    <>
      <PageHeader
        title={content.title.trim() || "New Exercise"}
        badge={
          <>
            {saved?.is_template ? <Tag>Template</Tag> : <StatusBadge status={content.status} />}
            {isSampleName(saved?.client_name) && <Tag>Sample</Tag>}
          </>
        }
        trail={[
          { label: "Exercises", to: "/dashboard/exercises" },
          ...(saved?.client_name ? [{ label: saved.client_name, to: `/ttx/clients/${saved.client_id}` }] : []),
        ]}
      >
        <Writes>
          <span role="status" className="mr-1 text-muted">
            {draft ? "Unsaved changes" : saved ? "All changes saved" : "Not saved yet"}
          </span>
        </Writes>
        {draft && (
          <Button disabled={isSaving} onClick={() => setDiscarding(true)}>
            Discard
          </Button>
        )}
        {saved && !draft && (
          <Writes>
            <CopyMenu exercise={saved} />
          </Writes>
        )}
        <Button
          writes
          variant={canRun ? "secondary" : "primary"}
          disabled={isSaving || (saved && !draft)}
          onClick={() => save()}
        >
          {isSaving ? "Saving..." : "Save"}
        </Button>
        {canRun && (
          <Writes>
            <RunMenu exercise={saved} />
          </Writes>
        )}
      </PageHeader>
      {saved && draft && draft.version !== saved.version && !isSaving && (
        <ConflictNotice
          draft={draft}
          theirs={saved}
          onKeepMine={() => save(saved.version)}
          onTakeTheirs={() => setDiscarding(true)}
        />
      )}
      {/* Locked while saving, so that nothing typed in that moment can be dropped with the draft. */}
      <fieldset disabled={isSaving} className="grid min-w-0 items-start gap-6 xl:grid-cols-[1fr_22rem]">
        <div className="min-w-0">
          <Tabs
            tabs={[
              { value: "details", label: "Basic Details", content: <DetailsTab editor={editor} saved={saved} /> },
              { value: "scenario", label: "Scenario", content: <ScenarioTab editor={editor} saved={saved} /> },
              {
                value: "steps",
                label: "Exercise Steps",
                count: content.steps.length,
                content: <StepsTab editor={editor} isTemplate={saved?.is_template ?? false} />,
              },
              {
                value: "pack",
                label: "Printable Pack",
                content: <PackTab saved={draft ? undefined : saved} onSave={() => save()} />,
              },
            ]}
          />
          <UndoNotice editor={editor} />
        </div>
        {saved?.is_template ? (
          <TemplatePanel template={saved} isSaved={!draft} />
        ) : (
          <FindingsPanel key={content.client_id} editor={editor} />
        )}
      </fieldset>
      {isDiscarding && (
        <ConfirmDialog
          title="Discard your changes?"
          description="Everything you changed since the last save will be lost."
          action="Discard Changes"
          onConfirm={editor.discard}
          onClose={() => setDiscarding(false)}
        />
      )}
    </>
  );
}
