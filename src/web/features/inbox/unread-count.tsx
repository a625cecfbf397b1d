import { useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import { inboxSummaryQuery } from "./queries.ts";

/** Follows "Inbox" in the sidebar. */
export function UnreadCount() {
  const { unread = 0, mail_waiting = 0 } = useQuery(inboxSummaryQuery).data ?? {};
  return (
    <span className="ml-auto flex items-center gap-2">
      {mail_waiting > 0 && (
        <TriangleAlert role="img" aria-label="Mail is not going out" className="size-4 text-marker" />
      )}
      {unread > 0 && (
        <span className="rounded-full bg-accent-on-ink px-2 py-0.5 text-xs font-semibold text-ink tabular-nums">
          {unread.toLocaleString()}
          <span className="sr-only"> unread</span>
        </span>
      )}
    </span>
  );
}
