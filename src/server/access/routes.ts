import { randomUUID } from "node:crypto";
import { CLINIC, example, fileForm, REGISTER, REQUEST } from "../testing/account.ts";
import { WORDMARK } from "../testing/pictures.ts";
import { holding } from "../testing/team.ts";

/**
 * An entry says who may call a route, and gives a request that works for them:
 *
 * - `id` stands in for `:id` or `:code`, `params` for any other parameter; `query`, `body` and `headers` are sent as they are.
 * - `own`: the route names no record, so for an outsider it works, on their own workspace.
 * - `session`: a key or a token may not call it, whatever its role.
 * - `once`: its success changes who the caller is, so only its refusals are tried here. Its feature tests the rest.
 */
const openTo =
  (who) =>
  (route, request = {}) => ({ who, route, ...request });

const anyone = openTo("anyone");
const holderOf = openTo;
/** Signed in, with or without a workspace. */
const user = openTo("user");
/** Each of these four includes the ones below it. */
const member = openTo("member");
const consultant = openTo("consultant");
const owner = openTo("owner");
const firmOwner = openTo("firm's owner");

const ANSWERS = { answers: { mfa: { answer: "no" } } };
const FREE = { low: 0, high: 0 };

/** Every route of the API, aimed at an engagement's records. They are called in this order, so deletions come last. */
export const routesFor = (records) => [
  ...guestRoutes(records),
  ...accountRoutes(records),
  ...keyRoutes(records),
  ...teamRoutes(records),
  ...reportRoutes(records),
  ...transferRoutes(records),
  ...recordRoutes(records),
];

function guestRoutes({ run }) {
  return [
    anyone("GET /openapi.json"),
    anyone("GET /sign-up"),
    anyone("GET /sign-in"),
    anyone("POST /contact", { body: REQUEST }),
    anyone("POST /checklist", { body: REQUEST }),
    holderOf("questionnaire link")("GET /questionnaire"),
    holderOf("questionnaire link")("PATCH /questionnaire", { body: ANSWERS }),
    holderOf("questionnaire link")("POST /questionnaire/finish"),
    holderOf("share link")("GET /shared"),
    holderOf("share link")("GET /shared/files/:format"),
    holderOf("join code")("GET /join/:code", { id: run.join_code }),
    holderOf("join code")("POST /join/:code", { id: run.join_code, body: { name: "Guest" } }),
    holderOf("join code")("POST /join/:code/check", { id: run.join_code }),
    holderOf("phone")("GET /live/phone"),
    holderOf("phone")("POST /live/phone", {
      body: { type: "say", id: randomUUID(), step_id: run.exercise.steps[0].id, kind: "question", text: "Why?" },
    }),
    holderOf("room screen")("GET /live/screen"),
  ];
}

function accountRoutes({ device }) {
  const [own, session, once] = [true, true, true];
  return [
    member("GET /me", { own }),
    member("GET /search", { own, query: "?q=clinic" }),
    user("GET /account", { session }),
    user("PATCH /account", { session, body: { name: "Lead Consultant" } }),
    user("PUT /account/email", { session, once, body: { email: "moved@example.com" } }),
    user("PUT /account/password", { session, once, body: { password: "another password" } }),
    user("GET /account/sessions", { session }),
    user("DELETE /account/sessions/:id", { session, once, id: device.id }),
    user("GET /account/deletion", { session }),
    user("DELETE /account", { session, once }),
  ];
}

function keyRoutes({ key }) {
  const [own, session] = [true, true];
  return [
    member("GET /api-keys", { own, session }),
    member("POST /api-keys", { own, session, body: { name: "Nightly export" } }),
    member("POST /tokens", { own }),
    member("DELETE /api-keys/:id", { session, once: true, id: key.id }),
  ];
}

