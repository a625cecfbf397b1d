import { type ColumnDefinitionBuilder as Column, sql } from "kysely";
import type { Migration } from "../column-types.ts";

const required = (column: Column) => column.notNull();
const belongsTo = (table: string) => (column: Column) => column.notNull().references(`${table}.id`).onDelete("cascade");

export const discovery: Migration = async (db, types) => {
  const clients = db.schema.alterTable("clients");
  for (const name of ["revenue", "employees", "records"]) await clients.addColumn(name, "bigint").execute();
  for (const name of ["record_kinds", "systems", "vendors", "regions", "regulations", "people"]) {
    await clients.addColumn(name, types.json, (column) => column.notNull().defaultTo("[]")).execute();
  }
  await clients.addColumn("insurance", types.json).execute();
  await clients.addColumn("assumptions", types.json, (column) => column.notNull().defaultTo("{}")).execute();

  const tableOfClient = (name: string) =>
    db.schema
      .createTable(name)
      .addColumn("workspace_id", types.id, belongsTo("organization"))
      .addColumn("client_id", types.id, belongsTo("clients"));

  await tableOfClient("answers")
    .addColumn("control", "text", required)
    .addColumn("answer", "text")
    .addColumn("note", "text", required)
    .addColumn("answered_by", "text", required)
    .addColumn("updated_at", types.instant, required)
    .addPrimaryKeyConstraint("answers_key", ["client_id", "control"])
    .execute();

  await tableOfClient("settled_controls")
    .addColumn("control", "text", required)
    .addColumn("state", "text", required)
    .addColumn("verdict", "text", required)
    .addPrimaryKeyConstraint("settled_controls_key", ["client_id", "control"])
    .execute();

  await tableOfClient("questionnaire_links")
    .addColumn("token_digest", "text", (column) => column.notNull().unique())
    .addColumn("expires_at", types.instant, required)
    .addColumn("finished_at", types.instant)
    .addPrimaryKeyConstraint("questionnaire_links_key", ["client_id"])
    .execute();

  await tableOfClient("reports")
    .addColumn("id", types.id, (column) => column.notNull().primaryKey())
    .addColumn("kind", "text", required)
    .addColumn("title", "text", required)
    .addColumn("external_id", "text")
    .addColumn("external_key", "text")
    .addColumn("breach_cost", "bigint")
    .addColumn("currency", "text", required)
    .addColumn("probability", "double precision")
    .addColumn("risk_score", "double precision")
    .addColumn("risk_scale", "double precision")
    .addColumn("details", types.json, required)
    .addColumn("search_text", types.sortableText, required)
    .addColumn("created_by", types.id, (column) => column.references("user.id").onDelete("set null"))
    .addColumn("created_at", types.instant, required)
    .addColumn("updated_at", types.instant, required)
    .addUniqueConstraint("one_report_per_external_id", ["workspace_id", "external_key"])
    .execute();
  await db.schema.createIndex("reports_by_client_id").on("reports").columns(["client_id", "updated_at"]).execute();

  const findings = db.schema.alterTable("findings");
  await findings
    .addColumn("always_counts", types.boolean, (column) => column.notNull().defaultTo(sql`false`))
    .execute();
  await findings
    .addColumn("report_id", types.id, (column) => column.references("reports.id").onDelete("cascade"))
    .execute();
  await db.schema.createIndex("findings_by_report_id").on("findings").column("report_id").execute();
};
