import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { type ArrayPath, type Control, type FieldArray, type FieldValues, useFieldArray } from "react-hook-form";
import { Button, IconButton } from "./button.tsx";

interface EntryRowsProps<Values extends FieldValues, Output> {
  control: Control<Values, unknown, Output>;
  name: ArrayPath<Values>;
  legend: string;
  /** One of them, as in "Add System". */
  noun: string;
  blank: FieldArray<Values, ArrayPath<Values>>;
  most: number;
  children(index: number): ReactNode;
}

/** A form's list of short entries, a row of fields each. */
export function EntryRows<Values extends FieldValues, Output>(props: EntryRowsProps<Values, Output>) {
  const { control, name, legend, noun, blank, most, children } = props;
  const { fields, append, remove } = useFieldArray({ control, name });
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-medium">{legend}</legend>
      {fields.map(({ id }, index) => (
        <fieldset key={id} aria-label={`${noun} ${index + 1}`} className="mb-2 flex min-w-0 gap-1 max-sm:mb-4">
          <div className="flex min-w-0 flex-1 gap-2 *:flex-1 max-sm:flex-col [&_label]:sr-only">{children(index)}</div>
          <IconButton writes icon={X} label="Remove" className="mt-0.5" onClick={() => remove(index)} />
        </fieldset>
      ))}
      <Button writes small icon={Plus} disabled={fields.length >= most} onClick={() => append(blank)}>
        Add {noun}
      </Button>
    </fieldset>
  );
}
