import { createHash, randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { filenameOf } from "../../../engines/reports/files.ts";
import {
  type DeliverableKind,
  deliverableOf,
  type PrintedMarking,
  type ReportFormat,
} from "../../../model/deliverable.ts";
import type { IssuedFile, IssuedReport } from "../../../model/issued.ts";
import type { Subject } from "../../../model/pack.ts";
import { searchText } from "../../platform/database/lists.ts";
import type { Db } from "../../platform/database/tables.ts";
import { now } from "../../platform/database/values.ts";
import { notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { keepFiles } from "../../platform/keep-files.ts";
import type { Platform } from "../../platform/platform.ts";
import { issuedKey } from "../../platform/storage/keys.ts";
import { lockClient } from "../clients/queries.ts";
import { followWork } from "../clients/status.ts";
import { getStanding } from "../engagement/standing.ts";
import { getIssued } from "./queries.ts";
import { aboutOf, takeVersion } from "./series.ts";

export interface NewVersion extends Pick<IssuedReport, "kind" | "origin" | "missing"> {
  marking: PrintedMarking;
  files: (Omit<IssuedFile, "filename"> & { put(key: string): Promise<void> })[];
}

export async function sha256Of(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

/** The run or exercise that a document tells of, if any. */
async function sourceOf(db: Db, kind: DeliverableKind, { exercise_id, run_id }: Subject) {
  const { needs, uses = [] } = deliverableOf(kind);
  const titleOf = (table: "runs" | "exercises", id: string) =>
    db
      .selectFrom(table)
      .select("title as source_title")
      .where("id", "=", id)
      .executeTakeFirstOrThrow(() => notFound(table === "runs" ? "Run" : "Exercise"));
  if (run_id && [...needs, ...uses].includes("afterAction"))
    return { source: "run" as const, run_id, exercise_id, ...(await titleOf("runs", run_id)) };
  if (exercise_id && needs.includes("exercise"))
    return { source: "exercise" as const, exercise_id, ...(await titleOf("exercises", exercise_id)) };
  return undefined;
}

/** Stores each as the next version of its document: all of them, or none. */
export async function storeVersions(
  platform: Platform,
  scope: Scope,
  subject: Subject & { client_id: string },
  newVersions: NewVersion[],
): Promise<IssuedReport[]> {
  const { client_id } = subject;
  const versions = newVersions.map((version) => ({ ...version, id: randomUUID() }));
  const files = versions.flatMap(({ id, files }) =>
    files.map(({ format, put }) => ({ key: issuedKey(id, format), put })),
  );

  async function store(): Promise<void> {
    for (const { key, put } of files) await put(key);
  }
  async function record(db: Db): Promise<void> {
    const client = await lockClient({ ...scope, db }, client_id);
    const user = await db.selectFrom("user").selectAll().where("id", "=", scope.userId).executeTakeFirstOrThrow();
    const issuer = { issued_by: user.id, issued_by_name: user.name || user.email, issued_at: now() };
    for (const { files, missing, ...fields } of versions) {
      const { kind } = fields;
      const [{ name }, source] = [deliverableOf(kind), await sourceOf(db, kind, subject)];
      const place = await takeVersion(db, { client_id, kind, about: aboutOf(kind, subject) ?? client_id });
      const nameOf = (format: ReportFormat) =>
        filenameOf(client.name, { kind, format }).replace(/\.\w+$/, ` v${place.version}$&`);
      await db
        .insertInto("issued_reports")
        .values({
          ...fields,
          ...place,
          ...source,
          ...issuer,
          workspace_id: scope.workspaceId,
          client_id,
          name,
          files: JSON.stringify(files.map(({ put: _, ...file }) => ({ ...file, filename: nameOf(file.format) }))),
          missing: JSON.stringify(missing),
          search_text: searchText(name, source?.source_title),
        })
        .execute();
    }
    const hasPlan = versions.some(({ kind }) => kind === "scip");
    const isDelivered = hasPlan && (await getStanding({ ...scope, db }, client_id)).current === null;
    await followWork({ ...scope, db }, client_id, isDelivered ? "plan-delivered" : "work-added");
  }

  const keys = files.map(({ key }) => key);
  await keepFiles(platform, keys, store, record);
  return Promise.all(versions.map(({ id }) => getIssued(scope, id)));
}
