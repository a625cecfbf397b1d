import { plural } from "../model/text.ts";
import { readConfig } from "../server/platform/config.ts";
import { replaceSecret } from "../server/platform/replace-secret.ts";

export async function replaceTheSecret(): Promise<void> {
  const addresses = await replaceSecret(readConfig(process.env));
  console.log(
    `The secret is replaced, and everyone is signed out. ${plural(addresses.length, "second factor")} ended.`,
  );
  for (const address of addresses) console.log(`  ${address}`);
}
