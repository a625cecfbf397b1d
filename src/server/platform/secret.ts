import { createHmac, randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "./config.ts";
import type { Db } from "./database/tables.ts";
import { SECRET_LENGTH } from "./settings.ts";

// The secret signs cookies and encrypts second factors. The database holds only its fingerprint.

export const fingerprintOf = (secret: string) => createHmac("sha256", secret).update("fingerprint").digest("base64url");

const fileOf = ({ dataDir }: Config) => join(dataDir, "secret");
const textOf = (path: string) => (existsSync(path) ? readFileSync(path, "utf8").trim() : undefined);

/** What this machine has, whether or not it is the database's. */
const secretAtHand = (config: Config) => config.secret ?? textOf(fileOf(config));

/** Writes the secret beside the one in use, and returns the function that puts it in its place. */
export function stageSecret(config: Config, secret: string): () => void {
  const path = fileOf(config);
  writeFileSync(`${path}.new`, secret, { mode: 0o600, flush: true });
  return () => renameSync(`${path}.new`, path);
}

export const randomSecret = () => randomBytes(32).toString("base64url");

function makeSecret(config: Config): string {
  const secret = randomSecret();
  stageSecret(config, secret)();
  return secret;
}

/** The secret that goes with this database. The first start records it, and makes one if none is given. */
export function loadSecret(config: Config, outer: Db): Promise<string> {
  return outer.transaction().execute(async (db) => {
    // Holds the row, so that servers that start together do not each make one.
    const { secret_fingerprint } = await db
      .updateTable("instance")
      .set((eb) => ({ secret_fingerprint: eb.ref("secret_fingerprint") }))
      .returningAll()
      .executeTakeFirstOrThrow();
    if (secret_fingerprint) return matchingSecret(config, secret_fingerprint);
    const first = secretAtHand(config) ?? makeSecret(config);
    if (first.length < SECRET_LENGTH) throw new Error(`${fileOf(config)} is damaged. Delete it to make a new one.`);
    await db
      .updateTable("instance")
      .set({ secret_fingerprint: fingerprintOf(first) })
      .execute();
    return first;
  });
}

export function matchingSecret(config: Config, fingerprint: string | null): string {
  const path = fileOf(config);
  const matches = (secret?: string): secret is string =>
    secret !== undefined && (!fingerprint || fingerprintOf(secret) === fingerprint);
  // A restore that was killed between the records and the secret.
  if (fingerprint && matches(textOf(`${path}.new`))) renameSync(`${path}.new`, path);

  const secret = secretAtHand(config);
  if (matches(secret)) return secret;
  const fault = secret === undefined ? "is missing" : "is not the secret of this database";
  throw new Error(
    `${config.secret ? "SECRET" : path} ${fault}. Set SECRET to the one that its first server used; if that is lost, see "muster replace-secret --help".`,
  );
}
