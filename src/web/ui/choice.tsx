import clsx from "clsx";
import { useId } from "react";
import { keysOf } from "../../model/keys.ts";
import { Input } from "./read-only.tsx";

interface ChoiceProps<Value extends string> {
  label: string;
  names: Record<Value, string>;
  value: Value | null | undefined;
  onChange(value: Value): void;
  className?: string;
}

/** One of a few, side by side. These are radio buttons, so the arrow keys work. */
export function Choice<Value extends string>({ label, names, value, onChange, className }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={clsx("flex h-fit rounded-md shadow-card", className)}>
      {keysOf(names).map((each) => (
        <label
          key={each}
          className="relative -ml-px grid min-h-11 flex-auto place-items-center border border-edge/60 bg-white px-2 text-center font-medium whitespace-nowrap outline-offset-2 outline-accent first:ml-0 first:rounded-l-md last:rounded-r-md has-disabled:not-has-checked:bg-paper has-disabled:not-has-checked:text-muted has-enabled:not-has-checked:hover:bg-wash has-checked:z-1 has-checked:border-ink has-checked:bg-ink has-checked:text-white has-focus-visible:z-2 has-focus-visible:outline-2 sm:px-3.5 md:min-h-9"
        >
          <Input
            type="radio"
            name={name}
            className="absolute inset-0 size-full enabled:cursor-pointer appearance-none outline-none"
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {names[each]}
        </label>
      ))}
    </div>
  );
}
