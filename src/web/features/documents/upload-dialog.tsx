import { toast } from "sonner";
import { LIMITS } from "../../../model/limits.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { DropZone } from "./drop-zone.tsx";
import { UploadRow } from "./upload-row.tsx";
import { useFileDrop } from "./use-file-drop.ts";
import { useUploads } from "./use-uploads.ts";

interface UploadDialogProps {
  projectId: string;
  initialFiles: File[];
  onUploaded(): void;
  onClose(): void;
}

export function UploadDialog({ projectId, initialFiles, onUploaded, onClose }: UploadDialogProps) {
  const { uploads, isRunning, start, cancel, add, remove } = useUploads(initialFiles);
  const { isOver, dropProps } = useFileDrop((files) => isRunning || add(files));
  const close = () => {
    cancel();
    onClose();
  };

  async function submit() {
    if (uploads.every((upload) => upload.documentId))
      return void toast.error("Please select at least one file to upload");
    const { stored, failed } = await start(projectId);
    if (stored.length > 0) onUploaded();
    if (failed === 0) onClose();
  }

  return (
    <Dialog
      title="Upload Documents"
      description="Penetration tests, risk registers, audits, scanner exports or questionnaires."
      onClose={close}
    >
      <div className="grid gap-4" {...dropProps}>
        <DropZone isOver={isOver} disabled={isRunning} onFiles={add} />
        {uploads.some(({ file }) => file.size > LIMITS.uploadWarningBytes) && (
          <Notice warning>Some files exceed the 10MB size limit and may fail to upload.</Notice>
        )}
        {uploads.length > 0 && (
          <ul aria-label="Files to upload" className="divide-y rounded-lg border">
            {uploads.map((upload) => (
              <UploadRow key={upload.id} upload={upload} isLocked={isRunning} onRemove={() => remove(upload.id)} />
            ))}
          </ul>
        )}
        <DialogActions
          onCancel={close}
          cancelLabel={!isRunning && uploads.some(({ documentId }) => documentId) ? "Done" : undefined}
        >
          <Button variant="primary" disabled={isRunning} onClick={submit}>
            {isRunning ? "Uploading..." : "Upload"}
          </Button>
        </DialogActions>
      </div>
    </Dialog>
  );
}
