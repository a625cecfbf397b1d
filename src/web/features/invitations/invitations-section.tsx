import { useQuery } from "@tanstack/react-query";
import { CalendarPlus, Download, Send } from "lucide-react";
import type { Exercise } from "../../../model/exercise.ts";
import type { Schedule } from "../../../model/invitation.ts";
import { api, bodyOf, succeeded } from "../../api.ts";
import { saveAs } from "../../download.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Writes } from "../../ui/read-only.tsx";
import { effectOfSaving, hasMailFile, nextStep } from "./guidance.ts";
import { InviteeList } from "./invitee-list.tsx";
import { invitationsQuery } from "./queries.ts";

/** `edited` is the exercise with its unsaved changes, if it has any. */
export function InvitationsSection({ saved, edited }: { saved: Exercise; edited?: Schedule }) {
  const invitations = useQuery(invitationsQuery(saved.id)).data;
  const [routes, param] = [api.exercises[":id"], { id: saved.id }];
  const sending = useAction({
    run: () => bodyOf(routes.invitations.$post({ param })),
    failure: "Error sending invitations",
  });
  const calendarFile = useAction({
    run: async () => saveAs("invitation.ics", await succeeded(routes["invitation.ics"].$get({ param }))),
    failure: "Download failed",
  });
  const mailFile = useAction({
    run: async (query: { email?: string }) =>
      saveAs("invitation.eml", await succeeded(routes["invitation.eml"].$get({ param, query }))),
    failure: "Download failed",
  });

  return (
    <>
      <p aria-live="polite" className="mt-1 min-h-lh text-muted">
        <Writes>
          {edited ? effectOfSaving(saved, edited, invitations) : invitations && nextStep(saved, invitations)}
        </Writes>
      </p>
      <div className="mt-3 flex flex-wrap gap-2">
        {invitations?.can_mail === false ? (
          <Button small icon={Download} disabled={!!edited || !hasMailFile(saved)} onClick={() => mailFile.mutate({})}>
            Download Mail
          </Button>
        ) : (
          <Button
            writes
            small
            icon={Send}
            disabled={!!edited || !invitations?.unsent || sending.isPending}
            onClick={() => sending.mutate()}
          >
            Send Invitations
          </Button>
        )}
        <Button
          small
          variant="quiet"
          icon={CalendarPlus}
          disabled={!!edited || !saved.scheduled_for}
          onClick={() => calendarFile.mutate()}
        >
          Download .ics
        </Button>
      </div>
      {invitations?.items.some(({ mail }) => mail) && (
        <InviteeList invitees={invitations.items} onDownload={(email) => mailFile.mutate({ email })} />
      )}
    </>
  );
}
