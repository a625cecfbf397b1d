import type { ColumnType, Generated, JSONColumnType, Kysely } from "kysely";
import type { Analysis } from "../../../engines/extraction/analyze.ts";
import type { CostBasis } from "../../../engines/run/cost.ts";
import type { Role } from "../../../model/account.ts";
import type { ScriptRole } from "../../../model/api-key.ts";
import type { AuditEntry, AuditEvent } from "../../../model/audit.ts";
import type { Client } from "../../../model/client.ts";
import type { ColumnMapping } from "../../../model/column-mapping.ts";
import type { ControlCost } from "../../../model/control.ts";
import type { ControlId } from "../../../model/control-ids.ts";
import type { DeliverableKind, Marking, StandardTexts } from "../../../model/deliverable.ts";
import type { ControlState, Reply } from "../../../model/discovery.ts";
import type { AnalysisSummary, ClientDocument, Progress } from "../../../model/document.ts";
import type { CopiedFinding, Exercise, ExerciseSummary } from "../../../model/exercise.ts";
import type { Evidence, Finding } from "../../../model/finding.ts";
import type { Enquiry } from "../../../model/inbox.ts";
import type { InvitationMail, Notice, Person } from "../../../model/invitation.ts";
import type { IssuedFile, IssuedReport } from "../../../model/issued.ts";
import type { ProfileDetails } from "../../../model/profile.ts";
import type { Project } from "../../../model/project.ts";
import type { Report, ReportSummary } from "../../../model/report.ts";
import type { Action } from "../../../model/run/events.ts";
import type { RunSummary, Script } from "../../../model/run/run.ts";
import type { SampleStage } from "../../../model/sample-terms.ts";
import type { PlanAction } from "../../../model/scip/action.ts";
import type { Scip } from "../../../model/scip/scip.ts";
import type { ShareLink } from "../../../model/sharing.ts";
import type { SiteChanges } from "../../../model/site.ts";

type Json<Value extends object | null> = JSONColumnType<
  Value,
  Value extends null ? null : string,
  Value extends null ? null : string
>;

/** The columns of `Record` that are stored as they are, those in `Columns`, and those that every record has. */
type Table<Record, Derived extends keyof Record, Columns = object> = Omit<Record, Derived | keyof Columns> &
  Columns & {
    workspace_id: string;
    /** Folded text that starts with the record's name: searches and sorts alike on both databases. */
    search_text: string;
  };

type OfClient<Columns> = Columns & { workspace_id: string; client_id: string };

export interface Tables {
  user: { id: string; name: string; email: string; emailVerified: boolean; twoFactorEnabled: boolean };
  session: { id: string; userId: string; confirmedAt: string | null; expiresAt: string };
  /** A password, whose provider is "credential", or a link to a single sign-on provider. */
  account: { id: string; userId: string; providerId: string; createdAt: string };
  verification: { value: string };
  twoFactor: { userId: string };
  organization: { id: string; name: string; slug: string; createdAt: string; requires_two_factor: Generated<boolean> };
  member: { id: string; organizationId: string; userId: string; role: Role; createdAt: string };
  /** To join a workspace. It is deleted when it is used or revoked. */
  invitation: {
    id: string;
    organizationId: string;
    inviterId: string;
    email: string;
    role: Role;
    status: "pending" | "accepted" | "canceled";
    createdAt: string;
    expiresAt: string;
    /** Null until a mail has been made: its secret exists only in the mail. */
    token_digest: string | null;
    /** Null for a link that the owner passes on. */
    mail_status: "sending" | "sent" | "failed" | null;
    /** The account that was made with it, and joins once its address is confirmed. */
    claimed_by: string | null;
  };
  apikey: {
    id: string;
    name: string;
    start: string;
    createdAt: string;
    expiresAt: string | null;
    lastRequest: string | null;
    /** Null only while the key is being made. */
    member_id: string | null;
    role: ScriptRole;
    made_with_two_factor: boolean;
  };
  /** Rows are only ever added. */
  audit_events: AuditEntry & { event: AuditEvent; workspace_id: string; search_text: string };

