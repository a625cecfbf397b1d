import type { Engagement } from "../../../engines/reports/engagement.ts";
import { dayIn, daysAfter } from "../../../model/calendar.ts";
import { instantOf } from "../../../model/time-zone.ts";
import { readConfig } from "../../platform/config.ts";
import { untyped } from "../../platform/database/rows.ts";
import { now } from "../../platform/database/values.ts";
import type { Scope } from "../../platform/http/api.ts";
import { openPlatform, type Platform } from "../../platform/platform.ts";
import { listControls, setControlCost } from "../controls/queries.ts";
import { houseStyleOf } from "../deliverables/house-style.ts";
import { roomsOf } from "../runs/rooms.ts";
import { travellingTables } from "../transfer/records.ts";

/**
 * An empty Muster in a temporary folder, in which the sample is made by the same code as any engagement.
 * It has no mail server and no language model, and nobody sees it, so work that stops halfway leaves nothing.
 */
export interface Workshop {
  platform: Platform;
  scope: Scope;
  houseStyle: Pick<Engagement, "letterhead" | "marking" | "texts">;
  /** Does the work, and dates all that it stored to that instant of the past. */
  at<Result>(instant: string, work: () => Promise<Result>): Promise<Result>;
}

export const SAMPLE_ZONE = "America/Chicago";

/** So many days from today, at that time in the clients' zone. A weekend gives way to the Friday before. */
export function workday(days: number, clock = "10:00"): string {
  const day = daysAfter(dayIn(new Date(), SAMPLE_ZONE), days);
  const pastFriday = (new Date(day).getUTCDay() + 2) % 7;
  return instantOf(`${daysAfter(day, pastFriday <= 2 ? -pastFriday : 0)}T${clock}`, SAMPLE_ZONE) ?? now();
}

export function withWorkshop(outer: Platform, real: Scope, use: (workshop: Workshop) => Promise<void>): Promise<void> {
  return outer.storage.withIncomingFolder(async (folder) => {
    const own = await openPlatform(readConfig({ DATA_DIR: folder, LOG_LEVEL: outer.config.logLevel }), () => {});
    const platform = { ...own, readers: outer.readers, renderers: outer.renderers, stopping: outer.stopping };
    try {
      await platform.storage.clearIncoming();
      const [scope, opened] = [{ ...real, db: own.db }, now()];
      await copyFirm(real, scope);
      async function at<Result>(instant: string, work: () => Promise<Result>): Promise<Result> {
        const result = await work();
        await backdate(scope, opened, instant);
        return result;
      }
      await use({ platform, scope, at, houseStyle: await houseStyleOf(outer, real, null) });
    } finally {
      await roomsOf(platform).close();
      await own.close();
    }
  });
}

/** Under the same ids, so that the records fit the real workspace as they are. */
async function copyFirm(real: Scope, scope: Scope): Promise<void> {
  for (const [table, id] of Object.entries({ user: real.userId, organization: real.workspaceId })) {
    const row = await untyped(real.db).selectFrom(table).selectAll().where("id", "=", id).executeTakeFirstOrThrow();
    await untyped(scope.db).insertInto(table).values(row).execute();
  }
  for (const { id, cost, cost_edited } of await listControls(real))
    if (cost_edited) await setControlCost(scope, id, cost);
}

async function backdate({ db }: Scope, since: string, instant: string): Promise<void> {
  const tables = await travellingTables();
  await db.transaction().execute(async (trx) => {
    for (const { name, columns } of tables)
      for (const column of columns.filter((each) => /_at$|^upload_date$/.test(each)))
        await untyped(trx).updateTable(name).set(column, instant).where(column, ">=", since).execute();
  });
}
