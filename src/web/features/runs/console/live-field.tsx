import { type ComponentProps, useEffect, useState } from "react";
import { restFocusOn } from "../../../focus.ts";
import { TextField } from "../../../ui/field.tsx";
import { useConsole } from "./use-console.ts";

/** Long enough for what was saved to come back. */
const ECHO_MS = 1_000;

type LiveFieldProps = Omit<ComponentProps<typeof TextField>, "value"> & { value: string; onSave(text: string): void };

/** A date, a number or a name. Half of one is no value, so it is saved when it is left. If it is refused, the old one returns. */
export function LiveField({ value, onSave, ...props }: LiveFieldProps) {
  const [typed, setTyped] = useState<{ text: string; isLeft: boolean }>();
  const isAnswered = useConsole().pending.length === 0 && typed?.isLeft;
  useEffect(() => {
    if (!isAnswered) return;
    const timer = setTimeout(() => setTyped(undefined), ECHO_MS);
    return () => clearTimeout(timer);
  }, [isAnswered]);

  return (
    <TextField
      {...props}
      value={typed?.text ?? value}
      onChange={({ target }) => setTyped({ text: target.value, isLeft: false })}
      onBlur={() => {
        if (!typed || typed.isLeft) return;
        setTyped({ ...typed, isLeft: true });
        onSave(typed.text);
      }}
      onKeyDown={({ key, currentTarget }) => key === "Enter" && restFocusOn(currentTarget.parentElement)}
    />
  );
}