function teamRoutes({ colleague, invitation }) {
  const [own, session, once, headers] = [true, true, true, holding(invitation)];
  return [
    anyone("GET /invitation", { headers }),
    user("POST /invitation/accept", { session, once, headers }),
    member("GET /workspace/access", { own }),
    member("GET /workspace/members", { own }),
    member("POST /workspace/leave", { session, once }),
    owner("PATCH /workspace/members/:id", { session, id: colleague.id, body: { role: "read-only" } }),
    owner("DELETE /workspace/members/:id", { session, id: colleague.id }),
    owner("GET /workspace/invitations", { own }),
    owner("POST /workspace/invitations", { own, session, body: { email: "new@example.com", role: "owner" } }),
    owner("DELETE /workspace/invitations/:id", { id: invitation.id }),
    owner("PUT /workspace/two-factor", { own, session, body: { required: false } }),
    owner("DELETE /workspace", { session, once, query: "?name=Muster" }),
    owner("GET /workspace/audit-log", { own }),
    owner("GET /workspace/audit-log/actors", { own }),
    owner("GET /workspace/audit-log/export", { own }),
  ];
}

function reportRoutes({ client, exercise, run, issued, share }) {
  const request = { kinds: ["inject-cards"], accept_missing: true };
  return [
    ...Object.entries({ clients: client, exercises: exercise, runs: run }).flatMap(([kind, { id }]) => [
      member(`GET /${kind}/:id/reports`, { id }),
      member(`GET /${kind}/:id/reports/:file`, { id }),
      member(`GET /${kind}/:id/reports/:file/preview`, { id, query: "?offset=99" }),
      consultant(`POST /${kind}/:id/issued-reports`, { id, body: request }),
      consultant(`POST /${kind}/:id/issued-reports/:kind`, { id, body: fileForm(example("response-plan.pdf")) }),
    ]),
    member("GET /workspace/house-style", { own: true }),
    owner("PATCH /workspace/house-style", { own: true, body: { marking: "tlp-clear", texts: { about: "Changed" } } }),
    member("GET /issued-reports", { own: true, query: `?series_id=${issued.series_id}` }),
    member("GET /issued-reports/:id", { id: issued.id }),
    member("GET /issued-reports/:id/files/:format", { id: issued.id }),
    member("GET /issued-reports/:id/preview", { id: issued.id, query: "?offset=99" }),
    member("GET /issued-reports/:id/links", { id: issued.id }),
    consultant("POST /issued-reports/:id/links", { id: issued.id, body: {} }),
    consultant("DELETE /issued-reports/:id/links/:link", { id: issued.id, params: { link: share.id } }),
    consultant("DELETE /issued-reports/:id", { id: issued.id }),
  ];
}

function transferRoutes({ client, exported }) {
  return [
    member("GET /clients/:id/export", { id: client.id }),
    consultant("POST /clients/import", { own: true, query: "?existing=copy", body: fileForm(exported) }),
  ];
}

