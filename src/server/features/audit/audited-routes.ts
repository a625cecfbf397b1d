import type { AuditEvent } from "../../../model/audit.ts";
import type { Naming } from "./subjects.ts";

type Route = `${"GET" | "POST" | "DELETE"} /${string}`;

/** What a route's success is recorded as, and how to name what it was about. A download's row also names the file. */
export const AUDITED_ROUTES: Record<Route, [AuditEvent, Naming?]> = {
  "GET /documents/:id/file": ["document.downloaded", "document"],
  "GET /clients/:id/reports/:file": ["draft.downloaded", "client"],
  "GET /exercises/:id/reports/:file": ["draft.downloaded", "exercise"],
  "GET /runs/:id/reports/:file": ["draft.downloaded", "run"],
  "GET /issued-reports/:id/files/:format": ["issued-report.downloaded", "issued report"],
  "GET /clients/:id/questionnaire/workbook": ["questionnaire.downloaded", "client"],
  "GET /exercises/:id/invitation.ics": ["exercise-invitation.downloaded", "exercise"],
  "GET /exercises/:id/invitation.eml": ["exercise-invitation.downloaded", "exercise"],
  "GET /inbox/:id/mail": ["enquiry.downloaded"],

  "POST /issued-reports/:id/links": ["share-link.created", "issued report"],
  "DELETE /issued-reports/:id/links/:link": ["share-link.revoked", "share link"],
  "POST /clients/:id/questionnaire/link": ["questionnaire-link.created", "client"],
  "DELETE /clients/:id/questionnaire/link": ["questionnaire-link.revoked", "client"],

  "GET /findings/export": ["findings.exported", "filter"],
  "GET /clients/:id/export": ["client.exported", "client"],
  "POST /clients/import": ["client.imported"],
  "GET /workspace/audit-log/export": ["audit-log.exported"],

  "DELETE /clients/:id": ["client.deleted", "client"],
  "DELETE /sample": ["sample.removed"],
  "DELETE /projects/:id": ["project.deleted", "project"],
  "DELETE /documents/:id": ["document.deleted", "document"],
  "DELETE /findings/:id": ["finding.deleted", "finding"],
  "DELETE /exercises/:id": ["exercise.deleted", "exercise"],
  "DELETE /runs/:id": ["run.deleted", "run"],
  "DELETE /actions/:id": ["action.deleted", "action"],
  "DELETE /reports/:id": ["report.deleted", "report"],
  "DELETE /issued-reports/:id": ["issued-report.deleted", "issued report"],
  // With no name: a visitor who asks to be forgotten must not live on in the log.
  "DELETE /inbox/:id": ["enquiry.deleted"],
};

/** The same for those who hold a link and have no account. */
export const AUDITED_LINK_ROUTES: Record<Route, [AuditEvent, "share" | "questionnaire"]> = {
  "GET /shared": ["share-link.opened", "share"],
  "GET /shared/files/:format": ["issued-report.downloaded", "share"],
  "GET /questionnaire": ["questionnaire-link.opened", "questionnaire"],
};
