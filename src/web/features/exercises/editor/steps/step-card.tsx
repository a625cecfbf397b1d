import { useSortable } from "@dnd-kit/sortable";
import { CSS } from "@dnd-kit/utilities";
import clsx from "clsx";
import { ArrowDown, ArrowUp, CornerDownRight, GripVertical, Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Step } from "../../../../../model/exercise-step.ts";
import { conditionOf, whenAndHow } from "../../../../../model/step-wording.ts";
import { StatusBadge, Tag } from "../../../../ui/badge.tsx";
import { IconButton } from "../../../../ui/button.tsx";
import { Disclosure } from "../../../../ui/disclosure.tsx";
import { formatMinutes, labelOf, listCounts } from "../../../../ui/format.ts";
import { anchorOf } from "../../step-anchor.ts";
import { StepDetails } from "../../step-details.tsx";
import type { Editor } from "../draft.ts";
import { RewriteButton } from "../story/rewrite-button.tsx";
import { elapsed } from "./timeline.tsx";

interface StepCardProps {
  step: Step;
  editor: Editor;
  /** Undefined for a step that no path reaches. */
  startsAtMinute: number | undefined;
  /** Shown in place of the step while it is being edited. */
  form?: ReactNode;
  /** Absent while the form holds other text, which editing this step would replace. */
  onEdit?(): void;
  onMove(by: -1 | 1): void;
  onDelete(): void;
}

export function StepCard({ step, editor, startsAtMinute, form, onEdit, onMove, onDelete }: StepCardProps) {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } = useSortable({
    id: step.id,
  });
  const { steps, participants } = editor.content;
  const { inject } = step;
  const condition = conditionOf(steps, step);
  const arrival = whenAndHow(steps, step, participants);
  const hasNotes = [
    step.notes,
    step.follow_up,
    inject?.detail,
    ...step.good_answer,
    ...step.objective_ids,
    ...step.csf,
  ].some(Boolean);
  const holds =
    listCounts({
      question: step.questions.length,
      option: step.options.length,
      finding: step.finding_ids.length,
      deadline: step.deadlines.length,
    }) ||
    (hasNotes && "Notes");
  // Not `disabled`: a button that reaches the end of the list would lose the keyboard's focus.
  const moveProps = (by: -1 | 1, isAtEnd: boolean) => ({
    "aria-disabled": isAtEnd,
    className: "aria-disabled:opacity-40",
    onClick: () => isAtEnd || onMove(by),
  });

  return (
    <li
      ref={setNodeRef}
      id={anchorOf(step)}
      tabIndex={-1}
      style={{ transform: CSS.Translate.toString(transform), transition }}
      className={clsx(
        "card relative min-w-0 scroll-mt-20 focus:border-accent",
        isDragging && "z-10 shadow-raised",
        condition && "ml-4 sm:ml-10",
      )}
    >
      {condition && (
        <p className="flex gap-1.5 rounded-t-lg border-b bg-accent-wash px-3 py-1.5 text-xs">
          <CornerDownRight className="size-4 shrink-0 text-accent" />
          {condition}
        </p>
      )}
      {form ?? (
        <div className="flex gap-1.5 p-2">
          <IconButton
            writes
            ref={setActivatorNodeRef}
            icon={GripVertical}
            label={`Reorder ${step.title}`}
            className="cursor-grab! touch-none"
            {...attributes}
            {...listeners}
          />
          <div className="min-w-0 flex-1">
            <div className="flex flex-wrap items-center gap-x-2.5">
              <h3 className="py-1.5 font-semibold">
                {step.order}. {step.title}
              </h3>
              {step.phase !== "break" && <Tag>{labelOf(step.type)}</Tag>}
              {step.completed && <StatusBadge status="completed" />}
              <span className="text-xs whitespace-nowrap text-muted tabular-nums">
                {formatMinutes(step.duration)}
                {startsAtMinute !== undefined && ` · from ${elapsed(startsAtMinute)}`}
              </span>
              <div className="ml-auto flex">
                <IconButton
                  writes
                  icon={ArrowUp}
                  label={`Move ${step.title} up`}
                  {...moveProps(-1, step.order === 1)}
                />
                <IconButton
                  writes
                  icon={ArrowDown}
                  label={`Move ${step.title} down`}
                  {...moveProps(1, step.order === steps.length)}
                />
                <RewriteButton editor={editor} step={step} />
                <IconButton writes icon={Pencil} label={`Edit ${step.title}`} disabled={!onEdit} onClick={onEdit} />
                <IconButton writes icon={Trash2} label={`Delete ${step.title}`} onClick={onDelete} />
              </div>
            </div>
            <div className="pr-3 pb-1.5">
              {arrival.length > 0 && <p className="mb-1.5 text-xs text-muted">{arrival.join(" · ")}</p>}
              {inject?.subject && <p className="font-medium">{inject.subject}</p>}
              <p className="leading-relaxed whitespace-pre-line">{step.description}</p>
              {holds && (
                <Disclosure className="mt-1" summary={<span className="text-muted">{holds}</span>}>
                  <StepDetails step={step} content={editor.content} />
                </Disclosure>
              )}
            </div>
          </div>
        </div>
      )}
    </li>
  );
}
