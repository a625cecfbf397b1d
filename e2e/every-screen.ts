import { example, REQUEST } from "../src/server/testing/account.ts";
import { writtenExercise } from "../src/server/testing/engagement.ts";
import { issueFile } from "../src/server/testing/issuing.ts";

const LONG = "W".repeat(80);

/** Records whose names are as awkward as they may be. */
async function awkwardRecords(owner) {
  const project = await owner.addProject({ client_name: `Clinic ${LONG}` });
  const { client_id } = project;
  const path = `/clients/${client_id}`;
  await owner.analyze(
    await owner.addDocument(project, `${"long-name".repeat(12)}.pdf`, example("penetration-test.pdf")),
  );
  for (const name of ["risk-register.xlsx", "response-plan.pdf"])
    await owner.analyze(await owner.addDocument(project, name, example(name)));
  const findings = await owner.findingsIn(project);
  const exercise = await owner.create("/exercises", {
    title: "The Monday outage",
    client_id,
    status: "scheduled",
    objectives: ["Decide fast"],
    steps: [{ title: "The note", description: "Who is called?" }],
    finding_ids: [findings[0].id],
  });
  const held = await writtenExercise(owner, { id: client_id }, { minutes: 60 });
  const run = await owner.create(`/exercises/${held.id}/run`);
  await owner.send("POST", `/runs/${run.id}/events`, { type: "paper", held_on: "2020-03-02" });
  await owner.patch(path, { people: [{ name: LONG }] });
  await owner.patch(`${path}/questionnaire`, { answers: { mfa: { answer: "yes", note: "W".repeat(200) } } });
  const reports = [
    await owner.create(`${path}/estimates`, {}),
    await owner.create("/reports/threatcaptain", { external_id: LONG, client_id, gaps: [{ text: "No backups" }] }),
  ];
  await owner.send("POST", "/contact", { ...REQUEST, name: LONG, company: LONG, message: "W".repeat(200) });
  const issued = await issueFile(owner, { id: client_id }, "msel");
  await owner.send("POST", `${path}/scip/draft`, {});
  const action = await owner.create("/actions", { client_id, title: "W".repeat(300), owner: LONG, due: "2020-01-01" });
  return { project, findings, exercise, run, reports, issued, action };
}

/** Each signed-in screen's address, and then the buttons on it that open a dialog. */
export async function everyScreen(owner) {
  const { project, findings, exercise, run, reports, issued, action } = await awkwardRecords(owner);
  const client = `/ttx/clients/${project.client_id}`;
  const editor = `/dashboard/exercises/${exercise.id}`;
  const documents = `/ttx/project/${project.id}`;
  const reviewed = ["page", "row"].map((place) => findings.find(({ evidence }) => evidence[place]).id);
  return [
    ["/dashboard", "Start From Documents"],
    ["/dashboard/clients/new"],
    [`/dashboard/clients/${project.client_id}?tab=projects`],
    ["/dashboard/exercises", "Delete The Monday outage"],
    ["/dashboard/exercises?show=runs"],
    ["/dashboard/exercises/new"],
    [`/ttx/client/${project.client_id}/design`],
    [editor],
    [`${editor}?tab=scenario`, "Generate Scenario"],
    [`${editor}?tab=steps`],
    [`${editor}?tab=pack`, "Issue Several"],
    [`/dashboard/runs/${run.id}`],
    [`/dashboard/runs/${run.id}/report`],
    ["/dashboard/search?q=clinic"],
    ["/ttx/clients", `Delete Clinic ${LONG}`],
    [client],
    ...["profile", "questionnaire", "controls", "impact", "reports"].map((tab) => [`${client}?tab=${tab}`]),
    ...["insurance", "investments"].map((view) => [`${client}?tab=impact&impact=${view}`]),
    [`${client}?tab=findings`, "Add Finding"],
    [`${client}?tab=scip`, "Add Action"],
    [`${client}?tab=scip&action=${action.id}`],
    [`${client}/budget`],
    ["/dashboard/actions"],
    ["/dashboard/reports"],
    ...reports.map(({ id }) => [`/dashboard/reports/${id}`]),
    [`/dashboard/reports/issued/${issued.id}`],
    ["/ttx/projects", "Create Project"],
    [documents, "Upload Documents", "Set columns"],
    ...["findings", "plan"].map((tab) => [`${documents}?tab=${tab}`]),
    ...reviewed.map((id) => [`${documents}?tab=findings&finding=${id}`]),
    ["/dashboard/controls"],
    ["/dashboard/inbox", "Make Client"],
    ["/dashboard/settings"],
    ...["team", "keys", "audit", "sample"].map((tab) => [`/dashboard/settings?tab=${tab}`]),
    ["/dashboard/account", "Delete Account"],
  ];
}
