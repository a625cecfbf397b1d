import { useEffect, useEffectEvent } from "react";
import { useReadOnly } from "../../../ui/read-only.tsx";

/** Single keys, by their `key` in lower case. They rest while text is being typed, or a dialog or a menu is open. */
export function useKeys(actions: Record<string, (() => void) | false>): void {
  const isReadOnly = useReadOnly();
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, repeat, ctrlKey, metaKey, altKey, target } = event;
    const isBusy = (target as Element).closest(
      "textarea, select, input:not([type=checkbox], [type=radio]), [role*=dialog], [role=menu]",
    );
    const isArrowInGroup = key.startsWith("Arrow") && (target as Element).matches("[type=radio]");
    const action = actions[key.toLowerCase()];
    if (!action || isReadOnly || repeat || ctrlKey || metaKey || altKey || isBusy || isArrowInGroup) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
}
