import clsx from "clsx";
import { type ComponentProps, useEffect, useEffectEvent, useRef, useState } from "react";
import { LIMITS } from "../../../../model/limits.ts";
import { restFocusOn } from "../../../focus.ts";
import { CONTROL } from "../../../ui/field.tsx";
import { Textarea } from "../../../ui/read-only.tsx";

const PAUSE_MS = 900;

interface LiveTextProps extends Omit<ComponentProps<"textarea">, "value" | "onChange"> {
  label: string;
  value: string;
  /** Enter then starts a new line. */
  hasParagraphs?: boolean;
  onSave(text: string): void;
}

/** Text that saves itself as it is typed, and follows a colleague's changes while it is not. Enter leaves it. */
export function LiveText({ label, value, hasParagraphs, onSave, className, ...props }: LiveTextProps) {
  const [text, setText] = useState(value);
  const isBeingTyped = useRef(false);
  const unsaved = useRef<{ text: string; timer: ReturnType<typeof setTimeout> }>(undefined);
  function save(): void {
    const typed = unsaved.current;
    unsaved.current = undefined;
    clearTimeout(typed?.timer);
    if (typed) onSave(typed.text);
  }
  const saveOnLeaving = useEffectEvent(save);

  useEffect(() => {
    if (!isBeingTyped.current) setText(value);
  }, [value]);
  useEffect(() => {
    window.addEventListener("pagehide", saveOnLeaving);
    return () => {
      window.removeEventListener("pagehide", saveOnLeaving);
      saveOnLeaving();
    };
  }, []);

  return (
    <Textarea
      aria-label={label}
      rows={1}
      maxLength={LIMITS.remarkLength}
      className={clsx(CONTROL, "field-sizing-content resize-none py-1.5", className)}
      value={text}
      onChange={({ target }) => {
        isBeingTyped.current = true;
        setText(target.value);
        clearTimeout(unsaved.current?.timer);
        unsaved.current = { text: target.value, timer: setTimeout(save, PAUSE_MS) };
      }}
      onBlur={() => {
        isBeingTyped.current = false;
        save();
      }}
      onKeyDown={(event) => {
        const isLeaving =
          event.key === "Escape" ||
          (event.key === "Enter" && !hasParagraphs && !event.shiftKey && !event.nativeEvent.isComposing);
        if (!isLeaving) return;
        event.preventDefault();
        restFocusOn(event.currentTarget.parentElement);
      }}
      {...props}
    />
  );
}
