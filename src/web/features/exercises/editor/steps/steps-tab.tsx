import {
  type Announcements,
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import { SortableContext, sortableKeyboardCoordinates, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { useEffect } from "react";
import { useLocation } from "react-router";
import { withMoved, withoutStep } from "../../../../../model/step-edits.ts";
import { walk } from "../../../../../model/step-paths.ts";
import { formatMinutes } from "../../../../ui/format.ts";
import { Panel } from "../../../../ui/panel.tsx";
import { Writes } from "../../../../ui/read-only.tsx";
import type { Editor } from "../draft.ts";
import { CheckNotice } from "./check-notice.tsx";
import { ImportButton } from "./import-button.tsx";
import { PreviewButton } from "./preview-button.tsx";
import { StepCard } from "./step-card.tsx";
import { StepForm } from "./step-form.tsx";
import { isBegun, valuesOf } from "./step-values.ts";
import { Timeline } from "./timeline.tsx";

export function StepsTab({ editor, isTemplate }: { editor: Editor; isTemplate: boolean }) {
  const { content, typing, edit, editUndoably } = editor;
  const { steps } = content;
  const paths = walk(steps);
  const { hash } = useLocation();
  useEffect(() => document.getElementById(hash.slice(1))?.focus(), [hash]);
  const sensors = useSensors(
    useSensor(PointerSensor),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const indexOf = (id: UniqueIdentifier | undefined) => steps.findIndex((step) => step.id === id);
  const move = (from: number, to: number) => from !== to && edit({ steps: withMoved(steps, from, to) });
  const isFormFree = !typing.step || !isBegun(typing.step);

  // The library's own announcements would read out the steps' ids.
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up step ${indexOf(active.id) + 1}.`,
    onDragOver: ({ over }) => (over ? `Now at position ${indexOf(over.id) + 1} of ${steps.length}.` : undefined),
    onDragEnd: ({ over }) => (over ? `Dropped at position ${indexOf(over.id) + 1}.` : "Not moved."),
    onDragCancel: () => "Not moved.",
  };

  return (
    <div className="grid gap-4">
      <div className="flex flex-wrap items-center gap-2">
        <div className="mr-auto max-sm:w-full">
          <h2 className="text-lg">Run of the exercise</h2>
          <p className="text-muted">
            {steps.length === 0 ? (
              <>
                No steps yet. <Writes>Generate them under Scenario, or write the first one below.</Writes>
              </>
            ) : (
              <>
                Estimated duration: <strong className="font-semibold text-ink">{formatMinutes(paths.minutes)}</strong>
              </>
            )}
          </p>
        </div>
        <ImportButton editor={editor} />
        {steps.length > 0 && <PreviewButton content={content} />}
      </div>
      {steps.length > 1 && <Timeline paths={paths} />}
      {steps.length > 0 && <CheckNotice content={content} isTemplate={isTemplate} />}
      <DndContext
        sensors={sensors}
        collisionDetection={closestCenter}
        accessibility={{ announcements }}
        onDragEnd={({ active, over }) => over && move(indexOf(active.id), indexOf(over.id))}
      >
        <SortableContext items={steps} strategy={verticalListSortingStrategy}>
          <ol aria-label="Steps" className="grid gap-2 empty:hidden">
            {steps.map((step, index) => (
              <StepCard
                key={step.id}
                step={step}
                editor={editor}
                startsAtMinute={paths.starts.get(step)}
                form={typing.step?.id === step.id ? <StepForm editor={editor} /> : undefined}
                onEdit={isFormFree ? () => edit({}, { step: valuesOf(step) }) : undefined}
                onMove={(by) => move(index, index + by)}
                onDelete={() => editUndoably("deleted", { steps: withoutStep(steps, step) })}
              />
            ))}
          </ol>
        </SortableContext>
      </DndContext>
      {indexOf(typing.step?.id) < 0 && (
        <Writes>
          <Panel title="Add a Step">
            <StepForm editor={editor} />
          </Panel>
        </Writes>
      )}
    </div>
  );
}
