import type { Config } from "./config.ts";
import { connect } from "./database/connect.ts";
import { migrate } from "./database/migrate.ts";
import { untyped } from "./database/rows.ts";
import { alone } from "./lock.ts";
import { createLog } from "./log.ts";
import { fingerprintOf, randomSecret, stageSecret } from "./secret.ts";

/** The tables whose rows the secret signs or encrypts. */
const SEALED = ["session", "verification", "twoFactor", "jwks"];

/** Gives the addresses of the accounts that lost their second factor. */
export function replaceSecret(config: Config): Promise<string[]> {
  return alone(config, async () => {
    const database = await connect(config, createLog(config));
    try {
      await migrate(database);
      const secret = config.secret ?? randomSecret();
      const adoptSecret = config.secret ? undefined : stageSecret(config, secret);
      const users = await database.db.transaction().execute(async (db) => {
        for (const table of SEALED) await untyped(db).deleteFrom(table).execute();
        await db
          .updateTable("instance")
          .set({ secret_fingerprint: fingerprintOf(secret) })
          .execute();
        return db
          .updateTable("user")
          .set({ twoFactorEnabled: false })
          .where("twoFactorEnabled", "=", true)
          .returning("email")
          .execute();
      });
      adoptSecret?.();
      return users.map(({ email }) => email);
    } finally {
      await database.raw.destroy();
    }
  });
}
