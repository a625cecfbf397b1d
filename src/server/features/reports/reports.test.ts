import { expect, test } from "vitest";
import { estimateLoss } from "../../../engines/loss/estimate.ts";
import { example, fileForm, signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";

async function firm() {
  const server = await testServer();
  const owner = await signUp(server);
  const client = await owner.addClient();
  const send = (fields) =>
    owner.send("POST", "/reports/threatcaptain", { external_id: "TC-1", client_id: client.id, ...fields });
  return { server, owner, client, send, findings: async () => (await owner.get("/findings?sort=title")).items };
}

test("an estimate needs only industry and size, and follows the client's answers and the workspace's prices", async () => {
  const { owner, client } = await firm();
  const path = `/clients/${client.id}`;
  const before = await owner.get(`${path}/estimate`);
  const price = { low: 777, high: 777 };

  await owner.patch(`${path}/questionnaire`, { answers: { mfa: { answer: "no" } } });
  await owner.patch("/controls/mfa", { cost: { Small: price, "Mid-size": price, Enterprise: price } });
  const after = await owner.get(`${path}/estimate`);

  expect(after).toEqual(estimateLoss(await owner.get(`${path}/loss-profile`)));
  expect(after.expected_annual_loss).toBeGreaterThan(before.expected_annual_loss);
  expect(after.investments).toContainEqual(expect.objectContaining({ control: "mfa", advice: "add", cost: 780 }));
});

test("a saved estimate never changes", async () => {
  const { owner, client } = await firm();
  const saved = await owner.create(`/clients/${client.id}/estimates`, {});

  await owner.patch(`/clients/${client.id}`, { revenue: 90e6, assumptions: { "ransomware.days": 30 } });

  expect(saved.breach_cost).toBe(saved.content.per_incident.mean);
  expect(await owner.get(`/reports/${saved.id}`)).toEqual(saved);
  expect((await owner.get(`/clients/${client.id}/estimate`)).per_incident.mean).toBeGreaterThan(saved.breach_cost);
});

test("reading a report stores nothing, and saving it makes findings of its gaps", async () => {
  const { server, owner, send, findings } = await firm();
  const form = fileForm(example("threatcaptain-report.csv"), "report.csv");

  const { body: reading } = await owner.send("POST", "/reports/threatcaptain/read", form);
  expect([(await owner.get("/reports")).total, server.storedFiles()]).toEqual([0, []]);
  const { status, body: report } = await send({ ...reading, external_id: "TC-1" });

  expect([status, report]).toMatchObject([
    201,
    { breach_cost: 412_000, probability: 0.18, finding_count: reading.gaps.length },
  ]);
  expect(await findings()).toContainEqual(
    expect.objectContaining({
      control: "mfa",
      mitigation: "Require a second factor for every mailbox.",
      report_id: report.id,
      evidence: expect.objectContaining({ source: report.title }),
    }),
  );
});

test("the same ID updates the report, and its findings keep their ids and the consultant's work", async () => {
  const { owner, send, findings } = await firm();
  const gaps = (...texts) => texts.map((text) => ({ text }));
  const first = await send({ breach_cost: 100, gaps: gaps("A: no backups", "B: no MFA", "C: no plan") });
  const [kept, , edited] = await findings();
  await owner.patch(`/findings/${edited.id}`, { risk_level: "critical" });

  const again = await send({ external_id: " tc-1 ", breach_cost: 200, gaps: gaps("A: no backups") });

  expect([again.status, again.body]).toMatchObject([200, { id: first.body.id, external_id: "TC-1", breach_cost: 200 }]);
  expect((await findings()).map(({ id }) => id)).toEqual([kept.id, edited.id]);
});

test("a report's findings go with it to another client, and away when it is deleted", async () => {
  const { owner, send, findings } = await firm();
  const other = await owner.addClient({ name: "Harbor Tools" });
  await send({ gaps: [{ text: "No backups" }] });

  const { body: report } = await send({ client_id: other.id, gaps: [{ text: "No backups" }] });
  expect(await findings()).toMatchObject([{ client_id: other.id }]);
  await owner.remove(`/reports/${report.id}`);
  expect(await findings()).toEqual([]);
});

test("an unreadable or impossible report imports nothing", async () => {
  const { owner, send } = await firm();
  const unreadable = await owner.send("POST", "/reports/threatcaptain/read", fileForm("{ not json", "report.json"));
  const fieldsOf = async (fields) => (await send(fields)).body.error.fields;

  expect(unreadable.body.error.code).toBe("unreadable_file");
  expect(await fieldsOf({ external_id: " ", breach_cost: 1 })).toEqual({
    external_id: "Please enter a valid ThreatCaptain report ID.",
  });
  expect(await fieldsOf({ probability: 23 })).toHaveProperty("probability");
  expect(await fieldsOf({ risk_score: 80, risk_scale: 10 })).toHaveProperty("risk_score");
  expect(await fieldsOf({})).toHaveProperty("breach_cost");
  expect((await owner.get("/reports")).total).toBe(0);
});

test("the average breach cost takes each client's latest report in dollars", async () => {
  const { owner, send } = await firm();
  const other = await owner.addClient({ name: "Harbor Tools" });
  expect(await owner.get("/reports/summary")).toMatchObject({ average_breach_cost: null, clients: 0 });

  await send({ external_id: "old", breach_cost: 9e9 });
  await send({ external_id: "new", breach_cost: 300_000 });
  await send({ external_id: "old", breach_cost: 9e9 });
  await send({ external_id: "euros", breach_cost: 1, currency: "EUR" });
  await send({ external_id: "other", breach_cost: 100_000, client_id: other.id });
  expect(await owner.get("/reports/summary")).toMatchObject({ average_breach_cost: 200_000, clients: 2 });

  await owner.remove(`/clients/${other.id}`);
  expect(await owner.get("/reports/summary")).toMatchObject({ average_breach_cost: 300_000, clients: 1 });
});
