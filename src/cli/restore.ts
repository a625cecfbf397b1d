import { statSync } from "node:fs";
import { checkBackup, restore } from "../server/platform/backup/restore.ts";
import { readConfig } from "../server/platform/config.ts";
import { contentsOf, warnOfMissing } from "./backup.ts";
import { knownPassphrase } from "./passphrase.ts";

export async function restoreBackup(file: string, { check, replace }: { check?: boolean; replace?: boolean }) {
  const config = readConfig(process.env);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file ${file}.`);

  const backup = await (check ? checkBackup : restore)(config, file, { replace, passphrase: knownPassphrase });
  const contents = `${contentsOf(backup)}, as of ${backup.created_at}`;
  console.log(check ? `The backup can be restored. It holds ${contents}.` : `Restored ${contents}.`);
  warnOfMissing(backup);
}
