import { now } from "../../platform/database/values.ts";
import type { Scope } from "../../platform/http/api.ts";

// Whoever made a link to a report or a questionnaire saw its secret, and may have kept it.

const openShareLinks = ({ db, workspaceId }: Scope) =>
  db
    .selectFrom("share_links")
    .innerJoin("issued_reports", "issued_reports.id", "issued_report_id")
    .where("workspace_id", "=", workspaceId)
    .where("revoked_at", "is", null)
    .where("expires_at", ">", now());

/** One user's id for each link that still opens. */
export async function makersOfOpenLinks(scope: Scope): Promise<(string | null)[]> {
  const questionnaires = scope.db
    .selectFrom("questionnaire_links")
    .select("created_by")
    .where("workspace_id", "=", scope.workspaceId)
    .where("expires_at", ">", now());
  const links = await openShareLinks(scope).select("share_links.created_by").unionAll(questionnaires).execute();
  return links.map(({ created_by }) => created_by);
}

/** Those that the scope's user made. A questionnaire keeps its answers. */
export async function withdrawLinksOf(scope: Scope): Promise<void> {
  const { db, workspaceId, userId } = scope;
  await db
    .updateTable("share_links")
    .set({ revoked_at: now() })
    .where("created_by", "=", userId)
    .where("id", "in", openShareLinks(scope).select("share_links.id"))
    .execute();
  await db
    .updateTable("questionnaire_links")
    .set({ expires_at: now() })
    .where((eb) => eb.and({ workspace_id: workspaceId, created_by: userId }))
    .where("expires_at", ">", now())
    .execute();
}
