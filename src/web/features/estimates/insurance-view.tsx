import { Link } from "react-router";
import { sum } from "../../../engines/loss/statistics.ts";
import type { Cover, Estimate, Kept } from "../../../model/estimate.ts";
import { keysOf } from "../../../model/keys.ts";
import { roughDollars, roughOdds, roughPercent } from "../../../model/rough.ts";
import { THREAT_NAMES } from "../../../model/threat.ts";
import { formatDollars } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import type { ViewProps } from "./estimate-view.tsx";
import { FigureTable } from "./figure-table.tsx";
import { Bars, dollarRows, Figures } from "./figures.tsx";

const REASONS: Record<keyof Kept, string> = {
  retention: "The retention",
  waiting_period: "The waiting period",
  not_covered: "Lost customers, not covered",
  above_sublimits: "Above a sub-limit",
  above_limit: "Above the limit",
};

/** That no simulated year used up a limit does not make it impossible. */
const chanceOf = (share: number) => roughPercent(Math.max(share, Number.MIN_VALUE));

const mainReason = (kept: Kept) => keysOf(REASONS).reduce((a, b) => (kept[a] >= kept[b] ? a : b));

export function InsuranceView({ estimate, clientId }: ViewProps) {
  const { insurance, expected_annual_loss, severe_year, per_incident } = estimate;
  const { has_policy, limit, client_pays, client_pays_severe_year, exhaustion_probability, kept } = insurance;
  const keptInAll = sum(Object.values(kept));

  return (
    <>
      {!has_policy && (
        <Notice warning>
          No policy is recorded, so the client pays for everything. These figures show what a small firm’s typical
          policy would do.{" "}
          {clientId && (
            <Link className="link underline" to="?tab=profile">
              Add its policy
            </Link>
          )}
        </Notice>
      )}
      <Panel title={`With a Limit of ${formatDollars(limit)}`}>
        <Figures
          figures={[
            {
              name: "Client pays, in an average year",
              value: roughDollars(client_pays),
              note: `of ${roughDollars(expected_annual_loss)}`,
            },
            {
              name: "Client pays, in a severe year",
              value: roughDollars(client_pays_severe_year),
              note: `against ${roughDollars(severe_year)} uninsured`,
            },
            {
              name: "Chance of using up the limit",
              value: chanceOf(exhaustion_probability),
              note: "in any one year",
            },
          ]}
        >
          Of an average incident’s {roughDollars(per_incident.mean)}, the client would still pay{" "}
          {roughDollars(keptInAll)}. Once an incident happens, the chance that it uses up the limit is{" "}
          {roughOdds(insurance.exhaustion_per_incident)}.
        </Figures>
        <div className="border-t p-4 sm:p-5">
          <h3 className="mb-3 font-medium">Why the client still pays</h3>
          <Bars rows={dollarRows(REASONS, kept)} />
        </div>
      </Panel>
      <Panel title="A Severe Incident of Each Kind">
        <FigureTable
          label="Severe incidents"
          headers={["Threat", "Cost", "Insurer pays", "Client pays"]}
          rows={insurance.severe_incidents
            .toSorted((a, b) => b.total - b.insurer_pays - (a.total - a.insurer_pays))
            .map(({ threat, total, insurer_pays, kept }) => ({
              id: threat,
              cells: [
                <>
                  {THREAT_NAMES[threat]}
                  {total > insurer_pays && (
                    <span className="block text-xs font-normal text-muted">
                      Largest gap: {REASONS[mainReason(kept)].toLowerCase()}
                    </span>
                  )}
                </>,
                ...[total, insurer_pays, total - insurer_pays].map(roughDollars),
              ],
            }))}
        />
      </Panel>
      <OtherLimits estimate={estimate} />
    </>
  );
}

function OtherLimits({ estimate: { insurance } }: { estimate: Estimate }) {
  const nameOf = (cover: Cover) =>
    formatDollars(cover.limit) +
    (cover === insurance ? ", as above" : cover === insurance.without_sublimits ? ", no sub-limits" : "");
  return (
    <Panel title="With Other Limits">
      <FigureTable
        label="Other limits"
        headers={["Limit", "Client pays, average year", "Client pays, severe year", "Chance of using it up"]}
        rows={[
          insurance,
          ...(insurance.without_sublimits ? [insurance.without_sublimits] : []),
          ...insurance.other_limits,
        ]
          .toSorted((a, b) => a.limit - b.limit)
          .map((cover) => ({
            id: nameOf(cover),
            isMarked: cover === insurance,
            cells: [
              nameOf(cover),
              roughDollars(cover.client_pays),
              roughDollars(cover.client_pays_severe_year),
              chanceOf(cover.exhaustion_probability),
            ],
          }))}
      />
      <p className="border-t px-4 py-3 text-muted sm:px-5">
        The other terms stay as they are. Premiums, exclusions and conditions are not counted: a broker should read the
        wording.
      </p>
    </Panel>
  );
}
