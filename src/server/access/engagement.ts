import { randomUUID } from "node:crypto";
import { expect, onTestFinished } from "vitest";
import { caller, example, fileForm, PUBLIC, REQUEST, signUp } from "../testing/account.ts";
import { fakeModel } from "../testing/language-model.ts";
import { mailServer } from "../testing/mail-server.ts";
import { testServer } from "../testing/server.ts";
import { invite } from "../testing/team.ts";
import { routesFor } from "./routes.ts";

/** A firm with one of every kind of record. */
export async function engagement() {
  const mail = await mailServer();
  onTestFinished(mail.stop);
  // Only a mail that did not go can be tried again.
  mail.refusals[REQUEST.email] = [550, "No such user"];
  const model = await fakeModel(() => JSON.stringify({ scenario: "A story." }));
  onTestFinished(model.close);
  const server = await testServer({ ...PUBLIC, ...model.settings, SMTP_URL: mail.url });
  const owner = await signUp(server);
  await caller(server).create("/checklist", REQUEST);
  const [enquiry] = (await owner.get("/inbox")).items;
  await expect
    .poll(() => owner.get(`/inbox/${enquiry.id}`), { timeout: 30_000 })
    .toMatchObject({ mail_status: "failed" });
  const client = await owner.addClient();
  const project = await owner.addProject();
  const document = await owner.analyze(await owner.addDocument(project, "report.pdf", example("penetration-test.pdf")));
  const [table] = (await owner.get(`/documents/${document.id}/tables`)).items;
  const [finding, other] = await owner.findingsIn(project);
  const exercise = await owner.create("/exercises", {
    title: "Drill",
    client_id: client.id,
    finding_ids: [finding.id],
    steps: [{ title: "The note", description: "Who is called?" }],
    scheduled_for: "2099-03-02T15:00:00Z",
    participants: [{ name: "Finance lead", email: "finance@larkfield.example" }],
  });
  const copy = await owner.create(`/exercises/${exercise.id}/duplicate`);
  const held = await owner.create(`/exercises/${copy.id}/run`);
  await owner.send("POST", `/runs/${held.id}/events`, { type: "paper", held_on: "2020-03-02" });
  const run = await owner.create(`/exercises/${exercise.id}/run`);
  const report = await owner.create("/reports/threatcaptain", {
    external_id: "TC-0",
    client_id: client.id,
    risk_score: 1,
  });
  const action = await owner.create("/actions", { title: "Buy a safe", client_id: client.id, status: "done" });
  const link = await owner.create(`/clients/${client.id}/questionnaire/link`, {});
  const issued = await owner.create(
    `/clients/${client.id}/issued-reports/scip`,
    fileForm(example("response-plan.pdf")),
  );
  const share = await owner.create(`/issued-reports/${issued.id}/links`, {});
  const { workspace } = await owner.get("/me");
  const colleague = (await (await memberOf(server, workspace, "consultant")).get("/me")).user;
  const invitation = await invite(owner);
  const everything = () =>
    Promise.all(
      [
        "/clients",
        "/projects",
        `/projects/${project.id}/documents`,
        "/findings",
        "/exercises",
        `/exercises/${exercise.id}/invitations`,
        `/runs/${run.id}/events`,
        "/controls",
        "/actions",
        "/reports",
        `/clients/${client.id}/questionnaire`,
        `/clients/${client.id}/controls`,
        "/issued-reports",
        `/issued-reports/${issued.id}/links`,
        "/workspace",
        "/workspace/house-style",
        "/workspace/members",
        "/workspace/invitations",
        "/site",
        `/inbox/${enquiry.id}`,
      ].map(owner.get),
    );
  const records = {
    client,
    project,
    document,
    finding,
    other,
    exercise,
    run,
    held,
    enquiry,
    action,
    report,
    issued,
    share,
    colleague,
    invitation,
  };
  return {
    server,
    owner,
    link,
    records,
    everything,
    routes: routesFor({ ...records, table }),
    workspace,
  };
}

export async function memberOf(server, workspace, role) {
  const member = await signUp(server);
  const [userId, createdAt] = [(await member.get("/me")).user.id, new Date().toISOString()];
  await server.platform.db
    .insertInto("member")
    .values({ id: randomUUID(), organizationId: workspace.id, role, userId, createdAt })
    .execute();
  return member;
}
