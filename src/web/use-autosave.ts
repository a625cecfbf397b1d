import { useMutation } from "@tanstack/react-query";
import { useEffect, useId, useRef, useState } from "react";
import { toast } from "sonner";
import { hasStatus } from "./api.ts";

const PAUSE_MS = 400;
const RETRY_MS = 5_000;

/** Sends changes after a pause in typing, one request at a time. They stay in `unsaved` until the server has them. */
export function useAutosave<Changes>(send: (changes: Changes) => Promise<unknown>) {
  const [unsaved, setUnsaved] = useState<Changes>();
  const [failure, setFailure] = useState<Error>();
  const latest = useRef<Changes>(undefined);

  function change(changes: Changes | undefined): void {
    latest.current = changes;
    setUnsaved(changes);
  }

  const { mutate, mutateAsync } = useMutation({
    scope: { id: useId() },
    async mutationFn() {
      const sent = latest.current;
      if (sent === undefined) return;
      await send(sent);
      if (latest.current === sent) change(undefined);
    },
    onSettled: (_, error) => setFailure(error ?? undefined),
  });

  useEffect(() => {
    if (unsaved === undefined) return;
    // A link that has been closed stays so, and each further try would count as a guess.
    const timer = hasStatus(failure, 401) ? undefined : setTimeout(mutate, failure ? RETRY_MS : PAUSE_MS);
    const askFirst = (event: Event) => event.preventDefault();
    window.addEventListener("beforeunload", askFirst);
    return () => {
      clearTimeout(timer);
      window.removeEventListener("beforeunload", askFirst);
    };
  }, [unsaved, failure, mutate]);

  useEffect(
    () => () => {
      if (latest.current !== undefined)
        mutateAsync().catch((error) => toast.error(`Your last changes were not saved: ${error.message}`));
    },
    [mutateAsync],
  );

  return { unsaved, failure, change, flush: () => mutateAsync() };
}
