import { actionPath, documentPath, findingPath } from "../../../model/record-paths.ts";
import type { SearchHit, SearchKind } from "../../../model/search.ts";
import type { Db } from "../../platform/database/tables.ts";

export type Found = Pick<SearchHit, "id" | "name" | "client_id" | "client_name" | "path"> &
  Partial<Pick<SearchHit, "risk_level">> & {
    /** What is searched besides the name. */
    texts: (string | null)[];
  };

const CLIENT = ["clients.id as client_id", "clients.name as client_name"] as const;

/** Reads what the hits show, in no particular order. The ids must be the workspace's own. */
export const RECORDS: Record<SearchKind, (db: Db, ids: string[]) => Promise<Found[]>> = {
  async client(db, ids) {
    const rows = await db
      .selectFrom("clients")
      .select(["id", "name", "contact_name", ...CLIENT])
      .where("id", "in", ids)
      .execute();
    return rows.map((row) => ({ ...row, texts: [row.contact_name], path: `/ttx/clients/${row.id}` }));
  },

  async project(db, ids) {
    const rows = await db
      .selectFrom("projects")
      .innerJoin("clients", "clients.id", "projects.client_id")
      .select(["projects.id", "projects.name", "description", ...CLIENT])
      .where("projects.id", "in", ids)
      .execute();
    return rows.map((row) => ({ ...row, texts: [row.description], path: `/ttx/project/${row.id}` }));
  },

  async document(db, ids) {
    const rows = await db
      .selectFrom("documents")
      .innerJoin("projects", "projects.id", "documents.project_id")
      .innerJoin("clients", "clients.id", "projects.client_id")
      .select(["documents.id", "filename as name", "project_id", ...CLIENT])
      .where("documents.id", "in", ids)
      .execute();
    return rows.map((row) => ({ ...row, texts: [], path: documentPath(row) }));
  },

  async finding(db, ids) {
    const rows = await db
      .selectFrom("findings")
      .innerJoin("clients", "clients.id", "findings.client_id")
      .select(["findings.id", "title as name", "project_id", "risk_level", "reference", "description", "hosts"])
      .select(CLIENT)
      .where("findings.id", "in", ids)
      .execute();
    return rows.map((row) => ({
      ...row,
      texts: [row.reference, row.description, ...row.hosts],
      path: findingPath(row),
    }));
  },

  async exercise(db, ids) {
    const rows = await db
      .selectFrom("exercises")
      .leftJoin("clients", "clients.id", "exercises.client_id")
      .select(["exercises.id", "title as name", "description", ...CLIENT])
      .where("exercises.id", "in", ids)
      .execute();
    return rows.map((row) => ({ ...row, texts: [row.description], path: `/dashboard/exercises/${row.id}` }));
  },

  async action(db, ids) {
    const rows = await db
      .selectFrom("actions")
      .innerJoin("clients", "clients.id", "actions.client_id")
      .select(["actions.id", "title as name", "owner", ...CLIENT])
      .where("actions.id", "in", ids)
      .execute();
    return rows.map((row) => ({ ...row, texts: [row.owner], path: actionPath(row) }));
  },
};
