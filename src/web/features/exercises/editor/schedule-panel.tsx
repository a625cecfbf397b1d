import type { Exercise } from "../../../../model/exercise.ts";
import { ownZone } from "../../../../model/time-zone.ts";
import { TextField } from "../../../ui/field.tsx";
import { Panel } from "../../../ui/panel.tsx";
import { InvitationsSection } from "../../invitations/invitations-section.tsx";
import type { Editor } from "./draft.ts";
import { InstantField } from "./instant-field.tsx";

export function SchedulePanel({ editor, saved }: { editor: Editor; saved?: Exercise }) {
  const { draft, content, errors, edit } = editor;

  function schedule(scheduled_for: string | null, time_zone: string): void {
    const isFirstDate = scheduled_for && !content.scheduled_for && content.status === "draft";
    edit({ scheduled_for, time_zone, ...(isFirstDate && { status: "scheduled" }) });
  }

  return (
    <Panel title="When and Where">
      <div className="grid gap-4 p-4 sm:grid-cols-2 sm:p-5">
        <InstantField
          instant={content.scheduled_for}
          zone={content.time_zone ?? ownZone()}
          errors={{ instant: errors.scheduled_for, zone: errors.time_zone }}
          onChange={schedule}
        />
        <TextField
          label="Place"
          className="col-span-full"
          placeholder="A room, an address or the link to a call"
          error={errors.location}
          value={content.location}
          onChange={({ target }) => edit({ location: target.value })}
        />
      </div>
      <div className="border-t p-4 sm:p-5">
        <h3 className="font-medium">Invitations</h3>
        {saved ? (
          <InvitationsSection saved={saved} edited={draft && content} />
        ) : (
          <p className="mt-1 text-muted">Save the exercise first.</p>
        )}
      </div>
    </Panel>
  );
}
