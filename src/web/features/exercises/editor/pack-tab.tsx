import { Printer } from "lucide-react";
import { DELIVERABLE_KINDS, deliverableOf } from "../../../../model/deliverable.ts";
import type { Exercise } from "../../../../model/exercise.ts";
import { Button } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { DocumentsPanel } from "../../deliverables/documents-panel.tsx";

const KINDS = DELIVERABLE_KINDS.filter((kind) =>
  deliverableOf(kind).needs.some((part) => part === "exercise" || part === "afterAction"),
);

/** `saved` is absent while the screen shows anything that the server does not have. */
export function PackTab({ saved, onSave }: { saved?: Exercise; onSave(): void }) {
  if (saved) return <DocumentsPanel owner="exercises" id={saved.id} kinds={KINDS} />;
  return (
    <div className="card">
      <EmptyState
        icon={Printer}
        title="Save the exercise first"
        text="The guide, handout, cards and slides are written from the saved exercise, and would miss your changes."
      >
        <Button writes onClick={onSave}>
          Save Changes
        </Button>
      </EmptyState>
    </div>
  );
}
