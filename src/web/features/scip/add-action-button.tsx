import { zodResolver } from "@hookform/resolvers/zod";
import { Plus } from "lucide-react";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { newAction } from "../../../model/scip/action.ts";
import { api, bodyOf } from "../../api.ts";
import { fieldsOf, showAt } from "../../form-errors.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { SelectField, TextField } from "../../ui/field.tsx";
import { useUrlState } from "../../ui/use-url-state.ts";
import { CONTROL_OPTIONS } from "../controls/control-options.ts";

const start = newAction.pick({ title: true, control: true });

export function AddActionButton({ clientId, small }: { clientId: string; small?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button writes small={small} icon={Plus} onClick={() => setOpen(true)}>
        Add Action
      </Button>
      {isOpen && <AddActionDialog clientId={clientId} onClose={() => setOpen(false)} />}
    </>
  );
}

function AddActionDialog({ clientId, onClose }: { clientId: string; onClose(): void }) {
  const url = useUrlState();
  const form = useForm({ defaultValues: { title: "", control: null }, resolver: zodResolver(start) });
  const field = fieldsOf(form);
  const adding = useAction({
    run: (values: ReturnType<typeof start.parse>) =>
      bodyOf(api.actions.$post({ json: { ...values, client_id: clientId } })),
    success: "Action added",
    failure: "Error adding the action",
    onRefused: showAt(form),
    onDone({ id }) {
      onClose();
      url.set({ action: id });
    },
  });
  return (
    <Dialog title="Add Action" description="Its owner, date and cost come next." onClose={onClose}>
      <form noValidate className="grid gap-4" onSubmit={form.handleSubmit((values) => adding.mutate(values))}>
        <TextField label="Title" {...field("title")} />
        <SelectField
          label="Control"
          hint="With one, Muster prices the action and works out the loss that it removes."
          options={[{ value: "", label: "None" }, ...CONTROL_OPTIONS]}
          {...field("control", { setValueAs: (value) => value || null })}
        />
        <DialogActions onCancel={onClose}>
          <Button type="submit" variant="primary" disabled={adding.isPending}>
            Add to Plan
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
