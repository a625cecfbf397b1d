import clsx from "clsx";
import { UploadIcon } from "lucide-react";
import { ACCEPTED_EXTENSIONS, ACCEPTED_FILES } from "../../../model/file-formats.ts";
import { LIMITS } from "../../../model/limits.ts";

interface DropZoneProps {
  /** From `useFileDrop`, whose element may be larger than this. */
  isOver: boolean;
  disabled?: boolean;
  small?: boolean;
  onFiles(files: File[]): void;
}

export function DropZone({ isOver, disabled, small, onFiles }: DropZoneProps) {
  return (
    <label
      className={clsx(
        "relative flex cursor-pointer flex-col items-center justify-center gap-1 rounded-lg border border-dashed px-4 text-center outline-accent has-focus-visible:outline-2",
        small ? "py-3" : "py-8",
        isOver ? "border-accent bg-accent-wash" : "border-edge bg-paper",
      )}
    >
      {!small && <UploadIcon className="mb-2 size-5 text-muted" />}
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
        disabled={disabled}
        accept={ACCEPTED_EXTENSIONS.map((extension) => `.${extension}`).join(",")}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </label>
  );
}
