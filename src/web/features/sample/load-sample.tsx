import { keysOf } from "../../../model/keys.ts";
import type { Sample } from "../../../model/sample.ts";
import { SAMPLE_STAGES } from "../../../model/sample-terms.ts";
import { api, bodyOf } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ProgressBar } from "../../ui/progress-bar.tsx";

export const ABOUT_SAMPLE =
  "A fictional clinic at every stage: its documents and findings, a loss estimate, a finished exercise with its report and plan, and another exercise that is ready to run. Three more clients fill the dashboard.";

const STAGES = keysOf(SAMPLE_STAGES);

/** The button, or how far the loading has come. */
export function LoadSample({ sample: { status, stage } }: { sample: Sample }) {
  const load = useAction({ run: () => bodyOf(api.sample.$post()), failure: "Error loading the sample" });
  if (stage)
    return (
      <div role="status" className="flex min-h-9 items-center">
        <ProgressBar label={SAMPLE_STAGES[stage]} done={STAGES.indexOf(stage)} total={STAGES.length} />
      </div>
    );
  return (
    <div className="grid justify-items-start gap-3">
      {status === "failed" && (
        <Notice warning>The sample could not be loaded, and none of it was kept. The server’s log says why.</Notice>
      )}
      <Button writes disabled={load.isPending} onClick={() => load.mutate()}>
        Load the Sample Engagement
      </Button>
    </div>
  );
}
