import type { Client } from "../../../model/client.ts";
import type { Scope } from "../../platform/http/api.ts";

type Status = Client["status"];

/** A status follows the work only at these moments, so one that was set by hand stands until the next. */
const MOVES = {
  "work-added": { from: ["new"], to: "in-progress" },
  "exercise-added": { from: ["new", "completed"], to: "in-progress" },
  "plan-delivered": { from: ["new", "in-progress"], to: "completed" },
} satisfies Record<string, { from: Status[]; to: Status }>;

export async function followWork(
  { db, workspaceId }: Pick<Scope, "db" | "workspaceId">,
  id: string | null,
  moment: keyof typeof MOVES,
): Promise<void> {
  if (!id) return;
  const { from, to } = MOVES[moment];
  await db
    .updateTable("clients")
    .set({ status: to })
    .where((eb) => eb.and({ id, workspace_id: workspaceId }))
    .where("status", "in", from)
    .execute();
}
