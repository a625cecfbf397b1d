import { SlidersHorizontal } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Link } from "react-router";
import type { Estimate } from "../../../model/estimate.ts";
import { caveatOf } from "../../../model/estimate-wording.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Unlocked } from "../../ui/read-only.tsx";
import { BreachCostView } from "./breach-cost-view.tsx";
import { InsuranceView } from "./insurance-view.tsx";
import { InvestmentsView } from "./investments-view.tsx";
import { useView, VIEW_NAMES } from "./use-view.ts";

export interface ViewProps {
  estimate: Estimate;
  /** Given while the estimate is live, so that it can point to what would sharpen it. */
  clientId?: string;
}

const VIEWS = { cost: memo(BreachCostView), insurance: memo(InsuranceView), investments: memo(InvestmentsView) };

/** Focus alone would centre the tall panel, and hide its first fields. */
function goToAssumptions(): void {
  const panel = document.getElementById("assumptions");
  panel?.focus({ preventScroll: true });
  panel?.scrollIntoView();
}

/** An estimate's three views. `children` stands beside them. */
export function EstimateView(props: ViewProps & { isStale?: boolean; action?: ReactNode; children: ReactNode }) {
  const { estimate, clientId, isStale, action, children } = props;
  const [view, setView] = useView();
  const View = VIEWS[view];

  return (
    <>
      <div className="mb-5 flex flex-wrap items-center justify-between gap-3">
        <Unlocked>
          <Choice label="View" names={VIEW_NAMES} value={view} onChange={setView} className="max-sm:w-full" />
        </Unlocked>
        <div className="flex gap-2">
          <Button icon={SlidersHorizontal} className="xl:hidden" onClick={goToAssumptions}>
            Assumptions
          </Button>
          {action}
        </div>
      </div>
      <div className="grid items-start gap-5 xl:grid-cols-[minmax(0,1fr)_21rem]">
        <div aria-busy={isStale} className="@container flex min-w-0 flex-col gap-5">
          {estimate.cautions.length > 0 && (
            <Notice>
              {estimate.cautions.join(" ")}
              {clientId && estimate.uncertainty > 2 && (
                <>
                  {" "}
                  The{" "}
                  <Link className="link underline" to="?tab=profile">
                    profile
                  </Link>
                  , the{" "}
                  <Link className="link underline" to="?tab=questionnaire">
                    questionnaire
                  </Link>{" "}
                  and the{" "}
                  <Link className="link underline" to="?tab=controls">
                    controls
                  </Link>{" "}
                  sharpen this.
                </>
              )}
            </Notice>
          )}
          <View estimate={estimate} clientId={clientId} />
          <p className="text-xs leading-relaxed text-muted">{caveatOf(estimate)}</p>
        </div>
        {children}
      </div>
    </>
  );
}
