import clsx from "clsx";
import type { Option } from "./field.tsx";
import { Input } from "./read-only.tsx";

interface CheckListProps<Value extends string> {
  legend: string;
  options: readonly (Option & { value: Value })[];
  value: readonly Value[];
  onChange(value: Value[]): void;
  className?: string;
}

/** Any number of a few. */
export function CheckList<Value extends string>({
  legend,
  options,
  value,
  onChange,
  className,
}: CheckListProps<Value>) {
  const toggled = (each: Value) => (value.includes(each) ? value.filter((other) => other !== each) : [...value, each]);
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-medium">{legend}</legend>
      <div className={clsx("grid gap-x-4 gap-y-2", className)}>
        {options.map((option) => (
          <label key={option.value} className="flex cursor-pointer gap-2">
            <Input
              type="checkbox"
              className="mt-0.5"
              checked={value.includes(option.value)}
              onChange={() => onChange(toggled(option.value))}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
