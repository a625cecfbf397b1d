import type { ClientSummary } from "../../../model/client.ts";
import { StatusBadge } from "../../ui/badge.tsx";
import type { LinkRow } from "../../ui/panel.tsx";

export const clientRow = (client: ClientSummary): LinkRow => ({
  id: client.id,
  to: `/ttx/clients/${client.id}`,
  title: client.name,
  detail: [client.industry, client.contact_name].filter(Boolean).join(" · "),
  badge: <StatusBadge status={client.status} />,
});
