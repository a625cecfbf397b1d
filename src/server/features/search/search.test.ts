import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { batches, isPostgres } from "../../platform/database/lists.ts";
import { tidyIndex } from "../../platform/database/trigram-index.ts";
import { signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";

const groupsFor = async (who, q, more = {}) => (await who.get(`/search?${new URLSearchParams({ q, ...more })}`)).groups;
const namesFor = async (who, q, more?) =>
  (await groupsFor(who, q, more)).flatMap(({ items }) => items.map(({ name }) => name));

test("search finds each kind of record, with its client and its page, in one's own workspace only", async () => {
  const server = await testServer();
  const [owner, outsider] = [await signUp(server), await signUp(server)];
  const client = await owner.addClient({ name: "Harbour Dental" });
  const client_id = client.id;
  const project = await owner.create("/projects", { name: "Harbour review", client_id });
  const document = await owner.addDocument(project, "harbour risks.csv");
  const finding = await owner.create("/findings", {
    title: "Harbour Wi-Fi",
    project_id: project.id,
    risk_level: "high",
  });
  const exercise = await owner.create("/exercises", { title: "Harbour drill" });
  const action = await owner.create("/actions", { title: "Lock the harbour office", client_id });
  const dismissed = await owner.create("/findings", { title: "Harbour rumour", client_id });
  await owner.patch(`/findings/${dismissed.id}`, { state: "dismissed" });
  const dropped = await owner.create("/actions", { title: "Harbour fence", client_id });
  await owner.patch(`/actions/${dropped.id}`, { is_dismissed: true });

  const group = (kind, { id }, path, rest = {}) => ({
    kind,
    has_more: false,
    items: [{ id, path, client_id, client_name: "Harbour Dental", excerpt: null, ...rest }],
  });
  expect(await groupsFor(owner, "harbour")).toMatchObject([
    group("client", client, `/ttx/clients/${client_id}`),
    group("project", project, `/ttx/project/${project.id}`),
    group("document", document, `/ttx/project/${project.id}?file=${document.id}`),
    group("finding", finding, `/ttx/project/${project.id}?tab=findings&finding=${finding.id}`, { risk_level: "high" }),
    group("exercise", exercise, `/dashboard/exercises/${exercise.id}`, { client_id: null, client_name: null }),
    group("action", action, `/ttx/clients/${client_id}?tab=scip&action=${action.id}`),
  ]);
  expect(await groupsFor(outsider, "harbour")).toEqual([]);

  // A word may name the client, but the client's name alone does not list all that it has.
  expect(await namesFor(owner, "dental risks")).toEqual(["harbour risks.csv"]);
  expect(await namesFor(owner, "wi-fi dental")).toEqual(["Harbour Wi-Fi"]);
  expect(await namesFor(owner, "dental")).toEqual(["Harbour Dental"]);
  expect(await namesFor(owner, "dental drill")).toEqual([]);
});

test("search ignores how a word is spelled out, takes every sign literally, and ranks by the name", async () => {
  const owner = await signUp(await testServer());
  const client_id = (await owner.addClient({ name: "Client" })).id;
  const add = (title, description = "") => owner.create("/findings", { title, description, client_id });
  const spellings = {
    "Café Zürich": ["CAFE zurich", "cafe\u0301", "zürich café"],
    "Cre\u0300me": ["crème", "creme"],
    Großmarkt: ["grossmarkt", "GROẞMARKT"],
    "Strasse 5": ["straße"],
    "Søren Ærø": ["soren aero", "SØREN"],
    "Işık İzmir": ["isik izmir", "IŞIK"],
    Łódź: ["lodz"],
    ΚΟΣΜΟΣ: ["κοσ", "ΚΟΣ", "κόσμος"],
    "O’Neill – pay\u00adroll": ["o'neill - payroll"],
    "100% uptime": ["%", "0%"],
    svc_sql: ["_", "c_s"],
    "Stop! C:\\temp": ["!", "\\"],
    東京支店: ["京支", "京支店"],
    'Say "NEAR(a*)" ^😀😀': ['"near(a*)"', "“near", '"', "^😀😀"],
  };
  for (const title of Object.keys(spellings)) await add(title);
  for (const [title, queries] of Object.entries(spellings))
    for (const q of queries) expect(await namesFor(owner, q), q).toEqual([title]);
  for (const q of ["cafe lodz", "c_fe", "c%h", "\u0301", "' or 1=1 --"])
    expect(await namesFor(owner, q), q).toEqual([]);

  for (const title of [
    "Server backup",
    "Backup server Ω",
    "A backup of the server",
    "backup server z",
    "Backup Server é",
  ])
    await owner.create("/exercises", { title });
  const description = `${"Nothing is kept for long. ".repeat(9)}The báckup server\nis in the same room.`;
  await owner.create("/exercises", { title: "Archive", description });
  const ranked = [
    "Backup Server é",
    "backup server z",
    "Backup server Ω",
    "A backup of the server",
    "Server backup",
    "Archive",
  ];
  expect(await namesFor(owner, "backup server")).toEqual(ranked);
  expect(await groupsFor(owner, "backup server", { limit: 5 })).toMatchObject([{ has_more: true }]);
  expect(await groupsFor(owner, "backup server", { kind: "exercise", limit: 1, offset: 5 })).toMatchObject([
    {
      has_more: false,
      items: [{ name: "Archive", excerpt: "…kept for long. The báckup server is in the same room." }],
    },
  ]);
  expect(await groupsFor(owner, "backup", { kind: "client" })).toEqual([]);

  const manyWords = Array.from({ length: 100 }, (_, index) => String.fromCodePoint(0x4e00 + index)).join(" ");
  expect(await groupsFor(owner, manyWords)).toEqual([]);
  for (const query of ["", "?q=%20", `?q=${"a".repeat(501)}`])
    expect((await owner.send("GET", `/search${query}`)).body.error.fields).toHaveProperty("q");
});

test("findings come by title first and then from the newest, be their words rare or common, and follow every change", async () => {
  const server = await testServer();
  const { db } = server.platform;
  const owner = await signUp(server);
  const [dental, foods] = [
    await owner.addClient({ name: "Harbour Dental" }),
    await owner.addClient({ name: "Oak Foods" }),
  ];
  const add = (client, title, description = "") =>
    owner.create("/findings", { title, description, client_id: client.id });
  const filler = await add(foods, "Open port", "Backup ports too");
  const row = await db.selectFrom("findings").selectAll().where("id", "=", filler.id).executeTakeFirst();
  const copies = Array.from({ length: 2_100 }, () => ({ ...row, id: randomUUID(), hosts: "[]", edited_fields: "[]" }));
  for (const batch of batches(copies)) await db.insertInto("findings").values(batch).execute();
  await add(dental, "Old backup");
  const newer = await add(dental, "New backup");
  await add(dental, "Tapes", "The backup is on the shelf");

  expect(await namesFor(owner, "backup", { limit: 4 })).toEqual(["New backup", "Old backup", "Tapes", "Open port"]);
  expect(await namesFor(owner, "backup", { limit: 2, offset: 1 })).toEqual(["Old backup", "Tapes"]);
  expect(await namesFor(owner, "harbour backup")).toEqual(["New backup", "Old backup", "Tapes"]);
  expect(await namesFor(owner, "oak backup", { limit: 2 })).toEqual(["Open port", "Open port"]);
  expect(await namesFor(owner, "shelf backup")).toEqual(["Tapes"]);

  await owner.patch(`/findings/${newer.id}`, { title: "Zebra crossing" });
  expect(await namesFor(owner, "zebra")).toEqual(["Zebra crossing"]);
  expect(await namesFor(owner, "new backup")).toEqual([]);
  await owner.remove(`/clients/${dental.id}`);
  expect(await namesFor(owner, "zebra")).toEqual([]);

  if (isPostgres(db)) return;
  const holdsLetters = sql`select 1 from trigram_index_data where instr(block, cast('zeb' as blob))`;
  expect((await holdsLetters.execute(db)).rows).not.toEqual([]);
  await tidyIndex(db);
  expect((await holdsLetters.execute(db)).rows).toEqual([]);
});
