import { expect, test } from "vitest";
import { dayIn, daysAfter } from "../../../model/calendar.ts";
import { signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";

const today = dayIn(new Date());

test("the dashboard counts everything, and lists only the first few", async () => {
  const owner = await signUp(await testServer());
  const clients = [];
  for (let days = 7; days > 0; days--) {
    const insurance = { limit: 500_000, renewal_date: daysAfter(today, days) };
    const client = await owner.addClient({ name: `Renews in ${days}`, insurance });
    const scheduled_for = `${daysAfter(today, days + 1)}T12:00:00Z`;
    await owner.create("/exercises", {
      title: `Drill ${days}`,
      client_id: client.id,
      status: "scheduled",
      scheduled_for,
    });
    clients.push(client);
  }
  const client_id = clients[0].id;
  await owner.create("/exercises", { title: "Draft" });
  await owner.create("/actions", { client_id, title: "Late", due: daysAfter(today, -1) });
  await owner.create("/actions", { client_id, title: "Not yet", due: today });
  await owner.create("/actions", { client_id, title: "Done", due: daysAfter(today, -1), status: "done" });
  await owner.create("/reports/threatcaptain", { external_id: "a", client_id, breach_cost: 250_000 });
  for (const { id } of clients)
    await owner.patch(`/clients/${id}`, { status: id === client_id ? "in-progress" : "completed" });

  const dashboard = await owner.get("/dashboard");

  expect(dashboard).toMatchObject({
    ...{ clients: { total: 7 }, clients_in_progress: 1, exercise_count: 8, open_actions: 2, overdue_actions: 1 },
    ...{ scheduled: { total: 7 }, reminders: { total: 7 }, breach_cost: { average_breach_cost: 250_000 } },
  });
  expect(dashboard.clients.items).toHaveLength(5);
  expect(dashboard.scheduled.items.map(({ title }) => title)).toEqual([1, 2, 3, 4, 5].map((days) => `Drill ${days}`));
  expect(dashboard.reminders.items.map(({ days_left }) => days_left)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(await owner.get("/reminders?offset=6")).toMatchObject({ total: 7, items: [{ client_id, days_left: 7 }] });
});
