import { randomUUID } from "node:crypto";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { exercise } from "../../../model/exercise.ts";
import { freshSettings } from "../../testing/server.ts";
import { readConfig } from "../config.ts";
import { createLog } from "../log.ts";
import { connect } from "./connect.ts";
import { migrate } from "./migrate.ts";
import { MIGRATIONS } from "./migrations/index.ts";

const statements =
  (...texts) =>
  async (db) => {
    for (const text of texts) await sql.raw(text).execute(db);
  };
const FIRST = {
  "0001": statements(
    "create table parents (id integer primary key)",
    "create table children (parent_id integer references parents (id) on delete cascade)",
    "insert into parents values (1)",
    "insert into children values (1)",
  ),
};

async function migrated(migrations = FIRST) {
  const config = readConfig({ LOG_LEVEL: "silent", ...(await freshSettings()) });
  const database = await connect(config, createLog(config));
  onTestFinished(() => database.raw.destroy());
  await migrate(database, migrations);
  return {
    database,
    config,
    rowsOf: async (table) => (await sql.raw(`select * from ${table}`).execute(database.db)).rows,
  };
}

test("a migration that fails halfway leaves no trace, and can be run again", async () => {
  const { database, rowsOf } = await migrated();
  const steps = ["create table extras (id integer)", "delete from children"];

  await expect(migrate(database, { ...FIRST, "0002": statements(...steps, "not sql") })).rejects.toThrow(
    "0002 failed and was undone",
  );
  expect(await rowsOf("children")).toHaveLength(1);

  await migrate(database, { ...FIRST, "0002": statements(...steps) });
  expect(await rowsOf("children")).toHaveLength(0);
});

test("a migration that leaves a record pointing to nothing is undone", async () => {
  const { database, rowsOf } = await migrated();
  await expect(migrate(database, { ...FIRST, "0002": statements("insert into children values (9)") })).rejects.toThrow(
    "undone",
  );
  expect(await rowsOf("children")).toEqual([{ parent_id: 1 }]);
});

test("data from a newer version is refused", async () => {
  const { database } = await migrated();
  await expect(migrate(database, {})).rejects.toThrow("written by a newer Muster");
});

test.skipIf(process.env.TEST_ON_POSTGRES)(
  "SQLite is copied first, and rebuilding a table keeps its children",
  async () => {
    const { database, config, rowsOf } = await migrated();
    const rebuild = statements(
      "create table next (id integer primary key, name text)",
      "insert into next select id, 'new' from parents",
      "drop table parents",
      "alter table next rename to parents",
    );

    await migrate(database, { ...FIRST, "0002": rebuild });

    const copy = new Sqlite(join(config.dataDir, "before-upgrade", "0002.db"));
    expect(copy.prepare("select * from parents").all()).toEqual([{ id: 1 }]);
    copy.close();
    expect(await rowsOf("children")).toHaveLength(1);
    await sql`delete from parents`.execute(database.db);
    expect(await rowsOf("children")).toHaveLength(0);
  },
);

test("the oldest workspace of earlier data becomes the firm's, without its owner's address as the site's name", async () => {
  const { database, rowsOf } = await migrated(Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 4)));
  const workspaces = [2027, 2026].map((year) => ({
    id: randomUUID(),
    slug: `${year}`,
    name: "a’s workspace",
    createdAt: `${year}-01-01T00:00:00.000Z`,
  }));
  await database.db.insertInto("organization").values(workspaces).execute();

  await migrate(database);

  expect(await rowsOf("site")).toEqual([{ workspace_id: workspaces[1].id, settings: {}, vacated_at: null }]);
  expect(await rowsOf("organization order by slug")).toMatchObject([{ name: "Muster" }, { name: "a’s workspace" }]);
});

test("a client from before discovery gains an empty profile", async () => {
  const { database, rowsOf } = await migrated(Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 5)));
  const [id, at] = [randomUUID(), "2026-01-01T00:00:00.000Z"];
  const client = { id, name: "Clinic", industry: "Healthcare", size: "Small", status: "new", created_at: at };
  await database.db.insertInto("organization").values({ id, slug: "a", name: "Firm", createdAt: at }).execute();
  await database.db
    .insertInto("clients")
    .values({ ...client, workspace_id: id, search_text: "clinic", updated_at: at })
    .execute();

  await migrate(database);

  expect(await rowsOf("clients")).toMatchObject([
    { ...client, revenue: null, people: [], insurance: null, assumptions: {} },
  ]);
});

test("the steps and participants of an earlier exercise gain every new field", async () => {
  const { database, rowsOf } = await migrated(Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 6)));
  const [id, at] = [randomUUID(), "2026-01-01T00:00:00.000Z"];
  const options = [{ id, label: "Pay", next_step_id: null }];
  const steps = [
    {
      id,
      order: 1,
      title: "A",
      description: "B",
      type: "decision",
      duration: 5,
      completed: false,
      next_step_id: null,
      options,
    },
  ];
  const participants = [{ id, name: "Owner", role: "", email: null }];
  await database.db.insertInto("organization").values({ id, slug: "a", name: "Firm", createdAt: at }).execute();
  await database.db
    .insertInto("exercises")
    .values({
      ...{ id, workspace_id: id, title: "Drill", description: "", status: "draft", type: "custom", scenario: "" },
      ...{ objectives: "[]", findings: "[]", steps: JSON.stringify(steps), participants: JSON.stringify(participants) },
      ...{ facilitator_notes: "", version: 1, search_text: "drill", created_at: at, updated_at: at },
    })
    .execute();

  await migrate(database);

  expect(await rowsOf("exercises")).toEqual([
    expect.objectContaining(exercise.pick({ steps: true, participants: true }).parse({ steps, participants })),
  ]);
  expect(await rowsOf("exercises")).toMatchObject([{ step_count: 1, minutes: steps[0].duration, finding_count: 0 }]);
});
