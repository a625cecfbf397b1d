import { findingsOfGaps } from "../../../engines/threatcaptain/gap-findings.ts";
import type { Report, ReportImport } from "../../../model/report.ts";
import { searchText } from "../../platform/database/lists.ts";
import { now } from "../../platform/database/values.ts";
import type { Scope } from "../../platform/http/api.ts";
import { getClient } from "../clients/queries.ts";
import { reopenOrphans } from "../findings/orphans.ts";
import { reconcileReportGaps } from "../findings/reconcile.ts";
import { externalKeyOf, getReport, newReportRow } from "./queries.ts";

/** Stores a ThreatCaptain report and its gaps, all or nothing. One with the same ID is updated. */
export function importReport(outer: Scope, input: ReportImport): Promise<{ report: Report; isNew: boolean }> {
  const { filename, gaps, recommendations, ...fields } = input;
  const title = `ThreatCaptain report ${input.external_id}`;
  return outer.db.transaction().execute(async (db) => {
    const scope = { ...outer, db };
    const client_id = (await getClient(scope, input.client_id)).id;
    const fresh = newReportRow(scope);
    const details = JSON.stringify({ filename, gaps, recommendations });
    const columns = { ...fields, title, details, search_text: searchText(title), updated_at: now() };
    const { id } = await db
      .insertInto("reports")
      .values({ ...fresh, ...columns, kind: "threatcaptain", external_key: externalKeyOf(input.external_id) })
      .onConflict((conflict) => conflict.columns(["workspace_id", "external_key"]).doUpdateSet(columns))
      .returning("id")
      .executeTakeFirstOrThrow();

    // A report that was attached to the wrong client takes its gaps away from that one.
    await db.deleteFrom("findings").where("report_id", "=", id).where("client_id", "!=", client_id).execute();
    await reopenOrphans(scope);
    await reconcileReportGaps(
      db,
      { workspace_id: scope.workspaceId, client_id, report_id: id },
      findingsOfGaps(gaps, title),
    );
    return { report: await getReport(scope, id), isNew: id === fresh.id };
  });
}