  clients: Table<
    Client,
    `${"project" | "document" | "finding" | "exercise" | "run" | "action" | "report" | "issued_report"}_count`,
    { [Field in keyof ProfileDetails]: ColumnType<ProfileDetails[Field], string | null | undefined, string | null> }
  >;
  /** At most one in a workspace, from the click until the sample has arrived. */
  sample_loads: { id: string; workspace_id: string; user_id: string; stage: SampleStage | "failed" };
  answers: OfClient<Reply & { control: ControlId }>;
  /** `verdict` is what the evidence said when the consultant settled it. */
  settled_controls: OfClient<{ control: ControlId; state: ControlState; verdict: string }>;
  questionnaire_links: OfClient<{
    token_digest: string;
    expires_at: string;
    finished_at: string | null;
    created_by: string | null;
  }>;
  reports: Table<
    ReportSummary,
    "client_name" | "finding_count",
    { external_key: string | null; details: Json<Report["content"]>; created_by: string | null }
  >;
  projects: Table<Project, "client_name" | "document_count" | "finding_count">;
  documents: Table<
    ClientDocument,
    "finding_count",
    {
      analysis_warnings: Json<string[]>;
      analysis_progress: Json<Progress | null>;
      security_findings: Json<AnalysisSummary | null>;
      /** What the last analysis learned besides findings, so that the file need not be read again for it. */
      reading: Json<Pick<Analysis, "title" | "passages" | "tables" | "legend"> | null>;
      column_mappings: Json<ColumnMapping[]>;
    }
  >;
  findings: Table<
    Finding,
    "document_name" | "merged_count",
    {
      evidence: Json<Evidence | null>;
      hosts: Json<string[]>;
      always_counts: Generated<boolean>;
      kept_apart: Generated<boolean>;
      /** Recognises the same finding when its document is analysed again. */
      fingerprint: string | null;
      /** Fields that a person changed, which analysis then leaves alone. */
      edited_fields: Json<string[]>;
      /** Its place among its document's findings. */
      position: number;
    }
  >;
  exercises: Table<
    Exercise & ExerciseSummary,
    "client_name",
    {
      objectives: Json<Exercise["objectives"]>;
      participants: Json<Exercise["participants"]>;
      steps: Json<Exercise["steps"]>;
      findings: Json<CopiedFinding[]>;
      composition: Json<Exercise["composition"]>;
      /** Rises with each change that a calendar must take over what it has. */
      calendar_sequence: Generated<number>;
    }
  >;
  /** The latest mail to each address. It outlives a deleted exercise until its cancellation has gone. */
  invitations: Person &
    Omit<InvitationMail, "kind" | "is_current"> & {
      id: string;
      workspace_id: string;
      exercise_id: string | null;
      mail_id: string;
      notice: Json<Notice>;
      /** Whether an earlier mail may have put the exercise in this person's calendar. */
      in_calendar: Generated<boolean>;
    };
  runs: Table<
    RunSummary,
    "client_name",
    {
      join_code: string | null;
      screen_key: string;
      /** Hides who voted when the events are listed. */
      ballot_key: string;
      script: Json<Script>;
      cost_basis: Json<CostBasis | null>;
      held_at: ColumnType<string | null, undefined, string | null>;
      finished_at: ColumnType<string | null, undefined, string | null>;
      /** As the sign-off gives it, so that reminders need not replay every run. */
      next_test_on: ColumnType<string | null, undefined, string | null>;
      /** Where it was held, for the same reason. */
      time_zone: string | null;
    }
  >;
  /** Rows are only ever added. */
  run_events: { run_id: string; number: number; at: string; actor: string; action: Json<Action> };
  plans: OfClient<{ starts_on: string; drafted_at: string | null; budget: Json<Scip["budget"]> }>;
  actions: Table<
    PlanAction,
    "client_name" | "origin" | "is_overdue",
    { [Field in "first_steps" | "cost" | "csf" | "duties" | "sources" | "edited_fields"]: Json<PlanAction[Field]> } & {
      /** How drafting knows it again. Null for one that was added by hand. */
      draft_key: string | null;
    }
  >;
  /** Only what differs from Muster's own, so that a better wording in a later release reaches the rest. */
  house_styles: { workspace_id: string; marking: Marking | null; texts: Json<Partial<StandardTexts>> };
  /** `about` is the id of the run, exercise or client whose document it is. It outlives the first two. */
  report_series: { id: string; client_id: string; kind: DeliverableKind; about: string; last_version: number };
  /** Rows are never changed, except that a link to something deleted is emptied. */
  issued_reports: Table<
    IssuedReport,
    "client_name" | "version_count" | "is_latest",
    { files: Json<IssuedFile[]>; missing: Json<string[]> }
  >;
  share_links: ShareLink & { issued_report_id: string; token_digest: string; created_by: string | null };
  control_costs: { workspace_id: string; control: ControlId; cost: Json<ControlCost> };

  /** Small, and so kept with the records, where replacing one leaves no file behind. */
  pictures: {
    id: string;
    workspace_id: string;
    slot: "logo" | `founder-${"1" | "2"}`;
    type: string;
    width: number;
    height: number;
    content: Buffer;
  };

  /** One row. It names the firm's workspace once there is one, and holds the settings that were changed. */
  site: { workspace_id: string | null; settings: Json<SiteChanges>; vacated_at: string | null };
  /** These belong to the site, and may arrive before any workspace exists. */
  enquiries: Enquiry & { search_text: string };

  /** One row. */
  instance: { secret_fingerprint: string | null };
  /** The id that an imported record was first given, by which it is known again when it comes back. */
  origins: { client_id: string; record_id: string; origin_id: string };

  rate_limits: { key: string; hits: number; resets_at: string };
  jobs: {
    id: string;
    kind: string;
    payload: Json<object>;
    attempts: Generated<number>;
    run_at: string;
    leased_until: string | null;
  };
}

export type Db = Kysely<Tables>;
