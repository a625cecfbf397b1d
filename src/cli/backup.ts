import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { plural } from "../model/text.ts";
import { backUp, type Tally } from "../server/platform/backup/back-up.ts";
import { readConfig } from "../server/platform/config.ts";
import { newPassphrase, passphraseSetting } from "./passphrase.ts";

const DONE_BUT_FILES_MISSING = 2;

export const contentsOf = ({ records, files }: Tally) => `${plural(records, "record")} and ${plural(files, "file")}`;

export function warnOfMissing({ missing }: Tally): void {
  if (missing.length === 0) return;
  console.error(`The store lacked ${plural(missing.length, "file")} that the records name, so the backup does too:`);
  for (const key of missing.slice(0, 10)) console.error(`  ${key}`);
  process.exitCode = DONE_BUT_FILES_MISSING;
}

export async function backup(file: string, options: { encrypt?: boolean; replace?: boolean }): Promise<void> {
  const config = readConfig(process.env);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  if (existsSync(file) && !statSync(file).isFile()) throw new Error(`${file} is not a file. Name the file to write.`);
  if (existsSync(file) && !options.replace) throw new Error(`${file} exists. Name another file, or add --replace.`);
  const passphrase = options.encrypt || passphraseSetting() ? await newPassphrase() : undefined;

  const tally = await backUp(config, file, passphrase);
  console.log(`Wrote ${contentsOf(tally)} to ${file}, ${passphrase ? "encrypted" : "not encrypted"}.`);
  warnOfMissing(tally);
}
