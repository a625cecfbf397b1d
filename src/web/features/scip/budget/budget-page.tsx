import { useQuery } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import { Link, useParams } from "react-router";
import type { LossProfile } from "../../../../model/loss-profile.ts";
import type { Scip } from "../../../../model/scip/scip.ts";
import { hasStatus } from "../../../api.ts";
import { FullScreenButton } from "../../../ui/full-screen-button.tsx";
import { LeavePage } from "../../../ui/leave-page.tsx";
import { Loaded, Spinner } from "../../../ui/loading.tsx";
import { lossProfileQuery } from "../../estimates/queries.ts";
import { scipPath } from "../paths.ts";
import { scipQuery } from "../queries.ts";
import { BudgetControls } from "./budget-controls.tsx";
import { BudgetOutcome } from "./budget-outcome.tsx";
import { Decision } from "./decision.tsx";
import { FundingList } from "./funding-list.tsx";
import { useBudget } from "./use-budget.ts";

export function BudgetPage() {
  const clientId = useParams().clientId ?? "";
  const [plan, profile] = [useQuery(scipQuery(clientId)), useQuery(lossProfileQuery(clientId))];
  if (hasStatus(plan.error, 404)) return <LeavePage message="Client not found" to="/ttx/clients" />;
  if (plan.isPending || profile.isPending)
    return (
      <div className="h-dvh bg-ink text-white">
        <Spinner />
      </div>
    );
  return (
    <Loaded fills="screen" query={plan}>
      {(plan) => (
        <Loaded fills="screen" query={profile}>
          {(profile) => <Room key={clientId} plan={plan} profile={profile} />}
        </Loaded>
      )}
    </Loaded>
  );
}

/** Every size is in `em`, so that the whole screen grows with the projector. */
function Room({ plan, profile }: { plan: Scip; profile: LossProfile }) {
  const trial = useBudget(plan, profile);
  const { answer, actions, waived, hasFailed, isStale } = trial;
  const waiting = hasFailed
    ? "The figures could not be worked out. Please reload the page."
    : actions.length + waived.length === 0 && "No action in the plan is waiting for money.";

  return (
    <div className="flex min-h-dvh flex-col bg-ink px-4 text-base leading-snug text-white scheme-dark **:outline-accent-on-ink lg:h-dvh lg:px-[2.5vw] lg:text-[min(2.6vh,1.47vw)]">
      <title>{`Budget · ${plan.client_name}`}</title>
      <main className="grid min-h-0 flex-1 grid-cols-1 gap-x-[1.8em] gap-y-6 pt-[1.2em] lg:grid-cols-[18.5em_minmax(0,1fr)] lg:grid-rows-[100%]">
        <div className="flex min-w-0 flex-col justify-between gap-[0.8em]">
          <h1 className="text-[1.7em] leading-none">What will we fund?</h1>
          <BudgetControls trial={trial} />
          {answer && <BudgetOutcome before={plan.outcome.before} answer={answer} />}
          <Decision plan={plan} trial={trial} />
        </div>
        {answer && !waiting ? (
          <FundingList trial={trial} answer={answer} />
        ) : (
          <p role="status" className="place-self-center text-[1.3em] text-on-ink">
            {waiting || "Working out the figures…"}
          </p>
        )}
      </main>
      <footer className="flex items-center gap-x-[1.5em] gap-y-2 py-[0.9em] text-[0.78em] text-on-ink max-lg:flex-wrap">
        <Link to={scipPath(plan.client_id)} className="flex shrink-0 items-center gap-[0.4em] hover:text-white">
          <ArrowLeft className="size-[1.1em]" />
          Back to the plan
        </Link>
        <p className="mr-auto min-w-0 truncate">{plan.client_name}</p>
        <p className="lg:shrink-0">
          {answer?.isExact === false && !isStale && "The best mix found, of too many to try. "}
          Costs and losses are estimates. This is not legal advice.
        </p>
        <FullScreenButton />
      </footer>
    </div>
  );
}
