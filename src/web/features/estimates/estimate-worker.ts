import { estimateLoss } from "../../../engines/loss/estimate.ts";
import type { LossProfile } from "../../../model/loss-profile.ts";

self.addEventListener("message", ({ data }: MessageEvent<LossProfile>) => self.postMessage(estimateLoss(data)));
