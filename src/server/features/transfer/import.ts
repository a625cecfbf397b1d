import { LIMITS } from "../../../model/limits.ts";
import type { ImportQuery } from "../../../model/transfer.ts";
import { lockWorkspace } from "../../platform/auth/workspaces.ts";
import type { Db } from "../../platform/database/tables.ts";
import { AppError } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { withUpload } from "../../platform/http/receive-file.ts";
import { keepFiles } from "../../platform/keep-files.ts";
import { holdingFiles } from "../../platform/lock.ts";
import type { Platform } from "../../platform/platform.ts";
import { lockClient } from "../clients/queries.ts";
import { roomsOf } from "../runs/rooms.ts";
import { nameAsCopy, planArrival } from "./arrival.ts";
import { alreadyHere, type Existing, findExisting } from "./existing.ts";
import { type ClientExport, readExport } from "./read-export.ts";
import { clientIn, travellingTables } from "./records.ts";
import { recordOrigins, storeArrival } from "./store-arrival.ts";

let queue: Promise<unknown> = Promise.resolve();

/** A client's records are held in memory, so imports take turns. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

export function importClient(platform: Platform, scope: Scope, request: Request, choice: ImportQuery) {
  const { storage } = platform;
  const read = ({ path }: { path: string }) =>
    storage.withIncomingFolder(async (folder) => take(platform, scope, await readExport(path, folder), choice));
  return withUpload(storage, request, (file) => inTurn(() => read(file)), LIMITS.unpackedBytes);
}

async function membersOf({ db, workspaceId }: Scope) {
  const members = await db
    .selectFrom("member")
    .innerJoin("user", "user.id", "userId")
    .select(["email", "user.id"])
    .where("organizationId", "=", workspaceId)
    .execute();
  return new Map(members.map(({ email, id }) => [email, id]));
}

const idsIn = (existing?: Existing) =>
  Object.values(existing?.records ?? {})
    .flatMap((rows) => rows.flatMap(({ id }) => id ?? []).sort())
    .join();

async function take(platform: Platform, scope: Scope, given: ClientExport, choice: ImportQuery) {
  const [tables, originId] = [await travellingTables(), clientIn(given.records).id];
  const existing = await findExisting(scope, originId);
  if (existing && !choice.existing) throw alreadyHere(tables, existing, given.records);
  const replaces = choice.existing === "replace" ? existing : undefined;
  const isCopy = existing && !replaces;

  const arrival = planArrival(tables, given, { ...scope, members: await membersOf(scope), replaces });
  if (isCopy) nameAsCopy(arrival);
  const { id } = clientIn(arrival.records);

  async function store(): Promise<void> {
    for (const [key, path] of arrival.files) await platform.storage.put(key, path);
  }
  async function record(db: Db): Promise<void> {
    const inside = { ...scope, db };
    await lockWorkspace(db, scope.workspaceId);
    if (replaces) await lockClient(inside, id);
    const latest = isCopy ? undefined : await findExisting(inside, originId);
    if (idsIn(latest) !== idsIn(replaces))
      throw new AppError(
        "conflict",
        "This client changed during the import, so nothing was imported. Please try again.",
      );
    await storeArrival(inside, tables, arrival, latest?.records);
    // A copy is a client of its own, which no later import is taken for.
    if (!isCopy) await recordOrigins(inside, arrival);
  }
  // Held, since many files may take longer than `keepFiles` waits before it clears them away.
  await holdingFiles(platform.config, () => keepFiles(platform, [...arrival.files.keys()], store, record));
  for (const run of replaces?.records.runs ?? []) await roomsOf(platform).forget(String(run.id));
  return { id, wasReplaced: replaces !== undefined };
}
