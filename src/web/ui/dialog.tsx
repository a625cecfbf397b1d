import clsx from "clsx";
import { X } from "lucide-react";
import { Dialog as Primitive } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "./button.tsx";

const WIDTHS = { usual: "max-w-lg", wide: "max-w-2xl", full: "max-w-6xl" };

interface DialogProps {
  title: string;
  description: ReactNode;
  size?: keyof typeof WIDTHS;
  role?: "alertdialog";
  /** What is behind it cannot be read. */
  hidesPage?: boolean;
  /** Without it, the user cannot close the dialog. */
  onClose?(): void;
  children: ReactNode;
}

/** Open for as long as it is mounted. */
export function Dialog({ title, description, size = "usual", role, hidesPage, onClose, children }: DialogProps) {
  const [opener] = useState(document.activeElement as HTMLElement | null);
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay
          className={clsx(
            "fixed inset-0 grid place-items-center overflow-y-auto bg-ink/45 p-3",
            hidesPage ? "z-50 backdrop-blur-xl" : "z-40",
          )}
        >
          <Primitive.Content
            role={role ?? "dialog"}
            className={clsx(
              "relative w-full min-w-0 rounded-xl bg-white p-5 shadow-raised outline-none sm:p-6",
              WIDTHS[size],
            )}
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={() => opener?.focus()}
          >
            <Primitive.Title className="pr-8 text-xl">{title}</Primitive.Title>
            <Primitive.Description className="mt-1 mb-5 text-muted">{description}</Primitive.Description>
            {children}
            {onClose && <IconButton icon={X} label="Close" className="absolute top-4 right-4" onClick={onClose} />}
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

export function DialogActions({
  onCancel,
  cancelLabel = "Cancel",
  children,
}: {
  onCancel(): void;
  cancelLabel?: string;
  children: ReactNode;
}) {
  return (
    <div className="col-span-full mt-2 flex flex-wrap justify-end gap-2">
      <Button onClick={onCancel}>{cancelLabel}</Button>
      {children}
    </div>
  );
}
