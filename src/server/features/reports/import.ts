import { isDeepStrictEqual } from "node:util";
import { findingsOfGaps } from "../../../engines/threatcaptain/gap-findings.ts";
import { type Report, type ReportImport, reportQuery } from "../../../model/report.ts";
import { searchText } from "../../platform/database/lists.ts";
import { now } from "../../platform/database/values.ts";
import type { Scope } from "../../platform/http/api.ts";
import { lockClient } from "../clients/queries.ts";
import { followWork } from "../clients/status.ts";
import { reopenOrphans } from "../findings/orphans.ts";
import { reconcileReportGaps } from "../findings/reconcile.ts";
import { externalKeyOf, getReport, listReports, newReportRow } from "./queries.ts";

/** Stores a ThreatCaptain report and its gaps, all or nothing. One with the same ID is updated. */
export function importReport(outer: Scope, input: ReportImport): Promise<{ report: Report; isNew: boolean }> {
  const { filename, gaps, recommendations, external_id, ...fields } = input;
  return outer.db.transaction().execute(async (db) => {
    const scope = { ...outer, db };
    const client_id = (await lockClient(scope, input.client_id)).id;
    const [earlier] = (await listReports(scope, reportQuery.parse({ external_id }))).items;
    // The same figures again are no news, and must not put this report ahead of a later estimate.
    const isUnchanged = earlier && isDeepStrictEqual(earlier, { ...earlier, ...fields });
    const [fresh, title] = [newReportRow(scope), earlier?.title ?? `ThreatCaptain report ${external_id}`];
    const details = JSON.stringify({ filename, gaps, recommendations });
    const columns = { ...fields, details, updated_at: isUnchanged ? earlier.updated_at : now() };
    const names = { title, search_text: searchText(title), external_id, external_key: externalKeyOf(external_id) };
    const { id } = await db
      .insertInto("reports")
      .values({ ...fresh, ...columns, ...names, kind: "threatcaptain" })
      .onConflict((conflict) => conflict.columns(["workspace_id", "external_key"]).doUpdateSet(columns))
      .returning("id")
      .executeTakeFirstOrThrow();

    // A report that was attached to the wrong client takes its gaps away from that one.
    await db.deleteFrom("findings").where("report_id", "=", id).where("client_id", "!=", client_id).execute();
    await reopenOrphans(scope);
    await reconcileReportGaps(
      db,
      { workspace_id: scope.workspaceId, client_id, report_id: id },
      findingsOfGaps(gaps, title, recommendations),
    );
    await followWork(scope, client_id, "work-added");
    return { report: await getReport(scope, id), isNew: id === fresh.id };
  });
}
