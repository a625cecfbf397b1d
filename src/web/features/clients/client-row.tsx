import type { ClientSummary } from "../../../model/client.ts";
import { joinedByDots } from "../../../model/text.ts";
import { StatusBadge } from "../../ui/badge.tsx";
import type { LinkRow } from "../../ui/panel.tsx";

export const clientRow = (client: ClientSummary): LinkRow => ({
  id: client.id,
  to: `/ttx/clients/${client.id}`,
  title: client.name,
  detail: joinedByDots(client.industry, client.contact_name),
  badge: <StatusBadge status={client.status} />,
});
