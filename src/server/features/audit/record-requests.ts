import { parse as parseDisposition } from "content-disposition";
import type { Context } from "hono";
import { matchedRoutes } from "hono/route";
import { actorOf, recordEvent, type Subject } from "../../platform/audit.ts";
import { fromNow } from "../../platform/database/values.ts";
import { type ApiEnv, type Guard, isRead } from "../../platform/http/api.ts";
import { callerAddress } from "../../platform/http/caller-address.ts";
import { loggedRequest } from "../../platform/http/logged-request.ts";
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

/** No file leaves unrecorded. But a change has been made by now, and an error would say that it had not. */
async function beforeAnswering(c: Context<ApiEnv>, record: () => Promise<void>): Promise<void> {
  try {
    await record();
  } catch (err) {
    if (!isRead(c.req.method)) return c.var.platform.log.error({ err, ...loggedRequest(c) }, "not in the audit log");
    for (const header of ["Content-Length", "Content-Disposition"]) c.res.headers.delete(header);
    await c.res.body?.cancel();
    throw err;
  }
}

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
  await beforeAnswering(c, () => recordEvent(c.var.scope, actorOf(c), event, withFile(c, subject)));
};

export const auditLinkHolders: Guard = async (c, next) => {
  const found = entryFor(c, AUDITED_LINK_ROUTES);
  await next();
  if (found && c.res.ok) await beforeAnswering(c, () => recordLinkUse(c, found.entry));
};

async function recordLinkUse(c: Context<ApiEnv>, [event, kind]: (typeof AUDITED_LINK_ROUTES)[`GET /${string}`]) {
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
}
