import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import type { Estimate } from "../../../model/estimate.ts";
import { figuresOf } from "../../../model/report-figures.ts";
import { roughDollars, roughPercent } from "../../../model/rough.ts";
import { formatDate } from "../../ui/format.ts";
import { Panel } from "../../ui/panel.tsx";
import { reportsQuery } from "../reports/queries.ts";
import { FigureTable } from "./figure-table.tsx";

/** The client's latest imported report, beside Muster's own figures. */
export function SecondOpinion({ clientId, estimate }: { clientId: string; estimate: Estimate }) {
  const report = useQuery(reportsQuery({ client_id: clientId, kind: "threatcaptain", limit: 1 })).data?.items[0];
  if (report?.client_id !== clientId) return null;
  const { cost, probability, score } = figuresOf(report);
  const source = (
    <Link className="link" to={`/dashboard/reports/${report.id}`}>
      {report.title}, imported {formatDate(report.updated_at)}
    </Link>
  );

  return (
    <Panel title="Beside ThreatCaptain">
      <FigureTable
        label="Both estimates"
        headers={["Source", "Breach cost", "Probability", "Risk score"]}
        rows={[
          { id: "theirs", cells: [source, cost, probability, score] },
          {
            id: "ours",
            cells: [
              "Muster, for the average incident",
              roughDollars(estimate.per_incident.mean),
              roughPercent(estimate.annual_probability),
              "–",
            ],
          },
        ]}
      />
      <p className="border-t px-4 py-3 text-muted sm:px-5">
        The two may count different things. Muster’s figures cover every threat, small incidents included; its severe
        incident costs {roughDollars(estimate.per_incident.p95)}. Neither figure enters the other.
      </p>
    </Panel>
  );
}
