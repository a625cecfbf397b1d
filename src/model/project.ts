import { z } from "zod";
import { clientKind, clientName } from "./client.ts";
import { id, instant, line, listQuery, prose } from "./fields.ts";

export const PROJECT_STATUSES = ["active", "completed"] as const;

const status = z.enum(PROJECT_STATUSES);

export const projectName = line(3, "Project name must be at least 3 characters.");
const description = prose()
  .nullable()
  .transform((text) => text || null);

export const newProject = z
  .object({
    name: projectName,
    client_id: id.nullish(),
    client_name: clientName.optional(),
    new_client: clientKind.optional().describe("For a client that client_name creates. Left out, Other and Small."),
    description: description.optional(),
    status: status.default("active"),
  })
  .refine((project) => project.client_id || project.client_name !== undefined, {
    path: ["client_name"],
    error: "Client name must be at least 2 characters.",
  });

export const projectChanges = z.object({ name: projectName, description, status }).partial();

export const project = z
  .object({
    id,
    name: z.string(),
    client_id: id,
    client_name: z.string(),
    description: z.string().nullable(),
    status,
    document_count: z.int(),
    finding_count: z.int(),
    created_by: id.nullable(),
    created_at: instant,
    updated_at: instant,
  })
  .meta({ id: "Project" });

export const projectQuery = listQuery(["name", "created_at"], "-created_at").extend({
  client_id: id.optional(),
  status: status.optional(),
});

export type Project = z.infer<typeof project>;
export type NewProject = z.infer<typeof newProject>;
export type ProjectChanges = z.infer<typeof projectChanges>;
export type ProjectQuery = z.infer<typeof projectQuery>;
