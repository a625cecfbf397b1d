import { estimateLoss } from "../engines/loss/estimate.ts";
import { estimateScenarios } from "../engines/loss/scenarios.ts";
import { messageOf } from "../server/platform/errors.ts";
import { readProfile } from "./estimate-profile.ts";
import { describeClient, describeScenarios } from "./estimate-summary.ts";

export async function estimate(file: string, options: { json?: boolean }): Promise<void> {
  try {
    const profile = await readProfile(file, (warning) => console.error(`${file}: Warning: ${warning}`));
    const result = "scenarios" in profile ? estimateScenarios(profile) : estimateLoss(profile);
    if (options.json) console.log(JSON.stringify(result));
    else console.log("scenarios" in result ? describeScenarios(result) : describeClient(result));
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`);
  }
}
