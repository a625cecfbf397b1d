import { randomUUID } from "node:crypto";
import type { Estimate } from "../../../model/estimate.ts";
import type { Report, ReportQuery } from "../../../model/report.ts";
import { fold } from "../../../model/text.ts";
import { deleteRecord } from "../../platform/database/delete-record.ts";
import { count, matches, ordering, pageOf, searchText } from "../../platform/database/lists.ts";
import { now } from "../../platform/database/values.ts";
import { notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { followWork } from "../clients/status.ts";
import { reopenOrphans } from "../findings/orphans.ts";

/** "tc-104" names the same report as "TC-104". */
export const externalKeyOf = (externalId: string) => `threatcaptain:${fold(externalId)}`;

function reportsOf({ db, workspaceId }: Scope) {
  return db
    .selectFrom("reports")
    .innerJoin("clients", "clients.id", "reports.client_id")
    .where("reports.workspace_id", "=", workspaceId)
    .select(["reports.id", "kind", "client_id", "clients.name as client_name", "title", "external_id", "breach_cost"])
    .select(["currency", "probability", "risk_score", "risk_scale", "reports.created_at", "reports.updated_at"])
    .select((eb) =>
      eb
        .selectFrom("findings")
        .whereRef("findings.report_id", "=", "reports.id")
        .where("state", "=", "open")
        .select(count)
        .$asScalar()
        .$notNull()
        .as("finding_count"),
    );
}

export function listReports(scope: Scope, { q, sort, limit, offset, external_id, ...filters }: ReportQuery) {
  const query = reportsOf(scope)
    .where((eb) => eb.and({ ...filters, external_key: external_id && externalKeyOf(external_id) }))
    .where(matches(q, "reports.search_text", "clients.search_text"))
    .orderBy(
      ...ordering(sort, {
        title: "reports.search_text",
        client_name: "clients.search_text",
        breach_cost: "breach_cost",
        updated_at: "reports.updated_at",
      }),
    )
    .orderBy("reports.id");
  return pageOf(query, { limit, offset });
}

export async function getReport(scope: Scope, id: string): Promise<Report> {
  const { details, ...summary } = await reportsOf(scope)
    .select("details")
    .where("reports.id", "=", id)
    .executeTakeFirstOrThrow(() => notFound("Report"));
  return { ...summary, content: details } as Report;
}

export const newReportRow = ({ workspaceId, userId }: Scope) => ({
  id: randomUUID(),
  workspace_id: workspaceId,
  created_by: userId,
  created_at: now(),
});

/** The whole result is stored, assumptions and all, so that no later change to the client or the model reaches it. */
export async function saveEstimate(
  scope: Scope,
  client_id: string,
  estimate: Estimate,
  name?: string,
): Promise<Report> {
  const [row, title] = [newReportRow(scope), name || "Financial impact estimate"];
  await scope.db
    .insertInto("reports")
    .values({
      ...row,
      kind: "estimate",
      client_id,
      title,
      breach_cost: estimate.per_incident.mean,
      currency: estimate.currency,
      probability: estimate.annual_probability,
      details: JSON.stringify(estimate),
      search_text: searchText(title),
      updated_at: row.created_at,
    })
    .execute();
  await followWork(scope, client_id, "work-added");
  return getReport(scope, row.id);
}

export function deleteReport(scope: Scope, id: string): Promise<void> {
  return scope.db.transaction().execute(async (db) => {
    await deleteRecord({ ...scope, db }, "reports", id);
    await reopenOrphans({ ...scope, db });
  });
}

export async function totalsOf({ db, workspaceId }: Scope) {
  const priced = await db
    .selectFrom("reports")
    .select(["client_id", "breach_cost"])
    .where((eb) => eb.and({ workspace_id: workspaceId, currency: "USD" }))
    .where("breach_cost", "is not", null)
    .orderBy("updated_at")
    .execute();
  const latest = [...new Map(priced.map(({ client_id, breach_cost }) => [client_id, breach_cost ?? 0])).values()];
  const average = latest.length > 0 ? Math.round(latest.reduce((sum, cost) => sum + cost) / latest.length) : null;
  return { average_breach_cost: average, currency: "USD" as const, clients: latest.length };
}
