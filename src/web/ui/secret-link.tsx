import { CopyButton } from "./copy-button.tsx";
import { DialogActions } from "./dialog.tsx";
import { TextField } from "./field.tsx";
import { formatDate } from "./format.ts";

/** The end of a dialog that made a link: the only time that it is shown. */
export function SecretLink({ link, onClose }: { link: { url: string; expires_at: string }; onClose(): void }) {
  return (
    <>
      <TextField
        label="Link"
        readOnly
        autoFocus
        value={link.url}
        hint={`It works until ${formatDate(link.expires_at)}, and cannot be shown again.`}
        onFocus={({ target }) => target.select()}
      />
      <DialogActions cancelLabel="Done" onCancel={onClose}>
        <CopyButton noun="Link" text={link.url} />
      </DialogActions>
    </>
  );
}
