import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { REGISTER, signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";

async function analyzed(content = REGISTER) {
  const server = await testServer();
  const owner = await signUp(server);
  const project = await owner.addProject();
  const document = await owner.analyze(await owner.addDocument(project, "register.csv", content));
  return { server, owner, project, document, findings: await owner.findingsIn(project) };
}

test("analyzing again adds no duplicate, and keeps ids, edits, selections and dismissals", async () => {
  const {
    owner,
    project,
    document,
    findings: [first, second],
  } = await analyzed();
  const edited = await owner.patch(`/findings/${first.id}`, {
    title: "My words",
    mitigation: "My advice",
    selected: true,
  });
  const dismissed = await owner.patch(`/findings/${second.id}`, { state: "dismissed" });

  await owner.analyze(document);

  expect(edited).toMatchObject({ mitigation_origin: "manual", origin: "reported" });
  expect(await owner.findingsIn(project)).toEqual([edited, dismissed]);
});

test("a better reading updates what nobody edited, and drops only untouched findings", async () => {
  const { server, owner, project, document, findings } = await analyzed(`${REGISTER}No visitor log,Info,Start one\n`);
  await owner.patch(`/findings/${findings[0].id}`, { mitigation: "My advice" });
  await owner.patch(`/findings/${findings[1].id}`, { selected: true });
  // Stands in for a newer Muster that reads the same file differently.
  writeFileSync(server.storedFiles()[0], "Risk,Severity,Mitigation\nNo offline backups,Critical,Other advice\n");

  await owner.analyze(document);

  expect(await owner.findingsIn(project)).toMatchObject([
    { id: findings[0].id, risk_level: "critical", mitigation: "My advice" },
    { id: findings[1].id, selected: true },
  ]);
});

test("a finding added by hand needs only a client and a title", async () => {
  const { owner, project } = await analyzed();

  const finding = await owner.create("/findings", {
    client_id: project.client_id,
    title: "Server room is unlocked",
    selected: true,
  });
  const mismatch = await owner.send("POST", "/findings", {
    client_id: (await owner.addClient()).id,
    project_id: project.id,
    title: "Astray",
  });

  expect(finding).toMatchObject({
    risk_level: "medium",
    origin: "manual",
    project_id: null,
    document_id: null,
    evidence: null,
  });
  expect((await owner.get("/findings?selected=true")).items).toEqual([finding]);
  expect((await owner.get("/findings?selected=false")).total).toBe(2);
  expect(mismatch.body.error.message).toBe("That project belongs to another client.");
});

test("thousands of findings are stored whole and in the document's order", async () => {
  const rows = Array.from({ length: 3_000 }, (_, index) => `Weakness number ${index},High,Fix it now`);
  const { owner, document } = await analyzed(["Risk,Severity,Mitigation", ...rows].join("\n"));

  expect(document.finding_count).toBe(3_000);
  expect(await owner.get("/findings?offset=2999")).toMatchObject({
    total: 3_000,
    items: [{ title: "Weakness number 2999", evidence: { row: 3_001 } }],
  });
});
