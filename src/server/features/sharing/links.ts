import { randomUUID } from "node:crypto";
import { SHARED_PATH } from "../../../model/paths.ts";
import type { ShareRequest } from "../../../model/sharing.ts";
import type { Db } from "../../platform/database/tables.ts";
import { daysFromNow, now } from "../../platform/database/values.ts";
import { AppError, notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { digestIn, secretLink } from "../../platform/link-secrets.ts";
import type { Platform } from "../../platform/platform.ts";
import { getIssued } from "../issued/queries.ts";

const SHOWN = ["id", "recipient", "created_at", "expires_at", "revoked_at", "last_opened_at"] as const;

export async function listLinks({ config }: Platform, scope: Scope, reportId: string) {
  await getIssued(scope, reportId);
  const items = await scope.db
    .selectFrom("share_links")
    .select(SHOWN)
    .where("issued_report_id", "=", reportId)
    .orderBy("created_at", "desc")
    .execute();
  return { items, total: items.length, can_link: config.publicUrl !== undefined };
}

export async function createLink({ config }: Platform, scope: Scope, reportId: string, request: ShareRequest) {
  const { id: issued_report_id } = await getIssued(scope, reportId);
  if (!config.publicUrl)
    throw new AppError("conflict", "Nobody else could open a link to this computer. Send the file, or set PUBLIC_URL.");
  const { url, token_digest } = secretLink(config.publicUrl, SHARED_PATH);
  const life = { created_at: now(), expires_at: daysFromNow(request.days) };
  const link = await scope.db
    .insertInto("share_links")
    .values({
      ...life,
      id: randomUUID(),
      issued_report_id,
      token_digest,
      recipient: request.recipient,
      created_by: scope.userId,
    })
    .returning(SHOWN)
    .executeTakeFirstOrThrow();
  return { ...link, url };
}

/** The row stays, as the record of who was given the document and whether they opened it. */
export async function revokeLink(scope: Scope, reportId: string, id: string): Promise<void> {
  await getIssued(scope, reportId);
  await scope.db
    .updateTable("share_links")
    .set((eb) => ({ revoked_at: eb.fn.coalesce("revoked_at", eb.val(now())) }))
    .where((eb) => eb.and({ id, issued_report_id: reportId }))
    .returning("id")
    .executeTakeFirstOrThrow(() => notFound("Link"));
}

const refusal = (cause: string) => new AppError("unauthenticated", `${cause} Please ask the sender for a new one.`);

/** The one version that an `Authorization` header opens. Notes that it was opened. */
export async function openLink(db: Db, authorization?: string) {
  const link = await db
    .selectFrom("share_links")
    .innerJoin("issued_reports", "issued_reports.id", "issued_report_id")
    .select(["share_links.id", "issued_report_id", "workspace_id", "expires_at", "revoked_at"])
    .where("token_digest", "=", digestIn(authorization))
    .executeTakeFirstOrThrow(() => refusal("This link is incomplete, or its document was removed."));
  if (link.revoked_at) throw refusal("This link was withdrawn.");
  if (link.expires_at <= now()) throw refusal("This link has expired.");
  await db.updateTable("share_links").set({ last_opened_at: now() }).where("id", "=", link.id).execute();
  const reader = { db, workspaceId: link.workspace_id };
  return { reader, report: await getIssued(reader, link.issued_report_id), expires_at: link.expires_at };
}
