import { randomUUID } from "node:crypto";
import { expect, vi } from "vitest";
import { caller, example, fileForm, guestOf, PUBLIC, REQUEST, signUp } from "../testing/account.ts";
import { fakeModel } from "../testing/language-model.ts";
import { mailServer } from "../testing/mail-server.ts";
import { testServer } from "../testing/server.ts";
import { invite } from "../testing/team.ts";
import { routesFor } from "./routes.ts";

/** A server with all that any route needs, and its firm's owner. */
export async function firmServer(atEnd, settings = {}) {
  const mail = await mailServer();
  atEnd(mail.stop);
  // Only a mail that did not go can be tried again.
  mail.refusals[REQUEST.email] = [550, "No such user"];
  const model = await fakeModel(({ texts }) => JSON.stringify(texts ?? {}));
  atEnd(model.close);
  const server = await testServer({ ...PUBLIC, ...model.settings, SMTP_URL: mail.url, ...settings }, { atEnd });
  const owner = await signUp(server);
  await caller(server).create("/checklist", REQUEST);
  const [enquiry] = (await owner.get("/inbox")).items;
  const isRefused = async () => expect((await owner.get(`/inbox/${enquiry.id}`)).mail_status).toBe("failed");
  await vi.waitFor(isRefused, { timeout: 30_000 });
  return { server, owner, enquiry, mail };
}

/** One of every kind of record in the owner's workspace, with `mark` in the text of each. */
export async function engagement({ server, owner, enquiry }, mark) {
  const client = await owner.addClient({ name: `${mark} Clinic` });
  const project = await owner.addProject({ name: `${mark} review`, client_name: client.name });
  const uploaded = await owner.addDocument(project, `${mark}.pdf`, example("penetration-test.pdf"));
  const document = await owner.analyze(uploaded);
  const [table] = (await owner.get(`/documents/${document.id}/tables`)).items;
  const [finding, other] = await owner.findingsIn(project);
  for (const { id, title } of [finding, other]) await owner.patch(`/findings/${id}`, { title: `${mark}: ${title}` });
  const exercise = await owner.create("/exercises", {
    title: `${mark} drill`,
    client_id: client.id,
    finding_ids: [finding.id],
    objectives: [`${mark} recovers`],
    steps: [{ title: "The note", description: `Who is called at ${mark}?`, options: [{ label: `${mark} pays` }] }],
    scheduled_for: "2099-03-02T15:00:00Z",
    participants: [{ name: `${mark} finance`, email: "finance@larkfield.example" }],
  });
  const copy = await owner.create(`/exercises/${exercise.id}/duplicate`);
  const held = await owner.create(`/exercises/${copy.id}/run`);
  await owner.send("POST", `/runs/${held.id}/events`, { type: "paper", held_on: "2020-03-02" });
  const run = await owner.create(`/exercises/${exercise.id}/run`);
  const person = await caller(server).create(`/join/${run.join_code}`, { name: `${mark} guest` });
  const report = await owner.create("/reports/threatcaptain", {
    external_id: `${mark}-0`,
    client_id: client.id,
    risk_score: 1,
  });
  const action = await owner.create("/actions", { title: `${mark} safe`, client_id: client.id, status: "done" });
  const link = await owner.create(`/clients/${client.id}/questionnaire/link`, {});
  const issued = await owner.create(
    `/clients/${client.id}/issued-reports/scip`,
    fileForm(example("response-plan.pdf")),
  );
  const share = await owner.create(`/issued-reports/${issued.id}/links`, { recipient: `${mark} board` });
  const { workspace, user } = await owner.get("/me");
  const colleague = (await memberOf(server, workspace, "consultant")).user;
  const invitation = await invite(owner);
  const exported = (await owner.send("GET", `/clients/${client.id}/export`)).bytes;
  const [device] = (await owner.get("/account/sessions")).items;
  const key = await owner.create("/api-keys", { name: `${mark} script`, role: "consultant" });

  const records = {
    client,
    project,
    document,
    finding,
    other,
    exercise,
    run,
    held,
    action,
    report,
    issued,
    share,
    colleague,
    invitation,
    key,
    device,
  };
  const [step] = exercise.steps;
  const parts = { step, option: step.options[0], objective: exercise.objectives[0], person, user };
  return {
    ...{ server, owner, workspace, mark },
    records: { ...records, ...parts, series: { id: issued.series_id } },
    routes: routesFor({ ...records, table, enquiry, exported }),
    /** Those who have no account, by the names that the list of routes gives them. */
    guests: {
      anyone: caller(server),
      "questionnaire link": guestOf(server, link),
      "share link": guestOf(server, share),
      phone: bearing(server, person.token),
      "room screen": bearing(server, run.screen_token),
    },
  };
}

export const bearing = (server, token) => caller(server, { Authorization: `Bearer ${token}` });

/** A new account, which has a workspace of its own and acts in this one. */
export async function memberOf(server, workspace, role) {
  const account = await signUp(server);
  const { user } = await account.get("/me");
  const createdAt = new Date().toISOString();
  await server.platform.db
    .insertInto("member")
    .values({ id: randomUUID(), organizationId: workspace.id, role, userId: user.id, createdAt })
    .execute();
  return { ...caller(server, { ...account.headers, "X-Workspace": workspace.id }), user, atHome: account };
}
