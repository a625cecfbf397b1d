import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate } from "react-router";
import type { Exercise } from "../../../model/exercise.ts";
import { api, bodyOf } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { SelectField } from "../../ui/field.tsx";
import { clientOptionsQuery } from "../clients/queries.ts";

export function UseTemplateButton({
  template: { id, title },
  small,
}: {
  template: Pick<Exercise, "id" | "title">;
  small?: boolean;
}) {
  const navigate = useNavigate();
  const [isOpen, setOpen] = useState(false);
  const [client_id, setClientId] = useState("");
  const clients = useQuery({ ...clientOptionsQuery, enabled: isOpen, meta: { noun: "clients" } }).data ?? [];
  const start = useAction({
    run: () => bodyOf(api.exercises[":id"].duplicate.$post({ param: { id }, json: { client_id } })),
    success: "Exercise saved successfully",
    failure: "Error saving exercise",
    onDone: (exercise) => navigate(`/dashboard/exercises/${exercise.id}`),
  });

  return (
    <>
      <Button writes small={small} onClick={() => setOpen(true)}>
        Use for a Client
      </Button>
      {isOpen && (
        <Dialog
          title="Use this template"
          description={`“${title}” becomes a new exercise, with the client’s own names, figures and deadlines.`}
          onClose={() => setOpen(false)}
        >
          <SelectField
            label="Client"
            className="mb-4"
            options={[{ value: "", label: "Choose a client" }, ...clients]}
            value={client_id}
            onChange={({ target }) => setClientId(target.value)}
          />
          <DialogActions onCancel={() => setOpen(false)}>
            <Button variant="primary" disabled={!client_id || start.isPending} onClick={() => start.mutate()}>
              Create Exercise
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
