import { resetPassword } from "../server/features/accounts/reset-password.ts";
import { readConfig } from "../server/platform/config.ts";
import { openPlatform } from "../server/platform/platform.ts";

export async function printNewPassword(email: string, options: { removeSecondFactor?: boolean }): Promise<void> {
  const platform = await openPlatform(readConfig(process.env), console.log);
  try {
    console.log(`New password for ${email}: ${await resetPassword(platform, email, options)}`);
  } finally {
    await platform.close();
  }
}
