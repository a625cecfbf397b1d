import clsx from "clsx";
import { ImageIcon, Upload } from "lucide-react";
import type { Picture, PictureKind } from "../../../model/identity.ts";
import { fetchApi, succeeded, workspaceHeaders } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { sendFile } from "../../upload.ts";

const PICTURE_TYPES = "image/png,image/jpeg,image/webp,image/svg+xml,image/gif,image/avif,image/tiff";
const KINDS = {
  logo: {
    noun: "Logo",
    frame: "h-20 w-44 p-3",
    hint: "PNG, JPEG, WebP or SVG. It stands on a light background. A wide one replaces the name.",
  },
  portrait: { noun: "Photo", frame: "h-25 w-20", hint: "It is cropped to an upright frame." },
};

/** Saves as soon as a file is chosen. `path` takes PUT and DELETE. */
export function PictureField({ kind, path, picture }: { kind: PictureKind; path: string; picture: Picture | null }) {
  const { noun, frame, hint } = KINDS[kind];
  const upload = useAction({
    run: (file: File) => sendFile(path, file, "PUT"),
    success: `${noun} saved`,
    failure: "Upload failed",
  });
  const removal = useAction({
    run: () => succeeded(fetchApi(`/api/v1${path}`, { method: "DELETE", headers: workspaceHeaders })),
    success: `${noun} removed`,
    failure: "Error removing the picture",
  });

  return (
    <div className="flex flex-wrap items-center gap-4">
      <div
        className={clsx("flex shrink-0 items-center justify-center overflow-hidden rounded-md border bg-paper", frame)}
      >
        {picture ? (
          <img src={picture.url} alt={noun} className="size-full object-contain" />
        ) : (
          <ImageIcon className="size-5 text-edge" />
        )}
      </div>
      <div className="min-w-0 flex-1 basis-44">
        <div className="flex flex-wrap gap-1.5">
          <FileButton
            small
            icon={Upload}
            noun={noun}
            accept={PICTURE_TYPES}
            disabled={upload.isPending}
            onFile={upload.mutate}
          >
            {upload.isPending ? "Uploading..." : `${picture ? "Replace" : "Upload"} ${noun}`}
          </FileButton>
          {picture && (
            <Button small variant="quiet" onClick={() => removal.mutate()}>
              Remove {noun}
            </Button>
          )}
        </div>
        <p className="mt-1.5 text-xs text-muted">{hint}</p>
      </div>
    </div>
  );
}
