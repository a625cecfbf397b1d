import { useState } from "react";
import { useNavigate } from "react-router";
import { dayIn, daysBetween } from "../../../model/calendar.ts";
import type { Exercise } from "../../../model/exercise.ts";
import { heldOnPaper } from "../../../model/run/events.ts";
import { ownZone } from "../../../model/time-zone.ts";
import { api, bodyOf } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/field.tsx";

export function PaperDialog({ exercise, onClose }: { exercise: Exercise; onClose(): void }) {
  const navigate = useNavigate();
  const today = dayIn(new Date());
  const planned = exercise.scheduled_for ? dayIn(exercise.scheduled_for, exercise.time_zone) : today;
  const [typed, setTyped] = useState({ held_on: daysBetween(planned, today) > 0 ? planned : today, minutes: "" });
  const { data, error } = heldOnPaper.safeParse({ ...typed, minutes: typed.minutes ? Number(typed.minutes) : null });
  const errorAt = (field: string) => error?.issues.find(({ path }) => path[0] === field)?.message;
  const record = useAction({
    async run(held: NonNullable<typeof data>) {
      const { id } = await bodyOf(api.exercises[":id"].run.$post({ param: { id: exercise.id }, json: {} }));
      await bodyOf(
        api.runs[":id"].events.$post({ param: { id }, json: { ...held, time_zone: ownZone(), type: "paper" } }),
      );
      return id;
    },
    failure: "Error recording the exercise",
    onDone: (id) => navigate(`/dashboard/runs/${id}/report`),
  });

  return (
    <Dialog
      title="Type in results from paper"
      description="The exercise is marked completed, and its report opens for attendance, decisions, notes and ratings."
      onClose={onClose}
    >
      <form
        className="grid grid-cols-2 items-start gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          if (data) record.mutate(data);
        }}
      >
        <TextField
          label="Held On"
          type="date"
          max={today}
          error={errorAt("held_on")}
          value={typed.held_on}
          onChange={({ target }) => setTyped({ ...typed, held_on: target.value })}
        />
        <TextField
          label="Minutes"
          inputMode="numeric"
          hint="How long it ran"
          error={errorAt("minutes")}
          value={typed.minutes}
          onChange={({ target }) => setTyped({ ...typed, minutes: target.value })}
        />
        <DialogActions onCancel={onClose}>
          <Button type="submit" variant="primary" disabled={record.isPending}>
            {record.isPending ? "Opening…" : "Open the Report"}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
