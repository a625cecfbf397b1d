import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";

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
