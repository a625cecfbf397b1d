import { setImmediate } from "node:timers/promises";
import {
  AUDIT_EVENTS,
  AUDIT_KINDS,
  type AuditEntry,
  type AuditFilter,
  type AuditQuery,
  VIA_LABELS,
} from "../../../model/audit.ts";
import { keysOf } from "../../../model/keys.ts";
import { matches, pageOf } from "../../platform/database/lists.ts";
import type { Scope } from "../../platform/http/api.ts";
import { type SheetColumn, spreadsheetOf } from "../../platform/spreadsheet.ts";

const BATCH = 1_000;

const eventsOf = (kind: AuditFilter["kind"]) => keysOf(AUDIT_EVENTS).filter((event) => AUDIT_EVENTS[event][0] === kind);

function entriesOf({ db, workspaceId }: Scope, { q, kind, actor_id, since, before }: AuditFilter) {
  return db
    .selectFrom("audit_events")
    .select(["id", "at", "event", "actor_id", "actor_name", "actor_email", "via", "address"])
    .select(["subject_id", "subject", "detail", "key_id", "key_name"])
    .where((eb) => eb.and({ workspace_id: workspaceId, actor_id }))
    .$if(kind !== undefined, (query) => query.where("event", "in", eventsOf(kind)))
    .$if(since !== undefined, (query) => query.where("at", ">=", since ?? ""))
    .$if(before !== undefined, (query) => query.where("at", "<", before ?? ""))
    .where(matches(q, "audit_events.search_text"));
}

export function listEntries(scope: Scope, { sort, limit, offset, ...filter }: AuditQuery) {
  const direction = sort === "at" ? "asc" : "desc";
  return pageOf(entriesOf(scope, filter).orderBy("at", direction).orderBy("id", direction), { limit, offset });
}

/** Everyone who appears in the log, former members too, each by their latest name. */
export async function listActors({ db, workspaceId }: Scope) {
  const names = await db
    .selectFrom("audit_events")
    .select(["actor_id as id", "actor_name as name", "actor_email as email"])
    .where("workspace_id", "=", workspaceId)
    .where("actor_id", "is not", null)
    .groupBy(["actor_id", "actor_name", "actor_email"])
    .orderBy((eb) => eb.fn.max("at"))
    .$castTo<{ id: string; name: string; email: string }>()
    .execute();
  const latest = new Map(names.map((actor) => [actor.id, actor]));
  return [...latest.values()].sort((a, b) => a.name.localeCompare(b.name, "en"));
}

type Row = AuditEntry & { event: keyof typeof AUDIT_EVENTS };

// Scripts read these headers: add columns at the end, and rename none.
const COLUMNS: SheetColumn<Row>[] = [
  { header: "Time (UTC)", width: 24, value: (each) => each.at },
  { header: "Kind", width: 20, value: (each) => AUDIT_KINDS[AUDIT_EVENTS[each.event][0]] },
  { header: "What happened", width: 32, value: (each) => AUDIT_EVENTS[each.event][1] },
  { header: "About", width: 50, value: (each) => each.subject },
  { header: "Detail", width: 40, value: (each) => each.detail },
  { header: "Name", width: 24, value: (each) => each.actor_name },
  { header: "Email", width: 30, value: (each) => each.actor_email },
  { header: "Through", width: 14, value: (each) => VIA_LABELS[each.via] },
  { header: "Network address", width: 20, value: (each) => each.address },
  { header: "Event", width: 28, value: (each) => each.event },
  { header: "Record ID", width: 38, value: (each) => each.subject_id },
  { header: "API key", width: 24, value: (each) => each.key_name },
];

/** Newest first. Each batch starts where the last ended, so rows that arrive meanwhile shift nothing. */
export function exportEntries(scope: Scope, filter: AuditFilter) {
  async function* rows(): AsyncGenerator<Row[]> {
    const newestFirst = entriesOf(scope, filter).orderBy("at", "desc").orderBy("id", "desc").limit(BATCH);
    let batch = await newestFirst.execute();
    for (let last = batch.at(-1); last; last = batch.at(-1)) {
      yield batch;
      await setImmediate();
      const { at, id } = last;
      batch = await newestFirst.where((eb) => eb(eb.refTuple("at", "id"), "<", eb.tuple(at, id))).execute();
    }
  }
  return spreadsheetOf("csv", "Audit log", COLUMNS, rows());
}
