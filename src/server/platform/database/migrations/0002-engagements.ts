import type { ColumnDefinitionBuilder as Column } from "kysely";
import type { Migration } from "../column-types.ts";

const required = (column: Column) => column.notNull();
const goesWith = (table: string) => (column: Column) => column.references(`${table}.id`).onDelete("cascade");
const belongsTo = (table: string) => (column: Column) => goesWith(table)(column.notNull());
const outlives = (table: string) => (column: Column) => column.references(`${table}.id`).onDelete("set null");

export const engagements: Migration = async (db, types) => {
  const table = (name: string) =>
    db.schema
      .createTable(name)
      .addColumn("id", types.id, (column) => column.notNull().primaryKey())
      .addColumn("workspace_id", types.id, belongsTo("organization"))
      .addColumn("search_text", types.sortableText, required);
  const datedTable = (name: string) =>
    table(name).addColumn("created_at", types.instant, required).addColumn("updated_at", types.instant, required);

  await datedTable("clients")
    .addColumn("name", "text", required)
    .addColumn("industry", "text", required)
    .addColumn("size", "text", required)
    .addColumn("contact_name", "text")
    .addColumn("contact_email", "text")
    .addColumn("contact_phone", "text")
    .addColumn("status", "text", required)
    .execute();

  await datedTable("projects")
    .addColumn("client_id", types.id, belongsTo("clients"))
    .addColumn("name", "text", required)
    .addColumn("description", "text")
    .addColumn("status", "text", required)
    .addColumn("created_by", types.id, outlives("user"))
    .execute();

  await table("documents")
    .addColumn("project_id", types.id, belongsTo("projects"))
    .addColumn("filename", "text", required)
    .addColumn("file_path", "text", required)
    .addColumn("file_type", "text", required)
    .addColumn("file_size", "integer", required)
    .addColumn("uploaded_by", types.id, outlives("user"))
    .addColumn("upload_date", types.instant, required)
    .addColumn("analysis_status", "text", required)
    .addColumn("analysis_error", "text")
    .addColumn("analysis_warnings", types.json, required)
    .addColumn("security_findings", types.json)
    .execute();

  await datedTable("findings")
    .addColumn("client_id", types.id, belongsTo("clients"))
    .addColumn("project_id", types.id, goesWith("projects"))
    .addColumn("document_id", types.id, goesWith("documents"))
    .addColumn("title", "text", required)
    .addColumn("description", "text", required)
    .addColumn("risk_level", "text", required)
    .addColumn("rating", "text")
    .addColumn("mitigation", "text", required)
    .addColumn("origin", "text", required)
    .addColumn("mitigation_origin", "text", required)
    .addColumn("evidence", types.json)
    .addColumn("reference", "text")
    .addColumn("hosts", types.json, required)
    .addColumn("fixed", types.boolean, required)
    .addColumn("existing_controls", "text")
    .addColumn("residual_rating", "text")
    .addColumn("selected", types.boolean, required)
    .addColumn("state", "text", required)
    .addColumn("fingerprint", "text")
    .addColumn("edited_fields", types.json, required)
    .addColumn("position", "integer", required)
    .addUniqueConstraint("findings_once_per_document", ["document_id", "fingerprint"])
    .execute();

  await datedTable("exercises")
    .addColumn("client_id", types.id, goesWith("clients"))
    .addColumn("title", "text", required)
    .addColumn("description", "text", required)
    .addColumn("status", "text", required)
    .addColumn("type", "text", required)
    .addColumn("scenario", "text", required)
    .addColumn("objectives", types.json, required)
    .addColumn("participants", types.json, required)
    .addColumn("steps", types.json, required)
    .addColumn("findings", types.json, required)
    .addColumn("scheduled_for", types.instant)
    .addColumn("completed_at", types.instant)
    .addColumn("facilitator_notes", "text", required)
    .addColumn("ai_summary", "text")
    .addColumn("version", "integer", required)
    .addColumn("created_by", types.id, outlives("user"))
    .execute();

  for (const [name, ...columns] of [
    ["clients", "workspace_id", "created_at"],
    ["projects", "workspace_id", "created_at"],
    ["projects", "client_id"],
    ["documents", "project_id"],
    ["findings", "workspace_id", "created_at"],
    ["findings", "client_id", "state"],
    ["findings", "project_id", "state"],
    ["exercises", "workspace_id", "created_at"],
    ["exercises", "client_id"],
  ] as const) {
    await db.schema.createIndex(`${name}_by_${columns[0]}`).on(name).columns(columns).execute();
  }
};
