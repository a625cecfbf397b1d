import { LoaderCircle, Upload } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import type { Client } from "../../../model/client.ts";
import { CLIENT_EXPORT_EXTENSION } from "../../../model/file-formats.ts";
import { LIMITS } from "../../../model/limits.ts";
import type { ImportQuery } from "../../../model/transfer.ts";
import { ApiError } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { sendFile } from "../../upload.ts";
import { useClientsPath } from "./use-clients-path.ts";

/** The client, or the server's word on why the user has to choose. */
function importClient({ file, existing }: ImportQuery & { file: File }): Promise<Client | string> {
  const path = `/clients/import${existing ? `?existing=${existing}` : ""}`;
  return sendFile<Client>(path, file, "POST", LIMITS.unpackedBytes).catch((error) =>
    error instanceof ApiError && error.fields.existing ? error.message : Promise.reject(error),
  );
}

export function ImportClientButton() {
  const [path, navigate] = [useClientsPath(), useNavigate()];
  const [clash, setClash] = useState<{ file: File; message: string }>();
  const { mutate, isPending } = useAction({
    run: importClient,
    failure: "Import failed",
    onDone(result, { file }) {
      if (typeof result === "string") return setClash({ file, message: result });
      toast.success(`${result.name} was imported`);
      return navigate(`${path}/${result.id}`);
    },
  });
  const close = () => setClash(undefined);
  function choose(existing: ImportQuery["existing"]): void {
    if (clash) mutate({ file: clash.file, existing });
    close();
  }

  return (
    <>
      <FileButton
        noun="Exported client"
        accept={CLIENT_EXPORT_EXTENSION}
        icon={isPending ? LoaderCircle : Upload}
        aria-busy={isPending}
        className={isPending ? "cursor-progress [&>svg]:animate-spin" : undefined}
        onFile={(file) => isPending || mutate({ file })}
      >
        {isPending ? "Importing…" : "Import"}
      </FileButton>
      {clash && (
        <Dialog role="alertdialog" title="This client is already here" description={clash.message} onClose={close}>
          <p className="mb-4">
            Replace makes the client as it is in the file, and cannot be undone. Keep Both adds the file as a copy.
          </p>
          <DialogActions onCancel={close}>
            <Button onClick={() => choose("copy")}>Keep Both</Button>
            <Button variant="danger" onClick={() => choose("replace")}>
              Replace
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
