import { Link } from "react-router";
import { sum } from "../../../engines/loss/statistics.ts";
import type { Estimate, Kept } from "../../../model/estimate.ts";
import { COVER_CAVEAT, coversOf, exhaustionOf, KEPT_NAMES } from "../../../model/estimate-wording.ts";
import { keysOf } from "../../../model/keys.ts";
import { roughDollars, roughOdds } from "../../../model/rough.ts";
import { formatDollars } from "../../../model/text.ts";
import { THREAT_NAMES } from "../../../model/threat.ts";
import { Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Writes } from "../../ui/read-only.tsx";
import type { ViewProps } from "./estimate-view.tsx";
import { FigureTable } from "./figure-table.tsx";
import { Bars, dollarRows, Figures } from "./figures.tsx";

const mainReason = (kept: Kept) => keysOf(KEPT_NAMES).reduce((a, b) => (kept[a] >= kept[b] ? a : b));

export function InsuranceView({ estimate, clientId }: ViewProps) {
  const { insurance, expected_annual_loss, severe_year, per_incident } = estimate;
  const { has_policy, limit, client_pays, client_pays_severe_year, kept } = insurance;
  const keptInAll = sum(Object.values(kept));

  return (
    <>
      {!has_policy && (
        <Notice warning>
          No policy is recorded, so the client pays for everything. These figures show what a small firm’s typical
          policy would do.{" "}
          {clientId && (
            <Writes>
              <Link className="link underline" to="?tab=profile">
                {" "}
                Add its policy{" "}
              </Link>
            </Writes>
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
              value: exhaustionOf(insurance),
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
          <Bars
            rows={dollarRows(KEPT_NAMES, kept)
              .filter(({ amount }) => amount > 0)
              .toSorted((a, b) => b.amount - a.amount)}
          />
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
                      Largest gap: {KEPT_NAMES[mainReason(kept)].toLowerCase()}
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
  return (
    <Panel title="With Other Limits">
      <FigureTable
        label="Other limits"
        headers={["Limit", "Client pays, average year", "Client pays, severe year", "Chance of using it up"]}
        rows={coversOf(insurance).map(({ cover, name }) => ({
          id: name,
          isMarked: cover === insurance,
          cells: [
            name,
            roughDollars(cover.client_pays),
            roughDollars(cover.client_pays_severe_year),
            exhaustionOf(cover),
          ],
        }))}
      />
      <p className="border-t px-4 py-3 text-muted sm:px-5">{COVER_CAVEAT}</p>
    </Panel>
  );
}
