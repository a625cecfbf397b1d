import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { extract, pack } from "tar-stream";

// These follow docs/backup.md and share no code with the product, so they also hold it to the format.

export async function entriesIn(bytes) {
  const [tar, entries] = [extract(), {}];
  tar.end(gunzipSync(bytes));
  for await (const entry of tar) entries[entry.header.name] = await buffer(entry);
  return entries;
}

/** With checksums that fit, unless the entries bring their own. */
export async function archiveOf({ SHA256SUMS, ...entries }) {
  const tar = pack();
  const sumOf = ([name, content]) => `${createHash("sha256").update(content).digest("hex")}  ${name}\n`;
  const sums = SHA256SUMS ?? Object.entries(entries).map(sumOf).join("");
  for (const [name, content] of Object.entries({ ...entries, SHA256SUMS: sums })) tar.entry({ name }, content);
  tar.finalize();
  return gzipSync(await buffer(tar), { level: 1 });
}

const partOf = (table) => `records/${table}/000001.jsonl`;

export const rowsIn = (entries, table) =>
  String(entries[partOf(table)])
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const tableOf = (table, rows) => ({ [partOf(table)]: rows.map((row) => `${JSON.stringify(row)}\n`).join("") });

/** The archive as someone might edit it, with its checksums made again. */
export const edited = (entries, changes) => archiveOf({ ...entries, ...changes, SHA256SUMS: undefined });

export const manifestWith = (entries, changes) => ({
  "muster.json": JSON.stringify({ ...JSON.parse(entries["muster.json"]), ...changes }),
});
