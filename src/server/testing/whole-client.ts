import { createHash } from "node:crypto";
import { wholeEngagement } from "./engagement.ts";
import { issueFile } from "./issuing.ts";

/** A client with a row in every table that goes with one. */
export async function wholeClient(server, owner, fields = {}) {
  const made = await wholeEngagement(server, owner, fields, ["risk-register.xlsx", "response-plan.pdf"]);
  const { client, project, scip } = made;
  const [kept, merged] = await owner.findingsIn(project);
  await owner.send("POST", `/findings/${kept.id}/merge`, { finding_ids: [merged.id] });
  await owner.patch(`/clients/${client.id}/controls/backups`, { state: "missing" });
  await owner.send("PUT", `/clients/${client.id}/scip/budget`, { amount: 20_000, include: [scip.actions[0].id] });
  await owner.create(`/clients/${client.id}/estimates`, {});
  const gaps = [{ text: "No asset list" }];
  await owner.create("/reports/threatcaptain", { external_id: "TC-7", client_id: client.id, probability: 0.1, gaps });
  return { ...made, issued: await issueFile(owner, client) };
}

/** All that the workspace shows of a client, with each file's checksum. */
export async function viewOf(owner, { id }) {
  const list = async (path, sort) => (await owner.get(`${path}?client_id=${id}&limit=1000&sort=${sort}`)).items;
  const each = (items, read) => Promise.all(items.map(read));
  async function bytesAt(path) {
    const { status, bytes } = await owner.send("GET", path);
    if (status !== 200) throw new Error(`${path} answered ${status}.`);
    return createHash("sha256").update(bytes).digest("hex");
  }
  const [projects, runs] = [await list("/projects", "name"), await list("/runs", "title")];
  const documents = (
    await each(projects, async ({ id }) => (await owner.get(`/projects/${id}/documents?sort=filename`)).items)
  ).flat();
  const issued = await list("/issued-reports", "issued_at");
  return {
    ...{ client: await owner.get(`/clients/${id}`), projects, documents, runs, issued },
    findings: await list("/findings", "title"),
    exercises: await list("/exercises", "title"),
    questionnaire: (await owner.get(`/clients/${id}/questionnaire`)).answers,
    controls: await owner.get(`/clients/${id}/controls`),
    scip: await owner.get(`/clients/${id}/scip`),
    reports: await each(await list("/reports", "title"), ({ id }) => owner.get(`/reports/${id}`)),
    afterActions: await each(runs, ({ id }) => owner.get(`/runs/${id}/after-action`)),
    files: [
      ...(await each(documents, ({ id }) => bytesAt(`/documents/${id}/file`))),
      ...(await each(issued, ({ id }) => bytesAt(`/issued-reports/${id}/files/pdf`))),
    ],
  };
}
