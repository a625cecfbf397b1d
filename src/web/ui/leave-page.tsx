import { useEffect } from "react";
import { Navigate } from "react-router";
import { toast } from "sonner";

/** For a page whose record is gone: says so, and goes somewhere that still exists. */
export function LeavePage({ message, to }: { message: string; to: string }) {
  useEffect(() => void toast.error(message, { id: message }), [message]);
  return <Navigate to={to} replace />;
}
