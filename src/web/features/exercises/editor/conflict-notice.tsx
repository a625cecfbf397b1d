import type { Exercise } from "../../../../model/exercise.ts";
import { listWords } from "../../../../model/text.ts";
import { Button } from "../../../ui/button.tsx";
import { formatDateAndTime } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { type Content, type Draft, FIELD_NAMES } from "./draft.ts";

interface ConflictNoticeProps {
  draft: Draft;
  theirs: Exercise;
  onKeepMine(): void;
  onTakeTheirs(): void;
}

export function ConflictNotice({ draft, theirs, onKeepMine, onTakeTheirs }: ConflictNoticeProps) {
  const mine = Object.keys(draft.changes) as (keyof Content)[];
  const contested = mine.filter((field) => JSON.stringify(draft.before[field]) !== JSON.stringify(theirs[field]));
  return (
    <Notice warning className="mb-5">
      <p className="font-medium">
        A newer version was saved on {formatDateAndTime(theirs.updated_at)}, while you were editing.
      </p>
      <p>
        {contested.length > 0
          ? `You both changed the ${listWords(contested.map((field) => FIELD_NAMES[field]))}. Saving yours replaces that, and keeps their other changes.`
          : "You changed different parts, so saving yours keeps theirs too."}
      </p>
      <div className="mt-2.5 flex flex-wrap gap-2">
        <Button writes small onClick={onKeepMine}>
          Save My Changes
        </Button>
        <Button small onClick={onTakeTheirs}>
          Use Their Version
        </Button>
      </div>
    </Notice>
  );
}
