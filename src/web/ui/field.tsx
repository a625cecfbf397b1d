import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";
import { Input, Select, Textarea } from "./read-only.tsx";

/** 16px on phones, where anything smaller makes the browser zoom in. */
export const CONTROL =
  "w-full rounded-md border border-edge/60 bg-white px-3 text-base placeholder:text-muted/80 focus-visible:-outline-offset-1 [&[readonly]]:bg-paper disabled:bg-wash disabled:text-muted aria-invalid:border-critical md:text-sm";

interface Labelling {
  label: string;
  hint?: ReactNode;
  error?: string;
  className?: string;
}

function Field({ label, hint, error, className, children }: Labelling & { children(control: object): ReactNode }) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1.5", className)}>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {children({ id, "aria-invalid": error ? true : undefined, "aria-describedby": note ? `${id}-note` : undefined })}
      {note && (
        <p
          id={`${id}-note`}
          role={error ? "alert" : undefined}
          className={clsx("text-xs", error ? "text-critical" : "text-muted")}
        >
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, error, className, ...props }: Labelling & ComponentProps<"input">) {
  return (
    <Field {...{ label, hint, error, className }}>
      {(control) => <Input className={clsx(CONTROL, "h-9")} {...control} {...props} />}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  error,
  className,
  rows = 3,
  ...props
}: Labelling & ComponentProps<"textarea">) {
  return (
    <Field {...{ label, hint, error, className }}>
      {(control) => (
        <Textarea
          className={clsx(CONTROL, "field-sizing-content py-2 leading-relaxed")}
          style={{ minHeight: `${rows + 1}lh` }}
          {...control}
          {...props}
        />
      )}
    </Field>
  );
}

export interface Option {
  value: string;
  label: string;
  /** The heading that it stands under. */
  group?: string;
}

export function Options({ options }: { options: readonly Option[] }) {
  return [...new Set(options.map(({ group }) => group))].map((heading) => {
    const members = options
      .filter(({ group }) => group === heading)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
    if (!heading) return members;
    return (
      <optgroup key={heading} label={heading}>
        {members}
      </optgroup>
    );
  });
}

export function SelectField({
  label,
  hint,
  error,
  className,
  options,
  ...props
}: Labelling & { options: readonly Option[] } & ComponentProps<"select">) {
  return (
    <Field {...{ label, hint, error, className }}>
      {(control) => (
        <Select className={clsx(CONTROL, "h-9")} {...control} {...props}>
          <Options options={options} />
        </Select>
      )}
    </Field>
  );
}
