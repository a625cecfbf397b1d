import { startTransition, useEffect, useRef, useState } from "react";
import type { Estimate } from "../../../model/estimate.ts";
import type { LossProfile } from "../../../model/loss-profile.ts";

interface Outcome {
  /** The profile that it answers, as JSON. */
  of?: string;
  estimate?: Estimate;
  hasFailed?: boolean;
}

/** Runs the loss engine off the screen's thread. Of the profiles that come while it is busy, only the last is run. */
export function useEstimate(profile: LossProfile) {
  const wanted = JSON.stringify(profile);
  const [outcome, setOutcome] = useState<Outcome>({});
  const ask = useRef<(profile: string) => void>(undefined);

  useEffect(() => {
    const worker = new Worker(new URL("./estimate-worker.ts", import.meta.url), { type: "module" });
    let [running, next]: (string | undefined)[] = [];
    function run(profile: string | undefined): void {
      [running, next] = [profile, undefined];
      if (profile) worker.postMessage(JSON.parse(profile));
    }
    function settle(result: Outcome): void {
      const of = running;
      // As a transition, drawing the result gives way to the next key that is pressed.
      startTransition(() => setOutcome({ ...result, of }));
      run(next);
    }
    worker.addEventListener("message", ({ data }) => settle({ estimate: data }));
    worker.addEventListener("error", () => settle({ hasFailed: true }));
    ask.current = (profile) => {
      if (running) next = profile;
      else run(profile);
    };
    return () => worker.terminate();
  }, []);
  useEffect(() => ask.current?.(wanted), [wanted]);

  return { ...outcome, isStale: outcome.of !== wanted };
}
