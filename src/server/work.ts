import { analysisJob } from "./features/documents/analysis.ts";
import { fileRemovalJob } from "./features/documents/stored-files.ts";
import { enquiryMailJob } from "./features/inbox/delivery.ts";
import { invitationMailJob } from "./features/invitations/delivery.ts";
import { rehearsalRemovalJob } from "./features/runs/queries.ts";
import { sampleLoadingJob } from "./features/sample/load.ts";
import { teamInvitationMailJob } from "./features/team/invitation-mail.ts";
import type { Config } from "./platform/config.ts";
import { lockForServing } from "./platform/lock.ts";
import { openPlatform, type Platform } from "./platform/platform.ts";

const HOUR_MS = 60 * 60_000;

export function workJobs(platform: Platform): Promise<void> {
  return platform.jobs.start({
    "analyze-document": analysisJob(platform),
    "load-sample": sampleLoadingJob(platform),
    "remove-files": fileRemovalJob(platform),
    "remove-rehearsal": rehearsalRemovalJob(platform),
    "mail-account": platform.accountMail.job,
    "mail-enquiry": enquiryMailJob(platform),
    "mail-team-invitation": teamInvitationMailJob(platform),
    "mail-invitation": invitationMailJob(platform),
  });
}

/** For a process that stays: a restore waits for it, and on SQLite so does any other. */
export async function openToStay(config: Config, say: (line: string) => void): Promise<Platform> {
  const unlock = await lockForServing(config);
  let platform: Platform | undefined;
  // What a killed neighbour left is old enough to remove only later.
  const clearing = setInterval(() => config.databaseUrl && platform?.storage.clearIncoming().catch(() => {}), HOUR_MS);
  async function close(): Promise<void> {
    clearInterval(clearing);
    await (platform?.close() ?? Promise.resolve()).finally(unlock);
  }
  try {
    platform = await openPlatform(config, say);
    await platform.storage.check();
    await platform.storage.clearIncoming();
    return { ...platform, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Works the job queue, and listens on no port. */
export async function startWorker(config: Config, say: (line: string) => void): Promise<Platform> {
  if (!config.databaseUrl)
    throw new Error("A worker needs PostgreSQL (DATABASE_URL). On SQLite, `muster serve` does the jobs itself.");
  const platform = await openToStay(config, say);
  try {
    await workJobs(platform);
  } catch (error) {
    await platform.close();
    throw error;
  }
  say("Muster's worker is ready");
  return platform;
}
