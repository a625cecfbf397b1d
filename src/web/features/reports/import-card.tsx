import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { Paperclip } from "lucide-react";
import { type FormEvent, useState } from "react";
import { externalId, REPORT_FILE_TYPES, type ReportReading } from "../../../model/report.ts";
import { api, bodyOf } from "../../api.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { sendFile } from "../../upload.ts";
import { useFileDrop } from "../documents/use-file-drop.ts";
import { ImportDialog } from "./import-dialog.tsx";

const NO_FILE = "Muster cannot fetch a report by its ID. Export it from ThreatCaptain, and choose that file here.";

export function ImportCard() {
  const [typedId, setTypedId] = useState("");
  const [file, setFile] = useState<File>();
  const [wasTried, setTried] = useState(false);
  const id = externalId.safeParse(typedId);
  const reading = useMutation({
    async mutationFn({ external_id, file }: { external_id: string; file: File }) {
      const read = await sendFile<ReportReading>("/reports/threatcaptain/read", file);
      const [earlier] = (await bodyOf(api.reports.$get({ query: { external_id } }))).items;
      return {
        reading: read,
        externalId: external_id,
        earlier,
        draftName: `import:${external_id}:${file.name}:${file.lastModified}`,
      };
    },
  });
  function choose(chosen?: File): void {
    reading.reset();
    setFile(chosen);
  }
  const { isOver, dropProps } = useFileDrop(([dropped]) => choose(dropped));

  function submit(event: FormEvent): void {
    event.preventDefault();
    setTried(true);
    if (id.success && file) reading.mutate({ external_id: id.data, file });
  }
  const problem =
    wasTried && id.success && !file ? NO_FILE : reading.error && `Nothing was imported. ${reading.error.message}`;

  return (
    <Panel title="Import ThreatCaptain Report">
      <form noValidate className={clsx("p-4 sm:p-5", isOver && "bg-accent-wash")} onSubmit={submit} {...dropProps}>
        <div className="flex flex-wrap items-start gap-3">
          <TextField
            label="Report ID"
            className="grow basis-56 lg:max-w-xs"
            autoComplete="off"
            hint="Importing the same ID again updates that report."
            error={wasTried ? id.error?.issues[0]?.message : undefined}
            value={typedId}
            onChange={({ target }) => setTypedId(target.value)}
          />
          <div className="flex min-w-0 grow basis-56 flex-col gap-1.5">
            <span className="font-medium">File</span>
            <FileButton
              icon={Paperclip}
              noun="Report file"
              className="justify-start"
              accept={REPORT_FILE_TYPES.join(",")}
              onFile={choose}
            >
              <span className="truncate">{file?.name ?? "Choose or Drop a File"}</span>
            </FileButton>
            <p className="text-xs text-muted">PDF, JSON, CSV or Excel. You check what was read before it is saved.</p>
          </div>
          <Button type="submit" className="max-sm:w-full sm:mt-6.5" disabled={reading.isPending}>
            {reading.isPending ? "Reading…" : "Import Report"}
          </Button>
        </div>
        {problem && (
          <Notice warning className="mt-4">
            {problem}
          </Notice>
        )}
      </form>
      {reading.data && <ImportDialog {...reading.data} onClose={reading.reset} />}
    </Panel>
  );
}
