import { Download, Upload } from "lucide-react";
import type { Client } from "../../../model/client.ts";
import type { WorkbookReceipt } from "../../../model/discovery.ts";
import { plural } from "../../../model/text.ts";
import { api, succeeded } from "../../api.ts";
import { saveAs } from "../../download.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Writes } from "../../ui/read-only.tsx";
import { sendFile } from "../../upload.ts";

/** `beforeUse` stores the answers that were just given, so that the file neither lacks them nor is overwritten by them. */
export function SendWorkbook({ client: { id, name }, beforeUse }: { client: Client; beforeUse(): Promise<void> }) {
  const download = useAction({
    async run() {
      await beforeUse();
      const response = await succeeded(api.clients[":id"].questionnaire.workbook.$get({ param: { id } }));
      await saveAs(`${name} security questions.xlsx`, response);
    },
    failure: "Download failed",
  });
  const upload = useAction({
    run: (file: File) =>
      beforeUse().then(() => sendFile<WorkbookReceipt>(`/clients/${id}/questionnaire/workbook`, file)),
    failure: "No answers were read",
  });
  const receipt = upload.data;

  return (
    <div>
      <h3 className="font-medium">By Excel file</h3>
      <p className="mt-1 mb-3 text-muted">
        <Writes>Send it yourself, and upload what comes back.</Writes>
      </p>
      <div className="flex flex-wrap gap-2">
        <Button small icon={Download} disabled={download.isPending} onClick={() => download.mutate()}>
          Download
        </Button>
        <FileButton
          small
          icon={Upload}
          noun="Answers"
          accept=".xlsx,.xls,.csv"
          disabled={upload.isPending}
          onFile={upload.mutate}
        >
          {upload.isPending ? "Reading…" : "Upload Answers"}
        </FileButton>
      </div>
      {receipt && (
        <Notice warning={receipt.warnings.length > 0} className="mt-3">
          {plural(receipt.read, "answer")} read, {receipt.changed} changed.
          {receipt.warnings.map((warning) => (
            <p key={warning} className="mt-1.5">
              {warning}
            </p>
          ))}
        </Notice>
      )}
    </div>
  );
}
