import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button.tsx";
import { DialogActions } from "../../../ui/dialog.tsx";

export function Row({ title, detail, children }: { title: ReactNode; detail: ReactNode; children?: ReactNode }) {
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3.5 sm:px-5">
      <div className="min-w-0 flex-1 basis-48">
        <p className="flex flex-wrap items-center gap-2 font-medium">{title}</p>
        <div className="mt-0.5 break-words text-muted">{detail}</div>
      </div>
      <div className="flex flex-wrap gap-2">{children}</div>
    </li>
  );
}

interface OpenerProps {
  label: string;
  variant?: "primary";
  children(onClose: () => void): ReactNode;
}

/** A button, and the dialog that it opens. */
export function Opener({ label, variant, children }: OpenerProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small variant={variant} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}

interface DialogFormProps {
  action: { mutate(): void; isPending: boolean };
  submit: string;
  variant?: "primary" | "danger";
  disabled?: boolean;
  onClose(): void;
  children?: ReactNode;
}

export function DialogForm({ action, submit, variant = "primary", disabled, onClose, children }: DialogFormProps) {
  return (
    <form
      className="grid gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        action.mutate();
      }}
    >
      {children}
      <DialogActions onCancel={onClose}>
        <Button type="submit" variant={variant} disabled={action.isPending || disabled}>
          {submit}
        </Button>
      </DialogActions>
    </form>
  );
}
