import { Check } from "lucide-react";
import { useReadOnly } from "./read-only.tsx";

/** For a screen that saves by itself. */
export function SaveStatus({ unsaved, failure }: { unsaved: unknown; failure?: Error }) {
  if (useReadOnly()) return null;
  return (
    <p role="status" className="text-xs text-muted">
      {failure && <span className="font-medium text-critical">Not saved yet. {failure.message}</span>}
      {!failure && unsaved !== undefined && "Saving…"}
      {!failure && unsaved === undefined && (
        <span className="inline-flex items-center gap-1 whitespace-nowrap">
          <Check className="size-3.5" />
          All saved
        </span>
      )}
    </p>
  );
}
