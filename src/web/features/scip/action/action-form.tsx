import { CSF_MEANINGS } from "../../../../content/plan/csf.ts";
import { ACTION_STATUS_NAMES, DECISION_NAMES, EFFORT_NAMES, PRIORITIES } from "../../../../model/scip/terms.ts";
import { SelectField, TextArea, TextField } from "../../../ui/field.tsx";
import { optionsOf } from "../../../ui/format.ts";
import { Overdue } from "../overdue.tsx";
import type { Edits } from "../use-edits.ts";
import { namedOptions, OWNERS_LIST } from "../wording.ts";
import { CloseSources } from "./close-sources.tsx";

const WIDE = "col-span-full";

export function ActionForm({ edits }: { edits: Edits }) {
  const { action, bind } = edits;
  const meanings = action.csf.map((reference) => (
    <span key={reference} className="block">
      <span className="font-medium text-ink">{reference}</span>{" "}
      {CSF_MEANINGS[reference] ?? "Muster has no wording for this one"}
    </span>
  ));
  return (
    <div className="grid grid-cols-2 content-start gap-4 p-4 sm:p-6 lg:overflow-y-auto">
      <TextField label="Title" className={WIDE} {...bind("title")} />
      <SelectField label="Status" options={namedOptions(ACTION_STATUS_NAMES)} {...bind("status")} />
      <SelectField label="Decision" options={namedOptions(DECISION_NAMES)} {...bind("decision")} />
      <CloseSources action={action} flush={edits.saving.flush} />
      <TextField label="Owner" list={OWNERS_LIST} autoComplete="off" {...bind("owner")} />
      <TextField
        label="Due"
        type="date"
        max="2099-12-31"
        hint={action.is_overdue ? <Overdue /> : undefined}
        {...bind("due")}
      />
      <TextArea label="Reason" rows={2} className={WIDE} {...bind("reason")} />
      <TextArea label="First steps" hint="One on each line." className={WIDE} {...bind("first_steps")} />
      <TextField label="First year’s cost from ($)" inputMode="numeric" {...bind("low")} />
      <TextField label="Up to ($)" inputMode="numeric" {...bind("high")} />
      <SelectField label="Priority" options={optionsOf(PRIORITIES)} {...bind("priority")} />
      <SelectField label="Effort" options={namedOptions(EFFORT_NAMES)} {...bind("effort")} />
      <TextField
        label="NIST CSF 2.0"
        placeholder="Such as RS.MA-01"
        hint={meanings}
        className={WIDE}
        {...bind("csf")}
      />
      <TextArea
        label="Note"
        rows={2}
        placeholder={action.decision === "mitigate" ? "How the work stands" : "Who decided this, and why"}
        className={WIDE}
        {...bind("note")}
      />
    </div>
  );
}
