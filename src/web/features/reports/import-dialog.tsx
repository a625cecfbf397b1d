import { useQuery } from "@tanstack/react-query";
import { Link, useNavigate } from "react-router";
import { LIMITS } from "../../../model/limits.ts";
import { CURRENCIES, type ReportImport, type ReportReading, type ReportSummary } from "../../../model/report.ts";
import { RISK_LEVELS } from "../../../model/risk-level.ts";
import { fold } from "../../../model/text.ts";
import { api, bodyOf } from "../../api.ts";
import { useDraftForm } from "../../drafts.ts";
import { fieldsOf, showAt } from "../../form-errors.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { EntryRows } from "../../ui/entry-rows.tsx";
import { type Option, SelectField, TextArea, TextField } from "../../ui/field.tsx";
import { optionsOf } from "../../ui/format.ts";
import { Loaded } from "../../ui/loading.tsx";
import { Notice } from "../../ui/notice.tsx";
import { clientOptionsQuery } from "../clients/queries.ts";
import { resolver, valuesOf } from "./import-form.ts";

interface ImportProps {
  reading: ReportReading;
  externalId: string;
  /** Corrections are kept under this name until they are saved or cancelled. */
  draftName: string;
  /** The report that already has this ID. */
  earlier?: ReportSummary;
  onClose(): void;
}

const LEVELS = [{ value: "", label: "Unrated" }, ...optionsOf(RISK_LEVELS)];
const LISTS = [
  { name: "gaps", noun: "Gap", legend: "Gaps, which become findings" },
  { name: "recommendations", noun: "Recommendation", legend: "Recommendations" },
] as const;

export function ImportDialog(props: ImportProps) {
  const clients = useQuery(clientOptionsQuery);
  return (
    <Dialog
      size="wide"
      title="Check What Was Read"
      description={`From ${props.reading.filename}. Nothing is saved yet.`}
      onClose={props.onClose}
    >
      <Loaded query={clients}>{(options) => <ImportForm {...props} clients={options} />}</Loaded>
    </Dialog>
  );
}

function ImportForm({
  reading,
  externalId,
  draftName,
  earlier,
  clients,
  onClose,
}: ImportProps & { clients: Option[] }) {
  const navigate = useNavigate();
  const named = clients.find(({ label }) => fold(label) === fold(reading.client_name ?? ""));
  const { form, forget } = useDraftForm(
    draftName,
    valuesOf(reading, externalId, earlier?.client_id ?? named?.value ?? ""),
    resolver,
  );
  const cancel = () => {
    forget();
    onClose();
  };
  const field = fieldsOf(form);
  const saving = useAction({
    run: (json: ReportImport) => bodyOf(api.reports.threatcaptain.$post({ json })),
    success: earlier ? "Report updated" : "Report imported",
    failure: "Error importing report",
    onDone({ id }) {
      forget();
      return navigate(`/dashboard/reports/${id}`);
    },
    onRefused: showAt(form),
  });

  const isMoving = earlier && form.watch("client_id") !== earlier.client_id;
  const isOtherId = reading.external_id && fold(reading.external_id) !== fold(externalId);
  const warnings = [
    ...reading.warnings,
    isOtherId && `The file gives its ID as ${reading.external_id}. It will be saved as ${externalId}.`,
    isMoving && `This takes the report, and the findings that came from it, away from ${earlier.client_name}.`,
  ].filter((warning) => typeof warning === "string");
  const quote = (figure: keyof typeof reading.quotes) => reading.quotes[figure] ?? "Not found in the file.";
  const addClient = (
    <Link className="link underline" to="/dashboard/clients/new">
      Add a client first
    </Link>
  );

  return (
    <form noValidate className="grid gap-4" onSubmit={form.handleSubmit((values) => saving.mutate(values))}>
      {earlier && <Notice>This updates {earlier.title}.</Notice>}
      {warnings.length > 0 && (
        <Notice warning>
          {warnings.map((warning) => (
            <p key={warning} className="not-first:mt-1.5">
              {warning}
            </p>
          ))}
        </Notice>
      )}
      <SelectField
        label="Client"
        options={[{ value: "", label: "Select a client" }, ...clients]}
        hint={clients.length === 0 ? addClient : reading.client_name && `The file names ${reading.client_name}.`}
        {...field("client_id")}
      />
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">
        <TextField
          label="Breach Cost"
          className="sm:col-span-2"
          hint={quote("breach_cost")}
          {...field("breach_cost")}
        />
        <SelectField label="Currency" options={optionsOf(CURRENCIES)} {...field("currency")} />
        <TextField
          label="Probability (%)"
          className="max-sm:col-span-2"
          hint={quote("probability")}
          {...field("probability")}
        />
        <TextField label="Risk Score" hint={quote("risk_score")} {...field("risk_score")} />
        <TextField label="Out Of" {...field("risk_scale")} />
      </div>
      {LISTS.map((list) => (
        <EntryRows
          key={list.name}
          {...list}
          control={form.control}
          most={LIMITS.reportEntries}
          blank={{ text: "", risk_level: "", place: {} }}
        >
          {(index) => (
            <>
              <TextArea label="Text" rows={0} {...field(`${list.name}.${index}.text`)} />
              <SelectField
                label="Level"
                className="sm:max-w-28"
                options={LEVELS}
                {...field(`${list.name}.${index}.risk_level`)}
              />
            </>
          )}
        </EntryRows>
      ))}
      <DialogActions onCancel={cancel}>
        <Button type="submit" variant="primary" disabled={saving.isPending}>
          Save Report
        </Button>
      </DialogActions>
    </form>
  );
}
