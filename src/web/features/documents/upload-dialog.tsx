import clsx from "clsx";
import { Check, UploadIcon, X } from "lucide-react";
import { toast } from "sonner";
import { ACCEPTED_EXTENSIONS, ACCEPTED_FILES } from "../../../model/file-formats.ts";
import { LIMITS } from "../../../model/limits.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { formatBytes } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { useFileDrop } from "./use-file-drop.ts";
import { type Upload, useUploads } from "./use-uploads.ts";

interface UploadDialogProps {
  projectId: string;
  initialFiles: File[];
  onUploaded(): void;
  onClose(): void;
}

export function UploadDialog({ projectId, initialFiles, onUploaded, onClose }: UploadDialogProps) {
  const { uploads, isRunning, start, cancel, add, remove } = useUploads(projectId, initialFiles);
  const { isOver, dropProps } = useFileDrop((files) => isRunning || add(files));
  const close = () => {
    cancel();
    onClose();
  };

  async function submit() {
    if (uploads.every((upload) => upload.isDone)) return void toast.error("Please select at least one file to upload");
    const { stored, failed } = await start();
    if (stored > 0) onUploaded();
    if (failed === 0) onClose();
  }

  return (
    <Dialog
      title="Upload Documents"
      description="Penetration tests, risk registers, audits, scanner exports or questionnaires."
      onClose={close}
    >
      <div className="grid gap-4" {...dropProps}>
        <label
          className={clsx(
            "flex cursor-pointer flex-col items-center gap-1 rounded-lg border border-dashed px-4 py-8 text-center outline-accent has-focus-visible:outline-2",
            isOver ? "border-accent bg-accent-wash" : "border-edge bg-paper",
          )}
        >
          <UploadIcon className="mb-2 size-5 text-muted" />
          <span>
            Drop files here, or <span className="link">choose files</span>
          </span>
          <span className="text-xs text-muted">
            {ACCEPTED_FILES}, up to {LIMITS.uploadBytes / 2 ** 20} MB each
          </span>
          <input
            type="file"
            multiple
            className="sr-only"
            disabled={isRunning}
            accept={ACCEPTED_EXTENSIONS.map((extension) => `.${extension}`).join(",")}
            onChange={({ target }) => {
              add([...(target.files ?? [])]);
              target.value = "";
            }}
          />
        </label>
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
          cancelLabel={!isRunning && uploads.some(({ isDone }) => isDone) ? "Done" : undefined}
        >
          <Button variant="primary" disabled={isRunning} onClick={submit}>
            {isRunning ? "Uploading..." : "Upload"}
          </Button>
        </DialogActions>
      </div>
    </Dialog>
  );
}

function UploadRow({
  upload: { file, progress, isDone, error },
  isLocked,
  onRemove,
}: {
  upload: Upload;
  isLocked: boolean;
  onRemove(): void;
}) {
  return (
    <li className="py-1.5 pr-1.5 pl-3">
      <div className="flex min-h-8 items-center gap-3">
        <span className="min-w-0 flex-1 font-medium">{file.name}</span>
        <span className="text-xs whitespace-nowrap text-muted">{formatBytes(file.size)}</span>
        {isDone ? (
          <Check role="img" aria-label="Uploaded" className="mx-2 size-4 text-accent" />
        ) : (
          <IconButton icon={X} label={`Remove ${file.name}`} disabled={isLocked} onClick={onRemove} />
        )}
      </div>
      {progress !== undefined && !isDone && (
        <progress
          aria-label={`Uploading ${file.name}`}
          value={progress}
          className="block h-2 w-full pr-2 accent-accent"
        />
      )}
      {error && <p className="pr-2 pb-1 text-xs text-critical">{error}</p>}
    </li>
  );
}
