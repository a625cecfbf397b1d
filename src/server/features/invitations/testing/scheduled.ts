import { expect, onTestFinished } from "vitest";
import { signUp } from "../../../testing/account.ts";
import { mailServer } from "../../../testing/mail-server.ts";
import { testServer } from "../../../testing/server.ts";

export const FINANCE = { name: "Finance lead", email: "finance@larkfield.example" };
export const MANAGER = { name: "Practice manager", email: "manager@larkfield.example" };
export const PATIENT = { timeout: 30_000 };
export const stepOf = (duration) => ({
  title: "The ransom note",
  description: "Files are locked.",
  type: "discussion",
  duration,
});

/** Each property's value by its name, and the unfolded lines. */
function readCalendar(content) {
  const lines = Buffer.from(content)
    .toString()
    .replace(/\r?\n /g, "")
    .trimEnd()
    .split(/\r?\n/);
  const properties = lines.map((line) => /^([A-Z-]+)(?:"[^"]*"|[^:"])*:(.*)$/.exec(line).slice(1));
  return { ...Object.fromEntries(properties), lines };
}

export function calendarIn({ attachments }) {
  const part = attachments.find(({ mimeType }) => mimeType === "text/calendar");
  const calendar = readCalendar(part.content);
  expect(part.method).toBe(calendar.METHOD);
  return calendar;
}

export async function runningMailServer() {
  const mail = await mailServer();
  onTestFinished(mail.stop);
  return mail;
}

export async function addExercise(owner, fields = {}) {
  const exercise = await owner.create("/exercises", {
    title: "Ransomware at the front desk",
    description: "Ransomware",
    scenario: "A ransom is demanded.",
    status: "scheduled",
    scheduled_for: "2099-03-02T09:00:00-06:00",
    time_zone: "America/Chicago",
    location: "Boardroom",
    steps: [stepOf(45), stepOf(30)],
    participants: [FINANCE, MANAGER, "Counsel"],
    ...fields,
  });
  const path = `/exercises/${exercise.id}`;
  return {
    exercise,
    path,
    change: (changes) => owner.patch(path, changes),
    invite: () => owner.send("POST", `${path}/invitations`),
    states: async () => (await owner.get(`${path}/invitations`)).items.map(({ mail }) => mail),
    download: async () => readCalendar((await owner.send("GET", `${path}/invitation.ics`)).bytes),
  };
}

/** A client's exercise on a server that can mail. */
export async function scheduled(fields = {}) {
  const mail = await runningMailServer();
  const server = await testServer({ SMTP_URL: mail.url });
  const owner = await signUp(server);
  const client = await owner.addClient();
  const rowsOf = (table) => server.platform.db.selectFrom(table).selectAll().execute();

  /** The mails since the last call, by recipient, once no job is left. */
  async function delivered() {
    // Spares the wait for the queue's next poll.
    server.platform.events.publish("jobs-added", { kinds: ["mail-invitation"] });
    await expect.poll(() => rowsOf("jobs"), PATIENT).toEqual([]);
    return mail.received
      .splice(0)
      .map((each) => ({ ...each, ...calendarIn(each), recipient: each.recipients.join() }))
      .sort((one, other) => one.recipient.localeCompare(other.recipient));
  }

  const added = await addExercise(owner, { client_id: client.id, ...fields });
  return { mail, server, owner, client, rowsOf, delivered, ...added };
}

/** The same, with both invitations delivered. */
export async function invited() {
  const setting = await scheduled();
  await setting.invite();
  expect(await setting.delivered()).toHaveLength(2);
  return setting;
}
