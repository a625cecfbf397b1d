import { skipToken, useQuery } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useId, useState } from "react";
import { useAction } from "../query-client.ts";
import { Button, IconButton } from "./button.tsx";
import { Dialog, DialogActions } from "./dialog.tsx";

interface DeleteButtonProps {
  name: string;
  /** Shown on the button. Without it, the button is only an icon. */
  label?: string;
  title?: string;
  /** What else goes, such as "2 documents and 14 findings". A function is asked when the dialog opens. */
  alongWith?: string | (() => Promise<string>);
  success: string;
  failure: string;
  run(): Promise<unknown>;
  onDeleted?(): unknown;
}

export function DeleteButton({
  name,
  label,
  title = "Confirm Deletion",
  alongWith,
  onDeleted,
  ...action
}: DeleteButtonProps) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const lookUp = typeof alongWith === "function" ? alongWith : undefined;
  const asked = useQuery({ queryKey: ["along-with", useId()], queryFn: (isAsking && lookUp) || skipToken, gcTime: 0 });
  const others = typeof alongWith === "string" ? alongWith : (asked.data ?? (asked.isError && "records and files"));
  const deletion = useAction({
    ...action,
    onDone() {
      close();
      return onDeleted?.();
    },
  });

  return (
    <>
      {label ? (
        <Button writes icon={Trash2} onClick={() => setAsking(true)}>
          {label}
        </Button>
      ) : (
        <IconButton writes icon={Trash2} label={`Delete ${name}`} onClick={() => setAsking(true)} />
      )}
      {isAsking && (
        <Dialog
          role="alertdialog"
          title={title}
          description={`Are you sure you want to delete "${name}"? This action cannot be undone.`}
          onClose={close}
        >
          {others && <p className="mb-5 rounded-md bg-wash px-3 py-2.5">This also deletes its {others}.</p>}
          <DialogActions onCancel={close}>
            <Button variant="danger" disabled={deletion.isPending || asked.isLoading} onClick={() => deletion.mutate()}>
              Delete
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
