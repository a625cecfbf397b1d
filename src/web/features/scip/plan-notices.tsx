import { Link } from "react-router";
import type { Scip } from "../../../model/scip/scip.ts";
import { formatDollars, plural } from "../../../model/text.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Writes } from "../../ui/read-only.tsx";
import { budgetPath } from "./paths.ts";
import { useDrafting } from "./use-drafting.ts";

export function PlanNotices({ plan }: { plan: Scip }) {
  const { client_id, is_stale, budget, outcome, is_budget_old, dismissed_essentials } = plan;
  const drafting = useDrafting(client_id);
  return (
    <>
      {is_stale && (
        <Notice warning>
          <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
            {plan.drafted_at
              ? "The plan is behind the client’s findings, exercises or profile. Drafting again keeps your edits."
              : "Muster can draft more actions from what it knows of this client. Yours stay as they are."}
            <Button
              writes
              small
              className="sm:-my-1.5"
              disabled={drafting.isPending}
              onClick={() => drafting.mutate({})}
            >
              {drafting.isPending ? "Drafting…" : plan.drafted_at ? "Draft Again" : "Draft the Plan"}
            </Button>
          </div>
        </Notice>
      )}
      {budget && outcome.cost > budget.amount && (
        <Notice warning>
          The funded actions cost {formatDollars(outcome.cost - budget.amount)} more than the agreed budget.{" "}
          <Link className="link underline" to={budgetPath(client_id)}>
            Choose again
          </Link>
        </Notice>
      )}
      {is_budget_old && (
        <Notice warning>
          The budget was agreed before the last exercise.{" "}
          <Link className="link underline" to={budgetPath(client_id)}>
            Decide this year’s
          </Link>
          , and restart the roadmap.
        </Notice>
      )}
      {dismissed_essentials.length > 0 && (
        <Notice warning>
          Dismissed, although critical or required: {dismissed_essentials.join("; ")}. The documents say so. To record a
          decision instead, restore it and accept the risk.
        </Notice>
      )}
      <UntaggedNotice plan={plan} />
    </>
  );
}

export function UntaggedNotice({ plan: { untagged_findings: count } }: { plan: Scip }) {
  if (count === 0) return null;
  return (
    <Notice>
      {plural(count, "open finding")} {count === 1 ? "has no control, so it is" : "have no control, so they are"} not in
      the plan.{" "}
      <Writes>
        <Link className="link underline" to="?tab=findings&control=none">
          {" "}
          {count === 1 ? "Choose its control" : "Choose their controls"}{" "}
        </Link>
      </Writes>
    </Notice>
  );
}
