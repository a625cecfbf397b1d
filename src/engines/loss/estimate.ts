import { assumed } from "../../content/loss/figure.ts";
import { LARGEST_STUDIED } from "../../content/loss/general.ts";
import { CONTROL_IDS } from "../../model/control-ids.ts";
import { byPart } from "../../model/cost-part.ts";
import type { Estimate, Exposure } from "../../model/estimate.ts";
import type { LossProfile } from "../../model/loss-profile.ts";
import { roughDollars } from "../../model/rough.ts";
import { plural } from "../../model/text.ts";
import { THREAT_NAMES } from "../../model/threat.ts";
import { incidentCosting } from "./incident.ts";
import { insuranceOf } from "./insurance.ts";
import { investmentsOf } from "./investments.ts";
import { partsOf } from "./sample.ts";
import { type Simulation, simulate } from "./simulation.ts";
import { apportion, mean, rising, sharesOf, spreadOf, weighted } from "./statistics.ts";
import { chanceOfAny, roundExposure, roundSpread, toSixDigits } from "./summary.ts";

/** What incidents would cost this client. The same profile always gives the same answer. */
export function estimateLoss(profile: LossProfile): Estimate {
  const simulation = simulate(profile);
  const { whole, threats, firm, ledger } = simulation;
  const shares = sharesOf(simulation.frequencies);
  const samples = threats.map(({ sample, factors }) => partsOf(sample, factors, firm));
  const partMeans = byPart((part) =>
    weighted(
      shares,
      samples.map((sample) => mean(sample[part])),
    ),
  );
  const days = samples.map((sample) => rising(sample.days));
  const byThreat = threatsIn(simulation);
  const controls_known = Object.values(profile.controls ?? {}).filter((state) => state !== "unknown").length;

  return {
    ...roundExposure(whole),
    severe_year: Math.round(whole.severe_year),
    revenue: Math.round(firm.revenue),
    days_down: roundSpread(spreadOf(days, shares), (each) => Math.round(each * 100) / 100),
    ...rangesOf(simulation, controls_known),
    parts: apportion(whole.per_incident.mean, partMeans),
    threats: byThreat.toSorted((a, b) => b.expected_annual_loss - a.expected_annual_loss),
    insurance: insuranceOf(
      simulation,
      samples,
      byThreat.map(({ severe }) => severe),
    ),
    ...investmentsOf(simulation),
    controls_known,
    cautions: cautionsFor(simulation, controls_known),
    assumptions: ledger.entries,
  };
}

function threatsIn({ threats, each, whole, firm }: Simulation): Estimate["threats"] {
  const losses = apportion<string>(
    whole.expected_annual_loss,
    Object.fromEntries(each.map(({ expected_annual_loss }, kind) => [kind, expected_annual_loss])),
  );
  return threats.map((simulated, kind) => {
    const [exposure, { threat }] = [each[kind] as Exposure, simulated.model];
    return {
      threat,
      name: THREAT_NAMES[threat],
      ...roundExposure(exposure),
      expected_annual_loss: losses[kind] as number,
      typical: incidentCosting(exposure.per_incident.p50, simulated, firm),
      severe: incidentCosting(exposure.per_incident.p95, simulated, firm),
    };
  });
}

const isKnown = (profile: LossProfile, fact: "revenue" | "records") =>
  typeof (profile.assumptions?.[fact] ?? profile[fact]) === "number";

function rangesOf({ profile, ledger, whole }: Simulation, controlsKnown: number) {
  const known =
    (0.5 * controlsKnown) / CONTROL_IDS.length +
    (isKnown(profile, "revenue") ? 0.4 : 0) +
    (isKnown(profile, "records") ? 0.1 : 0);
  const note = "The claims studies differ by about 2. It is 3 until revenue, records and controls are known.";
  const uncertainty = ledger
    .group("The business")
    .take("uncertainty", "Factor by which the averages could be out", assumed(Number((3 - known).toFixed(1)), note));
  const around = (value: number, show: (value: number) => number) => ({
    low: show(value / uncertainty),
    high: show(value * uncertainty),
  });
  return {
    uncertainty,
    ranges: {
      annual_probability: around(whole.frequency, (frequency) => toSixDigits(chanceOfAny(frequency))),
      expected_annual_loss: around(whole.expected_annual_loss, Math.round),
    },
  };
}

function cautionsFor({ profile, firm, ledger }: Simulation, controlsKnown: number): string[] {
  const [unknown, unsettled] = [CONTROL_IDS.length - controlsKnown, new Set(profile.unsettled).size];
  const overridden = ledger.entries.filter(({ value, standard }) => value !== standard).length;
  return [
    overridden > 0 && `${plural(overridden, "assumption")} ${overridden === 1 ? "is" : "are"} overridden.`,
    !isKnown(profile, "revenue") && `Revenue is not known, and is taken to be ${roughDollars(firm.revenue)}.`,
    unknown > 0 &&
      `For ${controlsKnown === 0 ? "all" : `${unknown} of the`} ${CONTROL_IDS.length} controls nothing is known, so the usual is assumed.`,
    unsettled > 0 && `The evidence conflicts on ${plural(unsettled, "control")}.`,
    firm.revenue > LARGEST_STUDIED &&
      `The studies behind these figures stop at ${roughDollars(LARGEST_STUDIED)} of revenue, so they are stretched.`,
  ].filter((caution) => caution !== false);
}
