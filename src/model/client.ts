import { z } from "zod";
import { CLIENT_SIZES } from "./client-size.ts";
import { email, id, instant, line, listQuery } from "./fields.ts";
import { marking } from "./house-style.ts";
import { profile } from "./profile.ts";

export const INDUSTRIES = [
  "Finance",
  "Healthcare",
  "Technology",
  "Manufacturing",
  "Retail",
  "Education",
  "Government",
  "Other",
] as const;
export const CLIENT_STATUSES = ["new", "in-progress", "completed"] as const;

export const industry = z.enum(INDUSTRIES, "Please select an industry.");
export const size = z.enum(CLIENT_SIZES);
const status = z.enum(CLIENT_STATUSES);

const ownMarking = marking.nullable().describe("On its documents. Null stands for the workspace's default.");

export const clientName = line(2, "Client name must be at least 2 characters.");
const contact = {
  contact_name: line(2, "Contact name must be at least 2 characters."),
  contact_email: email,
  contact_phone: line(6, "Please enter a valid phone number."),
};

export const newClient = z.object({
  name: clientName,
  industry,
  size: size.optional().describe("Small, unless employees says otherwise."),
  ...contact,
  status: status.default("new"),
  ...profile.partial().shape,
});

export const clientKind = z.object({ industry, size }).partial().describe("Left out, Other and Small.");

export const clientChanges = z
  .object({
    name: clientName,
    industry,
    size,
    contact_name: contact.contact_name.nullable(),
    contact_email: contact.contact_email.nullable(),
    contact_phone: contact.contact_phone.nullable(),
    status,
    marking: ownMarking,
    ...profile.shape,
  })
  .partial();

/** What a list shows. */
export const clientSummary = z
  .object({
    id,
    name: z.string(),
    industry,
    size,
    // Empty for a client that a project created from a name alone.
    contact_name: z.string().nullable(),
    contact_email: z.string().nullable(),
    contact_phone: z.string().nullable(),
    status,
    project_count: z.int(),
    finding_count: z.int(),
    created_at: instant,
    updated_at: instant,
  })
  .meta({ id: "ClientSummary" });

export const client = clientSummary
  .extend({
    marking: ownMarking,
    sample_loaded_at: instant.nullable().describe("Null, unless it is one of the sample's fictional clients."),
    ...profile.shape,
    document_count: z.int(),
    exercise_count: z.int(),
    run_count: z.int(),
    action_count: z.int(),
    report_count: z.int(),
    issued_report_count: z.int(),
  })
  .meta({ id: "Client" });

export const clientQuery = listQuery(["name", "industry", "status", "created_at"], "-created_at").extend({
  industry: industry.optional(),
  status: status.optional(),
});

export type Industry = z.infer<typeof industry>;
export type ClientKind = z.infer<typeof clientKind>;
export type Client = z.infer<typeof client>;
export type ClientSummary = z.infer<typeof clientSummary>;
export type NewClient = z.infer<typeof newClient>;
export type ClientChanges = z.infer<typeof clientChanges>;
export type ClientQuery = z.infer<typeof clientQuery>;
