import { useEffect } from "react";
import { ACCOUNT_KEY, queryClient } from "../../../query-client.ts";
import { Notice } from "../../../ui/notice.tsx";
import { useConsole } from "./use-console.ts";

export function LinkNotice() {
  const { link, pending } = useConsole();
  // If the user was removed from the workspace, this takes them out of it.
  useEffect(() => {
    if (link === "refused") void queryClient.invalidateQueries({ queryKey: ACCOUNT_KEY });
  }, [link]);

  if (link !== "lost" && link !== "refused") return null;
  return (
    <Notice warning className="col-span-full">
      {link === "refused"
        ? "This run has been deleted or ended elsewhere."
        : `The server cannot be reached. Carry on: what you record is kept here and sent when it is back.${pending.length > 0 ? ` Waiting: ${pending.length}.` : ""}`}
    </Notice>
  );
}
