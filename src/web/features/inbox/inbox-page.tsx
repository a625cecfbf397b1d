import { useQuery } from "@tanstack/react-query";
import { Inbox, Lock } from "lucide-react";
import { ENQUIRY_KINDS } from "../../../model/inbox.ts";
import { plural } from "../../../model/text.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { ListFilter, ListSearch, Toolbar, useListState } from "../../ui/list-controls.tsx";
import { ListResults } from "../../ui/list-results.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { useAccount } from "../accounts/account.ts";
import { EnquiryRow } from "./enquiry-row.tsx";
import { enquiriesQuery, inboxSummaryQuery } from "./queries.ts";

const STATES = [
  { value: "false", label: "Still to Handle" },
  { value: "true", label: "Handled" },
];
const KINDS = [
  { value: "contact", label: "Contact Requests" },
  { value: "checklist", label: "Checklist Sign-ups" },
];

export function InboxPage() {
  return (
    <>
      <PageHeader title="Inbox" description="Contact requests and checklist sign-ups from the public site." />
      {useAccount().runs_site ? (
        <>
          <MailNotice />
          <Enquiries />
        </>
      ) : (
        <EmptyState
          icon={Lock}
          title="This Inbox is the firm’s"
          text="Only the owners of this server’s first workspace can open it."
        >
          <ButtonLink to="/dashboard">Go to Dashboard</ButtonLink>
        </EmptyState>
      )}
    </>
  );
}

function MailNotice() {
  const summary = useQuery(inboxSummaryQuery).data;
  if (summary?.mail_waiting) {
    return (
      <Notice warning className="mb-4">
        <p>
          <strong className="font-semibold">Mail is not going out.</strong> Muster keeps trying, with{" "}
          {plural(summary.mail_waiting, "email")} waiting. Every request is safe here.
        </p>
        <p className="mt-1 text-muted">Last error: {summary.mail_error}</p>
      </Notice>
    );
  }
  if (summary?.has_mail_server !== false) return null;
  return (
    <Notice className="mb-4">
      No mail server is set up, so requests arrive only here and visitors download the checklist. With SMTP_URL set,
      Muster would mail you each request, and mail them the checklist.
    </Notice>
  );
}

function Enquiries() {
  const list = useListState(["created_at"], ["handled", "kind"]);
  const enquiries = useQuery(
    enquiriesQuery({
      ...list.query,
      handled: list.url.oneOf("handled", ["true", "false"]),
      kind: list.url.oneOf("kind", ENQUIRY_KINDS),
    }),
  );
  const empty = (
    <EmptyState
      icon={Inbox}
      title="No requests yet"
      text="When a visitor writes to you or asks for the checklist, it shows here."
    >
      <ButtonLink to="/contact" reloadDocument>
        See the Contact Page
      </ButtonLink>
    </EmptyState>
  );

  return (
    <>
      <Toolbar>
        <ListSearch label="Search requests" />
        <ListFilter name="handled" label="Filter by state" all="All Requests" options={STATES} />
        <ListFilter name="kind" label="Filter by form" all="Both Forms" options={KINDS} />
      </Toolbar>
      <ListResults query={enquiries} list={list} noun="requests" empty={empty}>
        {(items) => (
          <ul aria-label="Requests" className="divide-y">
            {items.map((enquiry) => (
              <EnquiryRow key={enquiry.id} enquiry={enquiry} />
            ))}
          </ul>
        )}
      </ListResults>
    </>
  );
}
