import { read, utils } from "@e965/xlsx";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { CONTROLS } from "../../../content/controls/catalogue.ts";
import { findingsIn, listed } from "../../../engines/reading/testing/files.ts";
import { signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";

const AUDIT =
  "Finding,Severity,Recommendation\nBackups are not kept offline,Critical,Buy tapes\nNo visitor log,Info,Start one\n";

/** Two documents that both report the backups. */
async function overlapping() {
  const owner = await signUp(await testServer());
  const project = await owner.addProject();
  const register = await owner.analyze(await owner.addDocument(project));
  const audit = await owner.analyze(await owner.addDocument(project, "audit.csv", AUDIT));
  const [inAudit, inRegister, password, visitors] = await owner.findingsIn(project);
  const merge = (into, ...others) =>
    owner.send("POST", `/findings/${into.id}/merge`, { finding_ids: others.map(({ id }) => id) });
  const reread = ({ id }) => owner.get(`/findings/${id}`);
  return { owner, project, register, audit, inAudit, inRegister, password, visitors, merge, reread };
}

test("duplicates across documents are offered, merged, and stay merged", async () => {
  const { owner, project, register, inAudit, inRegister, merge, reread } = await overlapping();
  const duplicates = async () => (await owner.get(`/projects/${project.id}/duplicates`)).items;
  expect(await duplicates()).toEqual([{ findings: [inAudit, inRegister] }]);
  await owner.patch(`/findings/${inRegister.id}`, { selected: true });

  const { body: kept } = await merge(inAudit, inRegister);
  await owner.analyze(register);

  expect(kept).toMatchObject({ merged_count: 1, selected: true });
  expect(await reread(inRegister)).toMatchObject({
    state: "merged",
    merged_into: inAudit.id,
    selected: false,
    evidence: inRegister.evidence,
  });
  expect(await duplicates()).toEqual([]);
  expect(await owner.patch(`/findings/${inRegister.id}`, { state: "open" })).toMatchObject({ merged_into: null });
});

test("a finding that is kept apart is not offered again, after a new analysis either", async () => {
  const { owner, project, register, inAudit, inRegister } = await overlapping();
  const duplicates = async () => (await owner.get(`/projects/${project.id}/duplicates`)).items;

  await owner.patch(`/findings/${inRegister.id}`, { kept_apart: true });
  await owner.analyze(register);

  expect(await duplicates()).toEqual([]);
  await owner.patch(`/findings/${inRegister.id}`, { kept_apart: false });
  expect(await duplicates()).toMatchObject([{ findings: [{ id: inAudit.id }, { id: inRegister.id }] }]);
});

test("a client's duplicates take in its answers and all its projects, and no other client's", async () => {
  const owner = await signUp(await testServer());
  const [project, elsewhere] = [await owner.addProject(), await owner.addProject({ client_name: "Other" })];
  const second = await owner.create("/projects", { name: "Second look", client_id: project.client_id });
  const path = `/clients/${project.client_id}`;
  const report = async (where, rows) =>
    owner.analyze(await owner.addDocument(where, "a.csv", `Risk,Severity\n${rows}`));
  await report(project, "MFA is not enabled,Critical\nSQL injection in the search page,High\n");
  await report(second, "No multi-factor authentication,Medium\n");
  await report(elsewhere, "MFA is not enabled,Low\n");
  const answers = { mfa: { answer: "no" }, "application-security": { answer: "no" } };
  await owner.patch(`${path}/questionnaire`, { answers });

  const { items } = await owner.get(`${path}/duplicates`);
  const [kept, ...others] = items[0].findings;
  await owner.send("POST", `/findings/${kept.id}/merge`, { finding_ids: others.map(({ id }) => id) });
  await owner.patch(`${path}/questionnaire`, { answers });

  expect(items.map(({ findings }) => findings.map(({ title }) => title))).toEqual([
    ["MFA is not enabled", "A password alone is enough to sign in", "No multi-factor authentication"],
  ]);
  expect((await owner.get(`${path}/duplicates`)).items).toEqual([]);
});

test("a merged finding comes back when the one that held it is deleted", async () => {
  const { owner, audit, inAudit, inRegister, merge, reread } = await overlapping();
  await merge(inAudit, inRegister);
  await owner.remove(`/documents/${audit.id}`);
  expect(await reread(inRegister)).toMatchObject({ state: "open", merged_into: null });
});

test("merges never form a chain or a loop, or cross clients", async () => {
  const { owner, inAudit, inRegister, password, visitors, merge, reread } = await overlapping();
  const foreign = await owner.create("/findings", { title: "Elsewhere", client_id: (await owner.addClient()).id });

  const atOnce = await Promise.all([merge(password, visitors), merge(visitors, password)]);
  await merge(inRegister, password, visitors);
  await merge(inAudit, inRegister);

  expect(atOnce.map(({ status }) => status).sort()).toEqual([200, 400]);
  expect(await reread(inAudit)).toMatchObject({ merged_count: 3 });
  expect((await merge(inAudit, inAudit)).body.error.message).toBe("A finding cannot be merged into itself.");
  expect((await merge(inAudit, foreign)).body.error.message).toBe("Only findings of one client can be merged.");
});

test("a bulk change takes in all that match, and returns what is needed to undo it", async () => {
  const { owner, project, inAudit, inRegister, password } = await overlapping();
  const ids = async (query) => (await owner.get(`/findings?sort=risk_level&${query}`)).items.map(({ id }) => id);
  await owner.patch(`/findings/${password.id}`, { state: "dismissed" });

  await owner.patch(`/findings?project_id=${project.id}&control=backups`, { selected: true });
  expect(await ids("selected=true")).toEqual([inAudit.id, inRegister.id]);

  const dismissed = await owner.patch(`/findings?project_id=${project.id}`, { state: "dismissed" });
  expect([dismissed.ids.length, await ids("selected=true")]).toEqual([3, []]);

  await owner.patch("/findings", { ids: dismissed.ids, state: "open" });
  expect(await ids("state=dismissed")).toEqual([password.id]);
  expect((await owner.send("PATCH", "/findings", { state: "dismissed" })).status).toBe(400);
});

test("a suggested fix follows the control, and written advice does not", async () => {
  const { owner, project, inAudit } = await overlapping();
  const { id } = await owner.analyze(
    await owner.addDocument(project, "a.csv", "Risk,Severity\nNo MFA on e-mail,High\n"),
  );
  const [added] = (await owner.get(`/findings?document_id=${id}`)).items;
  const retag = ({ id }) => owner.patch(`/findings/${id}`, { control: "training" });

  expect(added).toMatchObject({ control: "mfa", mitigation: CONTROLS.mfa.fix, mitigation_origin: "suggested" });
  expect((await retag(added)).mitigation).toBe(CONTROLS.training.fix);
  expect((await retag(inAudit)).mitigation).toBe("Buy tapes");
});

test("an export holds what the filter matches, and a formula stays text", async () => {
  const { owner, project } = await overlapping();
  const typed = { title: '=HYPERLINK("x")', description: "Café; two\nlines", risk_level: "high", selected: true };
  await owner.create("/findings", { project_id: project.id, ...typed });
  const exported = async (format) => (await owner.send("GET", `/findings/export?format=${format}&selected=true`)).bytes;

  const rows = parse(await exported("csv"), { bom: true, columns: true });
  const sheet = read(await exported("xlsx")).Sheets.Findings;

  expect(rows).toMatchObject([{ Title: `'${typed.title}`, Description: typed.description, "Risk level": "High" }]);
  expect(utils.sheet_to_json(sheet)).toMatchObject([{ Title: typed.title, Description: typed.description }]);
  expect(sheet.A2.f).toBeUndefined();
});

test.each(["=1+1", "+1 555 0100", "-2+3", "@SUM(A1)"])("%s stays text, even once its cell is edited", async (title) => {
  const { owner, project } = await overlapping();
  await owner.create("/findings", { project_id: project.id, title, selected: true });
  const exported = async (format) => (await owner.send("GET", `/findings/export?format=${format}&selected=true`)).bytes;

  const sheet = read(await exported("xlsx"), { cellNF: true }).Sheets.Findings;

  expect(parse(await exported("csv"), { bom: true })[1][0]).toBe(`'${title}`);
  expect(sheet.A2).toMatchObject({ t: "s", v: title, z: "@" });
  expect(sheet.B2.z).toBe("General");
});

test.each(["csv", "xlsx"])("Muster reads its own %s export", async (format) => {
  const { owner, project } = await overlapping();
  const { bytes } = await owner.send("GET", `/findings/export?format=${format}`);
  expect(listed(await findingsIn(`a.${format}`, bytes))).toEqual(listed(await owner.findingsIn(project)));
});
