import { zodResolver } from "@hookform/resolvers/zod";
import { useForm } from "react-hook-form";
import { readAmount } from "../../../model/amounts.ts";
import { CLIENT_SIZE_LABELS, CLIENT_SIZES } from "../../../model/client-size.ts";
import { type Control, type ControlCost, controlCost } from "../../../model/control.ts";
import { api, bodyOf } from "../../api.ts";
import { fieldsOf } from "../../form-errors.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/field.tsx";

export function CostDialog({
  control: { id, name, cost, cost_edited },
  onClose,
}: {
  control: Control;
  onClose(): void;
}) {
  const form = useForm({ defaultValues: cost, resolver: zodResolver(controlCost) });
  const save = useAction({
    run: (cost: ControlCost | null) => bodyOf(api.controls[":id"].$patch({ param: { id }, json: { cost } })),
    success: "Cost updated",
    failure: "Error updating cost",
    onDone: onClose,
  });
  const field = fieldsOf(form);

  return (
    <Dialog
      title={name}
      description="The first year’s cost in US dollars, for every client of this workspace."
      onClose={onClose}
    >
      <form noValidate className="grid gap-4" onSubmit={form.handleSubmit((values) => save.mutate(values))}>
        {CLIENT_SIZES.map((size) => (
          <fieldset key={size} className="grid grid-cols-2 gap-x-4">
            <legend className="eyebrow mb-1">{CLIENT_SIZE_LABELS[size]}</legend>
            {(["low", "high"] as const).map((end) => (
              <TextField
                key={end}
                label={end === "low" ? "From" : "To"}
                inputMode="numeric"
                {...field(`${size}.${end}`, { setValueAs: (typed) => readAmount(String(typed)) })}
              />
            ))}
          </fieldset>
        ))}
        {cost_edited && (
          <button type="button" className="link justify-self-start" onClick={() => save.mutate(null)}>
            Go back to Muster’s assumption
          </button>
        )}
        <DialogActions onCancel={onClose}>
          <Button type="submit" variant="primary" disabled={save.isPending}>
            Save Changes
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
