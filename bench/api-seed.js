import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import { connect, createLog, readConfig, searchText } from "../dist/bench-parts.js";
import { signedIn } from "./caller.js";
import { scannerCsv } from "./inputs.js";
import { MUSTER, withServer } from "./measure.js";

const TABLES = ["clients", "projects", "documents", "findings", "exercises", "runs", "actions", "reports"];
const IDS = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
const DAY_MS = 24 * 60 * 60_000;

/** One client with 100 findings, five two-hour exercises, a run, an estimate and a plan, all made by the product. @param {string} url */
async function makeFirstClient(url) {
  const { call, upload } = await signedIn(url);
  const {
    controls: _,
    open_findings: __,
    ...profile
  } = JSON.parse(readFileSync(new URL("../examples/profile.json", import.meta.url), "utf8"));
  const contact = { contact_name: "Bench", contact_email: "bench@example.com", contact_phone: "555 0100" };
  const { id: client_id } = await call("/clients", { ...profile, ...contact });
  const project = await call("/projects", { name: "Annual review", client_id });
  const { id } = await upload(project.id, "scan.csv", new Blob([scannerCsv(100)]));
  await call(`/documents/${id}/analyze`, {});
  while ((await call(`/documents/${id}`)).analysis_status === "processing") await setTimeout(50);
  for (const [seed, status] of ["completed", "completed", "completed", "scheduled", "draft"].entries()) {
    const scheduled_for = new Date(Date.now() + (seed - 2.5) * 200 * DAY_MS).toISOString();
    const exercise = await call("/exercises", { title: `Drill ${seed}`, client_id, status, scheduled_for });
    await call(`/exercises/${exercise.id}/generate`, { threat: "ransomware", minutes: 120, seed });
    if (seed !== 2) continue;
    const run = await call(`/exercises/${exercise.id}/run`, {});
    await call(`/runs/${run.id}/events`, {
      type: "paper",
      held_on: new Date().toISOString().slice(0, 10),
      minutes: 120,
    });
  }
  await call(`/clients/${client_id}/estimates`, {});
  await call(`/clients/${client_id}/scip/draft`, {});
}

/** Fills an empty database with this many clients, by copying the first. @param {Record<string, string>} settings @param {number} clients */
export async function seed(settings, clients) {
  await withServer([MUSTER, "serve"], makeFirstClient, settings);
  const config = readConfig(settings);
  const { raw: db } = await connect(config, createLog(config));
  const originals = await Promise.all(TABLES.map((table) => db.selectFrom(table).selectAll().execute()));
  const [ownIds, text] = [originals.flat().map(({ id }) => id), JSON.stringify(originals)];

  for (let number = 1; number < clients; number++) {
    const newIds = new Map(ownIds.map((id) => [id, randomUUID()]));
    const copies = JSON.parse(text.replace(IDS, (id) => newIds.get(id) ?? id));
    await db.transaction().execute(async (trx) => {
      for (const [index, table] of TABLES.entries())
        await trx
          .insertInto(table)
          .values(copies[index].map((row) => varied(row, table, number)))
          .execute();
    });
  }
  // PostgreSQL would do this by itself within a minute.
  if (config.databaseUrl) await sql`vacuum analyze`.execute(db);
  await db.destroy();
}

/** SQLite's JSON comes as text. @param {string | object} value */
const parsed = (value) => (typeof value === "string" ? JSON.parse(value) : value);

/** An older client, with names of its own. @param {Record<string, any>} row @param {string} table @param {number} number */
function varied(row, table, number) {
  const name = ["name", "title", "filename"].find((column) => column in row) ?? "";
  const mark = `Site${number}x`;
  row[name] = `${mark} ${row[name]}`;
  row.search_text = `${searchText(mark)} ${row.search_text}`;
  for (const column of ["created_at", "scheduled_for"])
    if (row[column]) row[column] = new Date(Date.parse(row[column]) - (number * DAY_MS) / 24).toISOString();
  // Tests and renewals fall all through the year, so that a quarter of them are near.
  const earlier = new Date(Date.now() - (number % 365) * DAY_MS).toISOString();
  for (const column of ["completed_at", "held_at", "finished_at"]) if (row[column]) row[column] = earlier;
  if (row.insurance) row.insurance = { ...parsed(row.insurance), renewal_date: earlier.slice(0, 10) };
  if (table === "documents") row.file_path += number;
  for (const [column, value] of Object.entries(row))
    if (value && typeof value === "object") row[column] = JSON.stringify(value);
  return row;
}
