import type { ColumnDefinitionBuilder as Column } from "kysely";
import type { Migration } from "../column-types.ts";

const required = (column: Column) => column.notNull();

export const teams: Migration = async (db, types) => {
  await db.schema
    .alterTable("organization")
    .addColumn("requires_two_factor", types.boolean, (column) => column.notNull().defaultTo(false))
    .execute();
  await db.schema.alterTable("site").addColumn("vacated_at", types.instant).execute();

  const invitation = db.schema.alterTable("invitation");
  await invitation.addColumn("token_digest", "text").execute();
  await invitation.addColumn("mail_status", "text").execute();
  await invitation.addColumn("claimed_by", types.id).execute();
  await db.schema.createIndex("invitation_by_token").unique().on("invitation").column("token_digest").execute();
  await db.schema
    .createIndex("invitation_once")
    .unique()
    .on("invitation")
    .columns(["organizationId", "email"])
    .execute();

  for (const links of ["share_links", "questionnaire_links"])
    await db.schema.alterTable(links).addColumn("created_by", types.id).execute();

  // No key leads to the actor or the subject, since a row has to outlive both.
  await db.schema
    .createTable("audit_events")
    .addColumn("id", types.id, (column) => column.notNull().primaryKey())
    .addColumn("workspace_id", types.id, (column) => column.notNull().references("organization.id").onDelete("cascade"))
    .addColumn("at", types.instant, required)
    .addColumn("event", "text", required)
    .addColumn("actor_id", types.id)
    .addColumn("actor_name", "text")
    .addColumn("actor_email", "text")
    .addColumn("via", "text", required)
    .addColumn("address", "text")
    .addColumn("subject_id", "text")
    .addColumn("subject", "text")
    .addColumn("detail", "text")
    .addColumn("search_text", types.sortableText, required)
    .execute();
  await db.schema.createIndex("audit_events_by_at").on("audit_events").columns(["workspace_id", "at"]).execute();
};
