import { Check } from "lucide-react";
import type { Budget, Scip } from "../../../../model/scip/scip.ts";
import { formatDollars } from "../../../../model/text.ts";
import { api, bodyOf } from "../../../api.ts";
import { queryClient, useAction } from "../../../query-client.ts";
import { Writes } from "../../../ui/read-only.tsx";
import { scipQuery } from "../queries.ts";
import type { Trial } from "./use-budget.ts";

const QUIET = "py-1 underline underline-offset-2 hover:text-white";

/** Records the budget that is on screen, goes back to the recorded one, or drops that. */
export function Decision({ plan, trial }: { plan: Scip; trial: Trial }) {
  const { budget, isRecorded, forget, actions } = trial;
  const [route, param] = [api.clients[":id"].scip.budget, { id: plan.client_id }];
  const deciding = useAction({
    run: (json: Budget | null) => bodyOf(json ? route.$put({ param, json }) : route.$delete({ param })),
    failure: "Error recording the decision",
    onDone(decided) {
      queryClient.setQueryData(scipQuery(plan.client_id).queryKey, decided);
      if (decided.budget) trial.settle();
      else forget();
    },
  });
  // Not `disabled`, which would take the keyboard's focus away at the moment of the decision.
  const isIdle = isRecorded || deciding.isPending || actions.length === 0;

  return (
    <div>
      <Writes>
        <button
          type="button"
          aria-disabled={isIdle}
          aria-live="polite"
          className="flex w-full items-center justify-center gap-[0.4em] rounded-[0.4em] bg-accent-on-ink py-[0.6em] text-[1.1em] font-semibold text-ink hover:bg-white aria-disabled:cursor-default aria-disabled:bg-ink-raised aria-disabled:text-white"
          onClick={() => isIdle || deciding.mutate(budget)}
        >
          {isRecorded && <Check className="size-[1.1em] text-accent-on-ink" />}
          {isRecorded ? "Decision Recorded" : "Record This Decision"}
        </button>
      </Writes>
      <p className="mt-[0.2em] flex min-h-[max(1.9em,1.75rem)] flex-wrap items-center justify-between gap-x-[1em] text-[0.78em] text-on-ink">
        {plan.budget ? (
          <>
            <Writes>
              <button type="button" className={QUIET} onClick={() => deciding.mutate(null)}>
                Drop the recorded budget
              </button>
            </Writes>
            {isRecorded && trial.isOutdated && (
              <button type="button" className={QUIET} onClick={() => trial.change({})}>
                The plan has changed: choose again
              </button>
            )}
            {!isRecorded && (
              <button type="button" className={QUIET} onClick={forget}>
                Back to {trial.isChanged ? formatDollars(plan.budget.amount) : "the decision"}
              </button>
            )}
          </>
        ) : (
          "The plan changes only when this is recorded."
        )}
      </p>
    </div>
  );
}
