import { zodResolver } from "@hookform/resolvers/zod";
import { useQuery } from "@tanstack/react-query";
import { type Resolver, useForm } from "react-hook-form";
import { Link } from "react-router";
import type { z } from "zod";
import { clientKind, clientName } from "../../../model/client.ts";
import type { ClientDocument } from "../../../model/document.ts";
import { describeProgress } from "../../../model/progress.ts";
import { isSampleName } from "../../../model/sample-terms.ts";
import { fold, plural } from "../../../model/text.ts";
import { fieldsOf } from "../../form-errors.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ProgressBar } from "../../ui/progress-bar.tsx";
import { BLANK_KIND, KindFields } from "../clients/kind-fields.tsx";
import { clientOptionsQuery } from "../clients/queries.ts";
import { DropZone } from "../documents/drop-zone.tsx";
import { UploadRow } from "../documents/upload-row.tsx";
import { useFileDrop } from "../documents/use-file-drop.ts";
import { useStart } from "./use-start.ts";

const BLANK = { name: "", ...BLANK_KIND };
const schema = clientKind.extend({ name: clientName });
type StartResolver = Resolver<typeof BLANK, unknown, z.infer<typeof schema>>;
const forNewClient = zodResolver(schema) as unknown as StartResolver;
const forKnownClient = zodResolver(schema.pick({ name: true })) as unknown as StartResolver;

export function StartDialog({ initialFiles, onClose }: { initialFiles: File[]; onClose(): void }) {
  const { batch, hasNewFiles, project, documents, work, doing } = useStart(initialFiles);
  const clients = useQuery({ ...clientOptionsQuery, meta: { isOptional: true } }).data ?? [];
  const clientNamed = (name: string) => clients.find(({ label }) => fold(label) === fold(name.trim()));
  const resolver: StartResolver = (values, ...rest) =>
    (clientNamed(values.name) ? forKnownClient : forNewClient)(values, ...rest);
  const form = useForm({ resolver, defaultValues: BLANK });
  const field = fieldsOf(form);
  const { isOver, dropProps } = useFileDrop((files) => work.isPending || batch.add(files));
  const found = documents.reduce((sum, { finding_count }) => sum + finding_count, 0);
  const known = clientNamed(form.watch("name"));
  // With none from these files, the story is written from those that the client already has.
  const hasOwnFindings = Boolean(known?.finding_count);
  const submit = hasNewFiles || found > 0 || hasOwnFindings ? "Write the Exercise" : "Write a General Exercise";
  function close(): void {
    batch.cancel();
    onClose();
  }

  return (
    <Dialog
      title="From Documents to an Exercise"
      description={
        project ? (
          <>
            The files are kept in{" "}
            <Link className="link" to={`/ttx/project/${project.id}`} onClick={batch.cancel}>
              a project of {project.client_name}
            </Link>
            .
          </>
        ) : (
          "Whose documents are these? The story is told for a firm of that industry and size."
        )
      }
      onClose={close}
    >
      <form
        noValidate
        className="grid gap-4"
        onSubmit={form.handleSubmit((values) => work.mutate(values))}
        {...dropProps}
      >
        {!project && (
          <div className="grid gap-4 sm:grid-cols-2">
            <TextField
              label="Client Name"
              className="col-span-full"
              autoComplete="off"
              list="client-names"
              {...field("name")}
            />
            <datalist id="client-names">
              {/* A real document under a sample client would be removed with the sample. */}
              {clients.map(({ value, label }) => !isSampleName(label) && <option key={value} value={label} />)}
            </datalist>
            {known ? (
              <Notice className="col-span-full">You have this client already. It gets a new project.</Notice>
            ) : (
              <KindFields field={field} />
            )}
          </div>
        )}
        {batch.uploads.length > 0 && (
          <ul aria-label="Files" aria-live="polite" className="divide-y rounded-lg border">
            {batch.uploads.map((upload) => (
              <UploadRow
                key={upload.id}
                upload={upload}
                isLocked={work.isPending}
                onRemove={() => batch.remove(upload.id)}
              >
                {upload.documentId && <Reading document={documents.find(({ id }) => id === upload.documentId)} />}
              </UploadRow>
            ))}
          </ul>
        )}
        {!work.isPending && <DropZone small isOver={isOver} onFiles={batch.add} />}
        {work.error && <Notice warning>That did not finish: {work.error.message}</Notice>}
        {work.isSuccess && !hasNewFiles && (
          <Notice warning>
            {found > 0
              ? `Not every file gave findings. Add others, or go on with the ${plural(found, "finding")} so far.`
              : `These files gave no findings. Add others, or go on with ${hasOwnFindings ? "those that the client already has" : "a general story for this industry"}.`}
          </Notice>
        )}
        <DialogActions onCancel={close} cancelLabel={project ? "Close" : undefined}>
          <Button type="submit" variant="primary" disabled={work.isPending}>
            {work.isPending ? doing : submit}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

function Reading({ document }: { document?: ClientDocument }) {
  if (document?.analysis_status === "failed") return <p className="text-critical">{document.analysis_error}</p>;
  if (document?.analysis_status === "completed") {
    const { finding_count, analysis_warnings: warnings } = document;
    return (
      <>
        {(finding_count > 0 || warnings.length === 0) && (
          <p className="text-muted">{plural(finding_count, "finding")}</p>
        )}
        <p className="text-medium">{warnings.join(" ")}</p>
      </>
    );
  }
  const progress = document?.analysis_progress;
  return <ProgressBar label={progress ? describeProgress(progress) : "Analyzing"} done={0} total={1} {...progress} />;
}
