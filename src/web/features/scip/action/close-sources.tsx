import { useQuery } from "@tanstack/react-query";
import { CONTROLS } from "../../../../content/controls/catalogue.ts";
import type { PlanAction } from "../../../../model/scip/action.ts";
import { isWork } from "../../../../model/scip/standing.ts";
import { listWords, plural } from "../../../../model/text.ts";
import { api, succeeded } from "../../../api.ts";
import { useAction } from "../../../query-client.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { clientControlsQuery } from "../../discovery/queries.ts";

/** What closing an action's sources would still change. Nothing, unless it is done. */
export function useUnclosed(action: PlanAction): string[] {
  const isDone = action.status === "done" && isWork(action);
  const controls = useQuery({ ...clientControlsQuery(action.client_id), enabled: isDone }).data?.items;
  const control = controls?.find(({ id, state }) => id === action.control && state !== "in-place");
  const open = action.sources.filter(({ finding_id, deleted, fixed }) => finding_id && !deleted && !fixed).length;
  if (!isDone) return [];
  return [
    open > 0 && `${plural(open, "finding")} as fixed`,
    control && `“${CONTROLS[control.id].name}” as in place`,
  ].flatMap((part) => part || []);
}

export function CloseSources({ action, flush }: { action: PlanAction; flush(): Promise<unknown> }) {
  const unclosed = useUnclosed(action);
  const closing = useAction({
    run: () => flush().then(() => succeeded(api.actions[":id"]["close-sources"].$post({ param: { id: action.id } }))),
    success: "Sources closed",
    failure: "Error closing the sources",
  });
  if (unclosed.length === 0) return null;
  return (
    <Notice className="col-span-full">
      Has the work had its effect? Closing its sources marks {listWords(unclosed)}, so that today’s estimate counts it.
      <Button writes small className="mt-2 flex!" disabled={closing.isPending} onClick={() => closing.mutate()}>
        Close Sources
      </Button>
    </Notice>
  );
}
