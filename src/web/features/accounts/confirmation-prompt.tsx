import { lazy, Suspense } from "react";
import { useIsConfirmationWanted } from "./confirmation.ts";

const Dialog = lazy(async () => ({ default: (await import("./confirmation-dialog.tsx")).ConfirmationDialog }));

export function ConfirmationPrompt() {
  return <Suspense>{useIsConfirmationWanted() && <Dialog />}</Suspense>;
}
