import { useQuery } from "@tanstack/react-query";
import { EXERCISE_STATUSES, type Exercise } from "../../../../model/exercise.ts";
import { SelectField, TextArea, TextField } from "../../../ui/field.tsx";
import { optionsOf } from "../../../ui/format.ts";
import { clientOptionsQuery } from "../../clients/queries.ts";
import { RunsPanel } from "../../runs/run-list.tsx";
import type { Editor } from "./draft.ts";
import { ParticipantsPanel } from "./participants-panel.tsx";
import { SchedulePanel } from "./schedule-panel.tsx";

export function DetailsTab({ editor, saved }: { editor: Editor; saved?: Exercise }) {
  const { content, errors, edit } = editor;
  const chosen = content.client_id && {
    value: content.client_id,
    label: (saved?.client_id === content.client_id && saved.client_name) || "…",
  };
  const clients = useQuery({ ...clientOptionsQuery, meta: { noun: "clients" } }).data ?? (chosen ? [chosen] : []);
  const whyFixed =
    (content.composition && content.client_id && "The story is this client’s. For another, save it as a template.") ||
    (content.findings.length > 0 && "To change the client, first take its findings out of the exercise.");

  return (
    <div className="grid gap-5">
      {saved && <RunsPanel exerciseId={saved.id} />}
      <div className="card grid gap-4 p-4 sm:grid-cols-2 sm:p-5">
        <TextField
          label="Title"
          className="col-span-full"
          error={errors.title}
          value={content.title}
          onChange={({ target }) => edit({ title: target.value })}
        />
        {!saved?.is_template && (
          <>
            <SelectField
              label="Client"
              options={[{ value: "", label: "No client yet" }, ...clients]}
              disabled={Boolean(whyFixed)}
              hint={whyFixed}
              value={content.client_id ?? ""}
              onChange={({ target }) => edit({ client_id: target.value || null })}
            />
            <SelectField
              label="Status"
              options={optionsOf(EXERCISE_STATUSES)}
              value={content.status}
              onChange={({ target }) => edit({ status: target.value as Exercise["status"] })}
            />
          </>
        )}
        <TextArea
          label="Description"
          className="col-span-full"
          error={errors.description}
          value={content.description}
          onChange={({ target }) => edit({ description: target.value })}
        />
        <TextArea
          label="Facilitator Notes"
          className="col-span-full"
          hint="For you and your colleagues, not for the room."
          error={errors.facilitator_notes}
          value={content.facilitator_notes}
          onChange={({ target }) => edit({ facilitator_notes: target.value })}
        />
      </div>
      {!saved?.is_template && (
        <>
          <ParticipantsPanel editor={editor} />
          <SchedulePanel editor={editor} saved={saved} />
        </>
      )}
    </div>
  );
}
