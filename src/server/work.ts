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
import { HOUR_MS, keepDoing } from "./platform/upkeep.ts";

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
  const platform = await openPlatform(config, say).catch((error) => unlock().then(() => Promise.reject(error)));
  let stopClearing: (() => Promise<unknown>) | undefined;
  async function close(): Promise<void> {
    await stopClearing?.();
    await platform.close().finally(unlock);
  }
  try {
    await platform.storage.check();
    await platform.storage.clearIncoming();
  } catch (error) {
    await close();
    throw error;
  }
  // What a killed neighbour left is old enough to remove only later.
  if (config.databaseUrl)
    stopClearing = keepDoing("clear unfinished uploads", HOUR_MS, platform.log, () => platform.storage.clearIncoming());
  return { ...platform, close };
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
