import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { shorten } from "../../../model/text.ts";
import type { Database } from "../database/connect.ts";
import { migrate } from "../database/migrate.ts";
import { insertRows, type Row, untyped } from "../database/rows.ts";
import { tablesIn } from "../database/schema.ts";
import { withScratch } from "../database/scratch.ts";
import { codeOf, messageOf } from "../errors.ts";
import { damaged, rowIn } from "./format.ts";
import type { Unpacked } from "./unpack.ts";

/**
 * Lends the archive's records as a database of today's shape. They are loaded into the tables that they came from,
 * where every constraint checks them, and then go through the same migrations as a server's own.
 */
export function withRecords<Result>(
  archive: Unpacked,
  use: (records: Database) => Promise<Result>,
  onRow = () => {},
): Promise<Result> {
  return withScratch(join(archive.folder, "records.db"), archive.manifest.migrations, async (scratch) => {
    await load(archive, scratch, onRow).catch((error) => {
      const isDiskFault = error.syscall || /^SQLITE_(FULL|IOERR)/.test(codeOf(error.cause ?? error) ?? "");
      throw isDiskFault || error.status ? error : damaged(shorten(messageOf(error), 200));
    });
    await migrate(scratch);
    return use(scratch);
  });
}

async function load({ entries }: Unpacked, scratch: Database, onRow: () => void): Promise<void> {
  const tables = await tablesIn(untyped(scratch.raw));
  const parts = [...entries].flatMap(([name, { path }]) => {
    const [folder, table] = name.split("/");
    return folder === "records" ? { table, path } : [];
  });
  const stray = parts.find(({ table }) => !tables.some(({ name }) => name === table));
  if (stray) throw new Error(`there is no table ${stray.table}`);

  async function* rowsOfTable(name: string): AsyncGenerator<Row> {
    for (const { path } of parts.filter(({ table }) => table === name)) {
      for (const [line] of (await readFile(path, "utf8")).matchAll(/[^\n]+/g)) {
        onRow();
        yield rowIn(line);
      }
    }
  }

  await scratch.raw.transaction().execute(async (trx) => {
    // Migrations put a first row in some.
    for (const { name } of tables.toReversed())
      if (parts.some(({ table }) => table === name)) await untyped(trx).deleteFrom(name).execute();
    await insertRows(untyped(trx), tables, ({ name }) => rowsOfTable(name));
  });
}
