import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { api } from "../../api.ts";
import { recordEvent } from "../../platform/audit.ts";
import { example, fileForm, guestOf, PUBLIC, signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";
import { colleagueOf } from "../../testing/team.ts";
import { AUDITED_LINK_ROUTES, AUDITED_ROUTES } from "./audited-routes.ts";

const OWN = "It records its own event, in its transaction";
const ON_SCREEN = "It is read on screen, like any record";
const EDIT = "It edits a record, and none goes";

/** Routes that delete, or answer with something other than JSON, and why the tables leave them out. */
const EXEMPT = {
  "DELETE /workspace": "The log goes with it; the server's own log has a line",
  "DELETE /api-keys/:id": OWN,
  "DELETE /account": OWN,
  "DELETE /account/sessions/:id": OWN,
  "DELETE /workspace/members/:id": OWN,
  "DELETE /workspace/invitations/:id": OWN,
  "DELETE /workspace/logo": EDIT,
  "DELETE /site/founders/:number/photo": EDIT,
  "DELETE /clients/:id/scip/budget": EDIT,
  "GET /documents/:id/pages/:page": ON_SCREEN,
  "GET /runs/:id/stream": ON_SCREEN,
  "GET /workspace/access": ON_SCREEN,
  "GET /live/phone": ON_SCREEN,
  "GET /live/screen": ON_SCREEN,
  "GET /exercises/steps/example.xlsx": "It is the same for everyone",
};

const logOf = async (owner, query = "") => (await owner.get(`/workspace/audit-log?${query}`)).items;

test("every route that deletes or sends a file is audited, or listed with the reason why not", () => {
  const described = api.openAPIRegistry.definitions.flatMap(({ route }) => route ?? []);
  const nameOf = ({ method, path }) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ":$1")}`;
  const sendsFile = ({ responses }) =>
    Object.values(responses).some(({ content = {} }) =>
      Object.keys(content).some((type) => type !== "application/json"),
    );
  const listed = Object.keys({ ...AUDITED_ROUTES, ...AUDITED_LINK_ROUTES, ...EXEMPT });

  const due = described.filter((route) => route.method === "delete" || sendsFile(route)).map(nameOf);
  expect(due.filter((route) => !listed.includes(route))).toEqual([]);
  expect(listed.filter((route) => !described.map(nameOf).includes(route))).toEqual([]);
});

test("the log names who did what to which record, after both the person and the record have gone", async () => {
  const server = await testServer(PUBLIC);
  const [owner, outsider] = [await signUp(server), await signUp(server)];
  const colleague = await colleagueOf(server, owner, "consultant", { name: "Zoë Analyst" });
  const client = await colleague.addClient({ name: "Larkfield" });
  const project = await colleague.addProject({ client_name: "Larkfield" });
  const document = await colleague.addDocument(project);
  const issued = await owner.create(
    `/clients/${client.id}/issued-reports/scip`,
    fileForm(example("response-plan.pdf")),
  );
  const [report, file] = [`${issued.name}, version 1 · Larkfield`, issued.files[0].filename];

  await colleague.send("GET", `/documents/${document.id}/file`);
  await colleague.send("GET", `/findings/export?project_id=${project.id}`);
  const link = await colleague.create(`/issued-reports/${issued.id}/links`, { recipient: "The board" });
  for (const path of ["/shared", "/shared/files/pdf", "/shared"]) await guestOf(server, link).send("GET", path);
  await colleague.remove(`/issued-reports/${issued.id}/links/${link.id}`);
  await guestOf(server, await colleague.create(`/clients/${client.id}/questionnaire/link`, {})).get("/questionnaire");
  // What is refused did not happen.
  await guestOf(server, link).send("GET", "/shared/files/pdf");
  await outsider.send("DELETE", `/clients/${client.id}`);
  await colleague.remove(`/clients/${client.id.toUpperCase()}`);
  await owner.patch(`/workspace/members/${colleague.id}`, { role: "read-only" });
  await owner.remove(`/workspace/members/${colleague.id}`);
  await server.platform.db.deleteFrom("user").where("id", "=", colleague.id).execute();

  const entries = (await logOf(owner, "sort=at")).filter(({ event }) => !event.startsWith("account."));
  const [them, us, member] = [colleague.email, owner.email, `Zoë Analyst (${colleague.email})`];
  expect(entries.map((each) => [each.event, each.actor_email, each.subject, each.detail])).toEqual([
    ["member.invited", us, them, "Consultant, by link"],
    ["member.joined", them, null, "Consultant"],
    ["document.downloaded", them, "register.csv · Annual review · Larkfield", null],
    ["findings.exported", them, "Annual review · Larkfield", "findings.csv"],
    ["share-link.created", them, report, "Link for The board"],
    ["share-link.opened", null, report, "Link for The board"],
    ["issued-report.downloaded", null, report, `Link for The board: ${file}`],
    ["share-link.revoked", them, report, "Link for The board"],
    ["questionnaire-link.created", them, "Larkfield", null],
    ["questionnaire-link.opened", null, "Larkfield", null],
    ["client.deleted", them, "Larkfield", null],
    ["member.role-changed", us, member, "From Consultant to Read-only"],
    ["member.removed", us, member, null],
  ]);
  expect(new Set(entries.map(({ address }) => address))).toEqual(new Set(["127.0.0.1"]));
  expect(await logOf(owner, `kind=deletion&actor_id=${colleague.id}&q=ZOE+larkfield`)).toEqual([entries.at(-3)]);
  expect((await owner.get("/workspace/audit-log/actors")).items.map(({ name }) => name)).toContain("Zoë Analyst");
  expect(await logOf(outsider, "q=larkfield")).toEqual([]);
});

test("the log and its export can be narrowed to a span of time", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const { user, workspace } = await owner.get("/me");
  const { db } = server.platform;
  for (const name of ["2026-03-01T23:59:59.999Z", "2026-03-02T00:00:00.000Z", "2026-03-03T00:00:00.000Z"]) {
    await recordEvent({ db, workspaceId: workspace.id }, { user, via: "session" }, "client.deleted", { name });
    await db.updateTable("audit_events").set({ at: name }).where("subject", "=", name).execute();
  }
  const span = "since=2026-03-01T19:00:00-05:00&before=2026-03-03T00:00:00Z";

  expect(await logOf(owner, span)).toMatchObject([{ subject: "2026-03-02T00:00:00.000Z" }]);
  expect(parse((await owner.send("GET", `/workspace/audit-log/export?${span}`)).bytes, { bom: true })).toHaveLength(2);
});

test("the export holds every matching row once, newest first, and a formula stays text", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const { user, workspace } = await owner.get("/me");
  const names = Array.from({ length: 1_100 }, (_, number) => `=SUM(${number})`);
  await server.platform.db.transaction().execute(async (db) => {
    for (const name of names)
      await recordEvent({ db, workspaceId: workspace.id }, { user, via: "api-key" }, "client.deleted", { name });
  });

  const rows = parse((await owner.send("GET", "/workspace/audit-log/export?kind=deletion")).bytes, {
    columns: true,
    bom: true,
  });

  expect(rows.map((row) => row.About)).toEqual(names.map((name) => `'${name}`).reverse());
  expect(rows[0]).toMatchObject({ "What happened": "Deleted a client", Email: owner.email, Through: "API key" });
  expect(await logOf(owner, "limit=1")).toMatchObject([{ event: "audit-log.exported" }]);
});
