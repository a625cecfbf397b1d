import { randomUUID } from "node:crypto";
import type { Picture } from "../../../model/identity.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import type { Scope } from "../../platform/http/api.ts";
import { withUpload } from "../../platform/http/receive-file.ts";
import type { Platform } from "../../platform/platform.ts";

type Slot = Tables["pictures"]["slot"];

/** Each upload gets a new id, so that its address can be cached for good. */
export async function savePicture(
  { storage, readers }: Platform,
  scope: Scope,
  slot: Slot,
  request: Request,
): Promise<void> {
  const fitted = await withUpload(storage, request, (file) =>
    readers.fitPicture(file, slot === "logo" ? "logo" : "portrait"),
  );
  const picture = { ...fitted, id: randomUUID() };
  await scope.db
    .insertInto("pictures")
    .values({ ...picture, workspace_id: scope.workspaceId, slot })
    .onConflict((conflict) => conflict.columns(["workspace_id", "slot"]).doUpdateSet(picture))
    .execute();
}

export async function removePicture({ db, workspaceId }: Scope, slot: Slot): Promise<void> {
  await db
    .deleteFrom("pictures")
    .where((eb) => eb.and({ workspace_id: workspaceId, slot }))
    .execute();
}

export async function picturesOf(db: Db, workspaceId: string): Promise<Partial<Record<Slot, Picture>>> {
  const pictures = await db
    .selectFrom("pictures")
    .select(["id", "slot", "width", "height"])
    .where("workspace_id", "=", workspaceId)
    .execute();
  return Object.fromEntries(pictures.map(({ id, slot, ...size }) => [slot, { ...size, url: `/pictures/${id}` }]));
}

/** Pictures are made to be shown to people without an account, so knowing the id is enough. */
export function findPicture(db: Db, id: string) {
  return db.selectFrom("pictures").select(["type", "content"]).where("id", "=", id).executeTakeFirst();
}

export async function logoForPrint(db: Db, workspaceId: string) {
  const logo = await db
    .selectFrom("pictures")
    .select(["type", "content", "width", "height"])
    .where((eb) => eb.and({ workspace_id: workspaceId, slot: "logo" as const }))
    .executeTakeFirst();
  if (!logo) return undefined;
  return {
    dataUrl: `data:${logo.type};base64,${logo.content.toString("base64")}`,
    width: logo.width,
    height: logo.height,
  };
}
