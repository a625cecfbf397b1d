import { useEffect, useState } from "react";
import { toast } from "sonner";
import { type Account, ROLE_LABELS } from "../../../model/account.ts";
import type { OwnAccess } from "../../../model/team.ts";
import { workspaceHeaders } from "../../api.ts";
import { refreshAccount } from "../../query-client.ts";
import { useStream } from "../runs/use-stream.ts";

const RETRY_MS = 10_000;

/** Has the account read again as soon as its member is removed, given another role or asked for a second factor. */
export function AccessWatch({ workspace: { name, role } }: { workspace: Account["workspace"] }) {
  const [headers, setHeaders] = useState(() => ({ ...workspaceHeaders }));
  const { view, link } = useStream<OwnAccess>("/workspace/access", headers);
  const newRole = view?.role === role ? undefined : view?.role;

  useEffect(() => {
    if (link !== "refused") return;
    void refreshAccount();
    // Signing in again may bring the access back. New headers make a new attempt.
    const timer = setInterval(() => setHeaders({ ...workspaceHeaders }), RETRY_MS);
    return () => clearInterval(timer);
  }, [link]);

  useEffect(() => {
    if (newRole) void refreshAccount();
  }, [newRole]);

  const [told, setTold] = useState(role);
  useEffect(() => {
    if (told !== role) toast(`Your role in ${name} is now ${ROLE_LABELS[role]}.`, { id: "role" });
    setTold(role);
  }, [told, role, name]);

  return null;
}
