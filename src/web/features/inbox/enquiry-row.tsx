import clsx from "clsx";
import { Check, Undo2, UserPlus } from "lucide-react";
import { useState } from "react";
import type { Enquiry, EnquiryChanges } from "../../../model/inbox.ts";
import { mailtoOf, telOf } from "../../../model/text.ts";
import { api, bodyOf, succeeded } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Tag } from "../../ui/badge.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { DeleteButton } from "../../ui/delete-button.tsx";
import { Detail } from "../../ui/detail.tsx";
import { formatDate, formatDateAndTime } from "../../ui/format.ts";
import { MailState } from "./mail-state.tsx";
import { MakeClientDialog } from "./make-client-dialog.tsx";

export function EnquiryRow({ enquiry }: { enquiry: Enquiry }) {
  const { id, name, email, company, message, read, handled, client_id, mail_status, created_at } = enquiry;
  const [isOpen, setOpen] = useState(false);
  const [isMakingClient, setMakingClient] = useState(false);
  const route = api.inbox[":id"];
  const change = useAction({
    run: (json: EnquiryChanges) => bodyOf(route.$patch({ param: { id }, json })),
    failure: "Error updating request",
  });

  function toggle(): void {
    if (!isOpen && !read) change.mutate({ read: true });
    setOpen(!isOpen);
  }

  return (
    <li className="px-4 py-3 sm:px-5">
      <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={toggle}
          className="group flex min-w-0 flex-1 basis-80 gap-3 text-left"
        >
          <span className={clsx("mt-1.5 size-2 shrink-0 rounded-full", !read && "bg-accent")} />
          <span className="min-w-0">
            <span className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
              {!read && <span className="sr-only">Unread:</span>}
              <span className={clsx("group-hover:underline", read ? "font-medium" : "font-bold")}>
                {[name ?? email, company].filter(Boolean).join(", ")}
              </span>
              <time className="text-muted">{formatDate(created_at)}</time>
              {handled && <Tag>Handled</Tag>}
              {["retrying", "failed"].includes(mail_status) && <Tag>Not mailed</Tag>}
            </span>
            {!(isOpen && message) && (
              <span className="mt-0.5 block truncate text-muted">{message ?? "Asked for the checklist"}</span>
            )}
          </span>
        </button>
        <div className="ml-auto flex items-center gap-1.5">
          {client_id ? (
            <ButtonLink small to={`/ttx/clients/${client_id}`}>
              View Client
            </ButtonLink>
          ) : (
            <Button small icon={UserPlus} onClick={() => setMakingClient(true)}>
              Make Client
            </Button>
          )}
          <Button
            small
            variant="quiet"
            className="w-34"
            icon={handled ? Undo2 : Check}
            onClick={() => change.mutate({ handled: !handled })}
          >
            {handled ? "Reopen" : "Mark Handled"}
          </Button>
          <DeleteButton
            name={`Request from ${name ?? email}`}
            run={() => succeeded(route.$delete({ param: { id } }))}
            success="Request deleted"
            failure="Error deleting request"
          />
        </div>
      </div>
      {isOpen && <Particulars enquiry={enquiry} />}
      {isMakingClient && <MakeClientDialog enquiry={enquiry} onClose={() => setMakingClient(false)} />}
    </li>
  );
}

function Particulars({ enquiry }: { enquiry: Enquiry }) {
  const { email, phone, message, created_at } = enquiry;
  return (
    <div className="mt-2 mb-2 grid gap-4 pl-5">
      {message && <p className="max-w-3xl leading-relaxed whitespace-pre-wrap">{message}</p>}
      <dl className="flex flex-wrap gap-x-10 gap-y-3 border-t pt-3">
        <Detail name="Email">
          <a href={mailtoOf(email)} className="link">
            {email}
          </a>
        </Detail>
        {phone && (
          <Detail name="Phone">
            <a href={telOf(phone)} className="link">
              {phone}
            </a>
          </Detail>
        )}
        <Detail name="Received">{formatDateAndTime(created_at)}</Detail>
        <MailState enquiry={enquiry} />
      </dl>
    </div>
  );
}
