import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../../ui/button.tsx";
import { TextField } from "../../../ui/field.tsx";
import { Textarea, Writes } from "../../../ui/read-only.tsx";

interface EntryListProps {
  /** What one entry is, such as "Objective". */
  noun: string;
  placeholder: string;
  entries: { id: string; text: string }[];
  typed: string | undefined;
  error?: string;
  onType(text: string): void;
  onAdd(): void;
  onChange(id: string, text: string): void;
  onRemove(id: string): void;
  /** Further fields of an entry, shown under its text. */
  detailsOf?(index: number): ReactNode;
}

/** A list of short texts, each editable in place, with a box that adds one. */
export function EntryList({
  noun,
  placeholder,
  entries,
  typed = "",
  error,
  onType,
  onAdd,
  onChange,
  onRemove,
  detailsOf,
}: EntryListProps) {
  return (
    <div className="p-4 sm:p-5">
      {entries.length > 0 && (
        <ol className="-mt-1 mb-4">
          {entries.map(({ id, text }, index) => (
            <li key={id} className="flex flex-wrap items-start gap-x-1">
              <span className="w-5 shrink-0 py-1.5 text-muted tabular-nums">{index + 1}.</span>
              <Textarea
                aria-label={`${noun} ${index + 1}`}
                rows={1}
                className="field-sizing-content min-w-0 flex-1 resize-none rounded-md px-2 py-1.5 hover:bg-paper"
                value={text}
                onChange={({ target }) => onChange(id, target.value.replace(/\n/g, " "))}
              />
              <IconButton writes icon={X} label={`Remove ${text}`} onClick={() => onRemove(id)} />
              {detailsOf?.(index)}
            </li>
          ))}
        </ol>
      )}
      <Writes>
        <form
          className="flex items-start gap-2"
          onSubmit={(event) => {
            event.preventDefault();
            onAdd();
          }}
        >
          <TextField
            label={`New ${noun}`}
            className="flex-1"
            placeholder={placeholder}
            error={error}
            value={typed}
            onChange={({ target }) => onType(target.value)}
          />
          <Button type="submit" icon={Plus} className="mt-6.5" aria-label={`Add ${noun}`}>
            Add
          </Button>
        </form>
      </Writes>
    </div>
  );
}
