import { parse as parseDisposition } from "content-disposition";
import type { Context } from "hono";
import { matchedRoutes } from "hono/route";
import { actorOf, recordEvent, type Subject } from "../../platform/audit.ts";
import { fromNow } from "../../platform/database/values.ts";
import type { ApiEnv, Guard } from "../../platform/http/api.ts";
import { callerAddress } from "../../platform/http/caller-address.ts";
import { AUDITED_LINK_ROUTES, AUDITED_ROUTES } from "./audited-routes.ts";
import { forRecipient, linkedSubjectOf, subjectOf } from "./subjects.ts";

/** Anyone may hold a link, and must not be able to bury the log by reloading it. */
const REPEAT_MS = 10 * 60_000;

/** The entry for the route that will answer, and that route's parameters. */
function entryFor<Entry>(c: Context<ApiEnv>, entries: Record<string, Entry>) {
  const path = matchedRoutes(c).find(({ method }) => method !== "ALL")?.path ?? "";
  const entry = entries[`${c.req.method} ${path.replace("/api/v1", "")}`];
  if (!entry) return undefined;
  const given = c.req.path.split("/");
  const params = path.split("/").flatMap((part, place) => (part[0] === ":" ? [[part.slice(1), given[place]]] : []));
  return { entry, values: { ...c.req.query(), ...Object.fromEntries(params) } };
}

function withFile(c: Context<ApiEnv>, subject: Subject): Subject {
  const disposition = c.res.headers.get("Content-Disposition");
  const filename = disposition && parseDisposition(disposition).parameters.filename;
  const isNamed = filename && subject.name?.startsWith(filename);
  return { ...subject, detail: [subject.detail, !isNamed && filename].filter(Boolean).join(": ") };
}

/** The row is written before the answer goes, so no file leaves unrecorded. */
export const auditMembers: Guard = async (c, next) => {
  const found = entryFor(c, AUDITED_ROUTES);
  if (!found) return next();
  const [event, naming] = found.entry;
  // Beforehand, or a deleted record would have no name.
  const subject = naming ? await subjectOf(c.var.scope, naming, found.values) : {};
  await next();
  if (!c.res.ok) return;
  if (event === "share-link.created") subject.detail = forRecipient((await c.res.clone().json()).recipient);
  if (event === "client.imported") {
    const { id, name } = await c.res.clone().json();
    Object.assign(subject, { id, name, detail: c.res.status === 200 ? "In place of the one that was here" : null });
  }
  await recordEvent(c.var.scope, actorOf(c), event, withFile(c, subject));
};

export const auditLinkHolders: Guard = async (c, next) => {
  const found = entryFor(c, AUDITED_LINK_ROUTES);
  await next();
  if (!found || !c.res.ok) return;
  const [event, kind] = found.entry;
  const { place, subject } = await linkedSubjectOf(c.var.platform.db, kind, c.req.header("Authorization"));
  const [about, address] = [withFile(c, subject), callerAddress(c)];
  const recent = await place.db
    .selectFrom("audit_events")
    .select("detail")
    .where((eb) => eb.and({ workspace_id: place.workspaceId, event, via: "link", address, subject_id: about.id }))
    .where("at", ">", fromNow(-REPEAT_MS))
    .execute();
  if (!recent.some(({ detail }) => (detail ?? "") === about.detail))
    await recordEvent(place, { via: "link", address }, event, about);
};
