import { randomUUID } from "node:crypto";
import type { Context } from "hono";
import { AUDIT_EVENTS, type AuditEntry, type AuditEvent } from "../../model/audit.ts";
import { shorten, storable } from "../../model/text.ts";
import { searchText } from "./database/lists.ts";
import type { Db } from "./database/tables.ts";
import type { ApiEnv } from "./http/api.ts";
import { callerAddress } from "./http/caller-address.ts";

export interface Actor {
  /** Absent for someone who holds a link. */
  user?: { id: string; name: string; email: string };
  via: AuditEntry["via"];
  key?: { id: string; name: string };
  address?: string | null;
}

/** What an event was about. Its name is copied, so that the row still reads well once the record has gone. */
export interface Subject {
  id?: string;
  name?: string;
  detail?: string | null;
}

const LONGEST_TEXT = 500;
const kept = (text?: string | null) => (text ? shorten(storable(text), LONGEST_TEXT) : null);

let latest = 0;

/** Never the same twice, so that events of one millisecond keep their order. */
function nextInstant(): string {
  latest = Math.max(Date.now(), latest + 1);
  return new Date(latest).toISOString();
}

/** For a route behind `requireCaller`. */
export function actorOf(c: Context<ApiEnv>): Actor {
  const { user, script } = c.var.caller;
  return { user, via: script?.via ?? "session", key: script?.key, address: callerAddress(c) };
}

/** Given a transaction, the row exists only if that commits. */
export async function recordEvent(
  { db, workspaceId }: { db: Db; workspaceId: string },
  { user, via, key, address }: Actor,
  event: AuditEvent,
  about: Subject = {},
): Promise<void> {
  const [subject, detail] = [kept(about.name), kept(about.detail)];
  await db
    .insertInto("audit_events")
    .values({
      id: randomUUID(),
      workspace_id: workspaceId,
      at: nextInstant(),
      event,
      actor_id: user?.id ?? null,
      actor_name: user?.name ?? null,
      actor_email: user?.email ?? null,
      via,
      key_id: key?.id ?? null,
      key_name: key?.name ?? null,
      address: address || null,
      subject_id: about.id ?? null,
      subject,
      detail,
      search_text: searchText(subject, detail, AUDIT_EVENTS[event][1], user?.name, user?.email, key?.name, address),
    })
    .execute();
}

/** Goes into the log of each workspace that the user is in. `detail` says how, such as "Password". */
export async function recordAccountEvent(
  db: Db,
  actor: Actor & Required<Pick<Actor, "user">>,
  event: AuditEvent & `account.${string}`,
  detail?: string,
): Promise<void> {
  const memberships = await db
    .selectFrom("member")
    .select("organizationId")
    .where("userId", "=", actor.user.id)
    .execute();
  for (const { organizationId } of memberships)
    await recordEvent({ db, workspaceId: organizationId }, actor, event, { detail });
}
