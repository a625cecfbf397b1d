import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { DialogActions } from "./dialog.tsx";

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
