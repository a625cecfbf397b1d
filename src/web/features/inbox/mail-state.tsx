import { useQuery } from "@tanstack/react-query";
import type { Enquiry } from "../../../model/inbox.ts";
import { api, bodyOf, succeeded } from "../../api.ts";
import { saveAs } from "../../download.ts";
import { useAction } from "../../query-client.ts";
import { Detail } from "../../ui/detail.tsx";
import { inboxSummaryQuery } from "./queries.ts";

const STATES: Record<Enquiry["mail_status"], string> = {
  queued: "About to be mailed.",
  retrying: "Not mailed yet. Muster keeps trying.",
  failed: "Not mailed. Muster has stopped trying.",
  outbox: "Not mailed, since there was no mail server.",
  sent: "Sent.",
};

/** What became of a request's mail, and what can be done if it did not go. */
export function MailState({ enquiry: { id, kind, mail_status, mail_error } }: { enquiry: Enquiry }) {
  const hasServer = useQuery(inboxSummaryQuery).data?.has_mail_server;
  const { mail } = api.inbox[":id"];
  const retry = useAction({ run: () => bodyOf(mail.$post({ param: { id } })), failure: "Error sending mail" });
  const download = useAction({
    run: async () => saveAs(`${kind}.eml`, await succeeded(mail.$get({ param: { id } }))),
    failure: "Download failed",
  });

  return (
    <Detail name={kind === "contact" ? "Copy to the firm" : "Checklist to the visitor"}>
      {STATES[mail_status]}
      {mail_error && <span className="block text-muted">{mail_error}</span>}
      {!["queued", "sent"].includes(mail_status) && (
        <span className="flex flex-wrap gap-x-5">
          {hasServer && (
            <button type="button" className="link py-1" onClick={() => retry.mutate()}>
              Try Now
            </button>
          )}
          <button type="button" className="link py-1" onClick={() => download.mutate()}>
            Download to Send by Hand
          </button>
        </span>
      )}
    </Detail>
  );
}
