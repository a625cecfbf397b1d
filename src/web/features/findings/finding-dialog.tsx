import { zodResolver } from "@hookform/resolvers/zod";
import { z } from "zod";
import type { ControlId } from "../../../model/control-ids.ts";
import { prose } from "../../../model/fields.ts";
import { type Finding, findingTitle, riskLevel } from "../../../model/finding.ts";
import { RISK_LEVELS } from "../../../model/risk-level.ts";
import { api, bodyOf } from "../../api.ts";
import { useDraftForm } from "../../drafts.ts";
import { fieldsOf } from "../../form-errors.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { SelectField, TextArea, TextField } from "../../ui/field.tsx";
import { optionsOf } from "../../ui/format.ts";
import { CONTROL_OPTIONS } from "../controls/control-options.ts";
import type { Owner } from "./queries.ts";

const schema = z.object({
  title: findingTitle,
  risk_level: riskLevel,
  control: z.string(),
  description: prose(),
  mitigation: prose(),
  fixed: z.boolean(),
});
type Values = z.infer<typeof schema>;

const AUTOMATIC = "automatic";
const BLANK: Values = {
  title: "",
  risk_level: "medium",
  control: AUTOMATIC,
  description: "",
  mitigation: "",
  fixed: false,
};

type Subject = { finding: Finding; owner?: never } | { owner: Owner; finding?: never };

/** Edits a finding, or adds one. */
export function FindingDialog({ finding, owner, onClose }: Subject & { onClose(): void }) {
  const initial = finding ? schema.parse({ ...finding, control: finding.control ?? "" }) : BLANK;
  const { form, forget } = useDraftForm(
    `finding:${finding?.id ?? owner?.project_id ?? owner?.client_id}`,
    initial,
    zodResolver(schema),
  );
  const close = () => {
    forget();
    onClose();
  };
  const save = useAction({
    run({ control: chosen, ...values }: Values) {
      const control = chosen === AUTOMATIC ? undefined : (chosen as ControlId) || null;
      return finding
        ? bodyOf(api.findings[":id"].$patch({ param: { id: finding.id }, json: { ...values, control } }))
        : bodyOf(api.findings.$post({ json: { ...values, control, ...owner } }));
    },
    success: finding ? "Finding updated" : "Finding added",
    failure: finding ? "Error updating finding" : "Error adding finding",
    onDone: close,
  });
  const field = fieldsOf(form);

  return (
    <Dialog
      size="wide"
      title={finding ? "Edit Finding" : "Add Finding"}
      description={
        finding
          ? "What you change stays, however often its source is read again."
          : "Something that you saw or were told."
      }
      onClose={onClose}
    >
      <form
        noValidate
        className="grid gap-4 sm:grid-cols-2"
        onSubmit={form.handleSubmit((values) => save.mutate(values))}
      >
        <TextField label="Title" className="col-span-full" autoComplete="off" {...field("title")} />
        <SelectField label="Risk Level" options={optionsOf(RISK_LEVELS)} {...field("risk_level")} />
        <SelectField
          label="Control"
          options={[
            ...(finding ? [] : [{ value: AUTOMATIC, label: "Let Muster choose" }]),
            { value: "", label: "None" },
            ...CONTROL_OPTIONS,
          ]}
          {...field("control")}
        />
        <TextArea label="Description" className="col-span-full [&_textarea]:max-h-64" {...field("description")} />
        <TextArea label="Mitigation" className="col-span-full [&_textarea]:max-h-48" {...field("mitigation")} />
        {finding && (
          <label className="flex items-center gap-2.5">
            <input type="checkbox" {...form.register("fixed")} />
            This has been fixed
          </label>
        )}
        <DialogActions onCancel={close}>
          <Button type="submit" variant="primary" disabled={save.isPending}>
            {finding ? "Save Changes" : "Add Finding"}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
