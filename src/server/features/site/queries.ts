import { SITE_DEFAULTS } from "../../../content/site/defaults.ts";
import { DEFAULT_FIRM_NAME } from "../../../model/identity.ts";
import type { Site, SiteChanges } from "../../../model/site.ts";
import type { Db } from "../../platform/database/tables.ts";
import { picturesOf } from "../identity/pictures.ts";

export function getFirm(db: Db) {
  return db
    .selectFrom("site")
    .leftJoin("organization", "organization.id", "site.workspace_id")
    .select(["site.workspace_id", "site.settings", "organization.name"])
    .executeTakeFirstOrThrow();
}

export async function getSite(db: Db): Promise<Site> {
  const { workspace_id, settings, name } = await getFirm(db);
  const pictures = workspace_id ? await picturesOf(db, workspace_id) : {};
  const [first, second] = settings.founders ?? SITE_DEFAULTS.founders;
  return {
    ...SITE_DEFAULTS,
    ...settings,
    name: name ?? DEFAULT_FIRM_NAME,
    logo: pictures.logo ?? null,
    claims: { ...SITE_DEFAULTS.claims, ...settings.claims },
    founders: [
      { ...first, photo: pictures["founder-1"] ?? null },
      { ...second, photo: pictures["founder-2"] ?? null },
    ],
  };
}

/** Only what was changed is stored, so that the rest follows the defaults of later versions. */
export async function updateSite(db: Db, changes: SiteChanges): Promise<Site> {
  await db.transaction().execute(async (trx) => {
    // An update that changes nothing locks the row on both databases, so two saves cannot undo each other.
    const { settings } = await trx
      .updateTable("site")
      .set((eb) => ({ workspace_id: eb.ref("workspace_id") }))
      .returning("settings")
      .executeTakeFirstOrThrow();
    const changed = { ...settings, ...changes, claims: { ...settings.claims, ...changes.claims } };
    await trx
      .updateTable("site")
      .set({ settings: JSON.stringify(changed) })
      .execute();
  });
  return getSite(db);
}

export async function ownersAddresses(db: Db): Promise<string[]> {
  const owners = await db
    .selectFrom("site")
    .innerJoin("member", "member.organizationId", "site.workspace_id")
    .innerJoin("user", "user.id", "member.userId")
    .select("user.email")
    .where("member.role", "=", "owner")
    .execute();
  return owners.map(({ email }) => email);
}
