import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../ui/button.tsx";
import { formatBytes } from "../../ui/format.ts";
import type { Upload } from "./use-uploads.ts";

export function UploadRow({
  upload: { file, progress, documentId, error },
  isLocked,
  onRemove,
  children,
}: {
  upload: Upload;
  isLocked: boolean;
  onRemove(): void;
  /** What has become of the file since. */
  children?: ReactNode;
}) {
  return (
    <li className="py-1.5 pr-1.5 pl-3">
      <div className="flex min-h-8 items-center gap-3">
        <span className="min-w-0 flex-1 font-medium">{file.name}</span>
        <span className="text-xs whitespace-nowrap text-muted">{formatBytes(file.size)}</span>
        {documentId ? (
          <Check role="img" aria-label="Uploaded" className="mx-2 size-4 text-accent" />
        ) : (
          <IconButton icon={X} label={`Remove ${file.name}`} disabled={isLocked} onClick={onRemove} />
        )}
      </div>
      {progress !== undefined && !documentId && (
        <progress
          aria-label={`Uploading ${file.name}`}
          value={progress}
          className="block h-2 w-full pr-2 accent-accent"
        />
      )}
      {error && <p className="pr-2 pb-1 text-xs text-critical">{error}</p>}
      {children && <div className="pr-2 pb-1 text-xs">{children}</div>}
    </li>
  );
}