function recordRoutes({
  client,
  project,
  document,
  table,
  finding,
  other,
  exercise,
  run,
  held,
  enquiry,
  action,
  report,
}) {
  const imported = { external_id: "TC-1", client_id: client.id, breach_cost: 1 };
  const answered = fileForm("Question,Answer,Code\n,Yes,backups\n", "answers.csv");
  const [file, picture] = [fileForm(REGISTER, "more.csv"), fileForm(WORDMARK)];
  const mapping = { header: table.rows[table.header_index].cells, roles: table.roles };
  return [
    member("GET /workspace", { own: true }),
    owner("PATCH /workspace", { own: true, body: { name: "Changed" } }),
    owner("PUT /workspace/logo", { own: true, body: picture }),
    owner("DELETE /workspace/logo", { own: true }),
    firmOwner("GET /site"),
    firmOwner("PATCH /site", { body: { tagline: "Changed" } }),
    firmOwner("PUT /site/founders/:number/photo", { body: picture }),
    firmOwner("DELETE /site/founders/:number/photo"),
    firmOwner("GET /inbox"),
    firmOwner("GET /inbox/summary"),
    firmOwner("GET /inbox/:id", { id: enquiry.id }),
    firmOwner("PATCH /inbox/:id", { id: enquiry.id, body: { handled: true } }),
    firmOwner("POST /inbox/:id/client", { id: enquiry.id }),
    firmOwner("GET /inbox/:id/mail", { id: enquiry.id }),
    firmOwner("POST /inbox/:id/mail", { id: enquiry.id }),
    firmOwner("DELETE /inbox/:id", { id: enquiry.id }),
    member("GET /controls", { own: true }),
    consultant("PATCH /controls/:id", {
      own: true,
      id: "mfa",
      body: { cost: { Small: FREE, "Mid-size": FREE, Enterprise: FREE } },
    }),
    member("GET /sample", { own: true }),
    member("GET /sample/contents", { own: true }),
    consultant("POST /sample", { own: true }),
    consultant("DELETE /sample", { own: true }),
    member("GET /clients", { own: true }),
    consultant("POST /clients", { own: true, body: { ...CLINIC, name: "Another" } }),
    member("GET /clients/:id", { id: client.id }),
    consultant("PATCH /clients/:id", { id: client.id, body: { name: "Changed" } }),
    member("GET /clients/:id/questionnaire", { id: client.id }),
    consultant("PATCH /clients/:id/questionnaire", { id: client.id, body: ANSWERS }),
    consultant("POST /clients/:id/questionnaire/link", { id: client.id, body: {} }),
    consultant("DELETE /clients/:id/questionnaire/link", { id: client.id }),
    member("GET /clients/:id/questionnaire/workbook", { id: client.id }),
    consultant("POST /clients/:id/questionnaire/workbook", { id: client.id, body: answered }),
    member("GET /clients/:id/controls", { id: client.id }),
    consultant("PATCH /clients/:id/controls/:control", { id: client.id, body: { state: "missing" } }),
    member("GET /clients/:id/loss-profile", { id: client.id }),
    member("GET /clients/:id/estimate", { id: client.id }),
    consultant("POST /clients/:id/estimates", { id: client.id, body: {} }),
    member("GET /clients/:id/scip", { id: client.id }),
    consultant("POST /clients/:id/scip/draft", { id: client.id, body: {} }),
    consultant("PUT /clients/:id/scip/budget", { id: client.id, body: { amount: 0 } }),
    consultant("DELETE /clients/:id/scip/budget", { id: client.id }),
    member("GET /actions", { own: true, query: `?client_id=${client.id}` }),
    consultant("POST /actions", { body: { title: "Planted", client_id: client.id } }),
    member("GET /actions/:id", { id: action.id }),
    consultant("PATCH /actions/:id", { id: action.id, body: { title: "Changed" } }),
    consultant("POST /actions/:id/close-sources", { id: action.id }),
    consultant("DELETE /actions/:id", { id: action.id }),
    member("GET /reports", { own: true, query: `?client_id=${client.id}` }),
    member("GET /reports/summary", { own: true }),
    consultant("POST /reports/threatcaptain/read", { own: true, body: fileForm("Breach cost,$1.2M\n", "report.csv") }),
    consultant("POST /reports/threatcaptain", { body: imported }),
    member("GET /reports/:id", { id: report.id }),
    consultant("DELETE /reports/:id", { id: report.id }),
    member("GET /projects", { own: true, query: `?client_id=${client.id}` }),
    consultant("POST /projects", { body: { name: "Planted", client_id: client.id } }),
    member("GET /projects/:id", { id: project.id }),
    consultant("PATCH /projects/:id", { id: project.id, body: { name: "Changed" } }),
    member("GET /projects/:id/documents", { id: project.id }),
    member("GET /projects/:id/passages", { id: project.id }),
    member("GET /projects/:id/duplicates", { id: project.id }),
    member("GET /clients/:id/duplicates", { id: client.id }),
    member("GET /documents/:id", { id: document.id }),
    member("GET /documents/:id/file", { id: document.id }),
    member("GET /documents/:id/pages/:page", { id: document.id }),
    member("GET /documents/:id/excerpt", { id: document.id, query: "?quote=Backups" }),
    member("GET /documents/:id/tables", { id: document.id }),
    consultant("POST /documents/:id/tables/preview", { id: document.id, body: mapping }),
    consultant("PUT /documents/:id/tables", { id: document.id, body: { mappings: [mapping] } }),
    consultant("POST /documents/:id/analyze", { id: document.id }),
    consultant("POST /projects/:id/documents", { id: project.id, body: file }),
    consultant("POST /projects/:id/analyze", { id: project.id }),
    member("GET /findings/export", { own: true, query: `?project_id=${project.id}` }),
    consultant("PATCH /findings", { own: true, body: { ids: [finding.id], selected: true } }),
    consultant("PATCH /findings", { own: true, query: `?project_id=${project.id}`, body: { selected: true } }),
    consultant("POST /findings/:id/merge", { id: finding.id, body: { finding_ids: [other.id] } }),
    member("GET /findings", { own: true, query: `?project_id=${project.id}` }),
    consultant("POST /findings", { body: { title: "Planted", client_id: client.id } }),
    consultant("POST /findings", { body: { title: "Planted", project_id: project.id } }),
    member("GET /findings/:id", { id: finding.id }),
    consultant("PATCH /findings/:id", { id: finding.id, body: { selected: true } }),
    member("GET /exercises", { own: true }),
    consultant("POST /exercises", { body: { title: "Planted", client_id: client.id } }),
    member("GET /exercises/:id", { id: exercise.id }),
    consultant("PATCH /exercises/:id", { id: exercise.id, body: { title: "Changed", findings: [] } }),
    member("GET /exercises/:id/invitation.ics", { id: exercise.id }),
    member("GET /exercises/:id/invitation.eml", { id: exercise.id }),
    member("GET /exercises/:id/invitations", { id: exercise.id }),
    consultant("POST /exercises/:id/invitations", { id: exercise.id }),
    member("GET /exercises/plots", { own: true }),
    member("GET /exercises/steps/example.xlsx", { own: true }),
    consultant("POST /exercises/steps/read", { own: true, body: fileForm("Title,Description\nA,B\n", "steps.csv") }),
    consultant("POST /exercises/rewrite", { own: true, body: { instruction: "Shorter", scenario: "A long story." } }),
    consultant("POST /exercises/compose", { body: { threat: "ddos", client_id: client.id } }),
    consultant("POST /exercises/:id/generate", { id: exercise.id, body: { threat: "ddos" } }),
    consultant("POST /exercises/:id/duplicate", { id: exercise.id }),
    consultant("POST /exercises/:id/template", { id: exercise.id }),
    consultant("POST /exercises/:id/run", { id: exercise.id }),
    member("GET /runs", { own: true, query: `?exercise_id=${exercise.id}` }),
    member("GET /runs/:id", { id: run.id }),
    member("GET /runs/:id/after-action", { id: held.id }),
    consultant("POST /runs/:id/after-action/polish", { id: held.id }),
    member("GET /clients/:id/standing", { id: client.id }),
    consultant("POST /clients/:id/follow-up", { id: client.id }),
    member("GET /reminders", { own: true }),
    member("GET /dashboard", { own: true }),
    member("GET /runs/:id/stream", { id: run.id }),
    member("GET /runs/:id/events", { id: run.id }),
    consultant("POST /runs/:id/events", { id: run.id, body: { type: "set", locked: true, kind: "gap" } }),
    consultant("DELETE /runs/:id", { id: run.id }),
    consultant("DELETE /exercises/:id", { id: exercise.id }),
    consultant("DELETE /findings/:id", { id: finding.id }),
    consultant("DELETE /documents/:id", { id: document.id }),
    consultant("DELETE /projects/:id", { id: project.id }),
    consultant("DELETE /clients/:id", { id: client.id }),
  ];
}
