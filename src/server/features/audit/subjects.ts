import { id as anId } from "../../../model/fields.ts";
import type { Subject } from "../../platform/audit.ts";
import type { Db } from "../../platform/database/tables.ts";
import { digestIn } from "../../platform/link-secrets.ts";

type Place = { db: Db; workspaceId: string };

const NAME_COLUMNS = {
  client: ["clients", "name"],
  project: ["projects", "name"],
  document: ["documents", "filename"],
  finding: ["findings", "title"],
  exercise: ["exercises", "title"],
  run: ["runs", "title"],
  action: ["actions", "title"],
  report: ["reports", "title"],
  "issued report": ["issued_reports", "name"],
} as const;

type Named = keyof typeof NAME_COLUMNS;
export type Naming = Named | "share link" | "filter";

/** With the name of what it belongs to, since many clients have a "report.pdf". */
async function recordNamed({ db, workspaceId }: Place, kind: Named, given?: string | null): Promise<Subject> {
  const id = anId.safeParse(given).data;
  const [table, column] = NAME_COLUMNS[kind];
  const row: Record<string, unknown> | undefined =
    id === undefined
      ? undefined
      : await db
          .selectFrom(table)
          .selectAll()
          .where((eb) => eb.and({ id, workspace_id: workspaceId }))
          .executeTakeFirst();
  if (!row) return {};
  const name = kind === "issued report" ? `${row[column]}, version ${row.version}` : String(row[column]);
  const [parent, parentId] = row.client_id ? ["client", row.client_id] : ["project", row.project_id];
  const owner = await recordNamed({ db, workspaceId }, parent as Named, parentId as string);
  return { id, name: owner.name ? `${name} · ${owner.name}` : name };
}

export const forRecipient = (recipient?: string) => (recipient ? `Link for ${recipient}` : undefined);

/** `values` are the request's parameters and query. */
export async function subjectOf(place: Place, naming: Naming, values: Record<string, string>): Promise<Subject> {
  if (naming === "filter") {
    const kind = (["document", "project", "client"] as const).find((each) => values[`${each}_id`]);
    return kind ? recordNamed(place, kind, values[`${kind}_id`]) : { name: "All clients" };
  }
  if (naming !== "share link") return recordNamed(place, naming, values.id);
  const id = anId.safeParse(values.link).data;
  const link = id && (await place.db.selectFrom("share_links").select("recipient").where("id", "=", id).execute())[0];
  return { ...(await recordNamed(place, "issued report", values.id)), detail: link && forRecipient(link.recipient) };
}

/** What a link's secret opens, and in which workspace. */
export async function linkedSubjectOf(db: Db, kind: "share" | "questionnaire", authorization?: string) {
  const links =
    kind === "share"
      ? db
          .selectFrom("share_links")
          .innerJoin("issued_reports", "issued_reports.id", "issued_report_id")
          .select(["workspace_id", "issued_report_id as id", "recipient"])
          .where("token_digest", "=", digestIn(authorization))
      : db
          .selectFrom("questionnaire_links")
          .select((eb) => ["workspace_id", "client_id as id", eb.val("").as("recipient")])
          .where("token_digest", "=", digestIn(authorization));
  const link = await links.executeTakeFirstOrThrow();
  const place = { db, workspaceId: link.workspace_id };
  const subject = await recordNamed(place, kind === "share" ? "issued report" : "client", link.id);
  return { place, subject: { ...subject, detail: forRecipient(link.recipient) } };
}
