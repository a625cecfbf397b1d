import { assumed, type Figure } from "../../content/loss/figure.ts";
import { THREAT_FACTS, THREAT_FIGURE_NAMES, type ThreatFigure } from "../../content/threats.ts";
import { keysOf } from "../../model/keys.ts";
import { THREAT_NAMES, THREATS, type Threat } from "../../model/threat.ts";
import type { Firm } from "./firm.ts";
import type { Ledger } from "./ledger.ts";
import { sum } from "./statistics.ts";

/** One threat to this client, were its controls the usual ones. */
export interface ThreatModel extends Record<ThreatFigure, number> {
  threat: Threat;
  isExtortion: boolean;
  /** Its share of the rate of insurance claims, which no controls get below. */
  leastFrequency: number;
}

const ALL_CLAIMS = sum(THREATS.map((threat) => THREAT_FACTS[threat].frequency.value));

export function threatsOf(firm: Firm, ledger: Ledger): ThreatModel[] {
  const { frequencyFactor, costFactor, recordsFactor, legalFactor, claimsFloor } = firm;
  const factors: Partial<Record<ThreatFigure, number>> = {
    frequency: frequencyFactor,
    response: costFactor,
    payment: costFactor,
    notification: costFactor * recordsFactor,
    legal: costFactor * recordsFactor * legalFactor,
    lost_customers: costFactor,
  };

  return THREATS.map((threat) => {
    const { take } = ledger.group(THREAT_NAMES[threat]);
    const entry = THREAT_FACTS[threat];
    const floor = (claimsFloor * entry.frequency.value) / ALL_CLAIMS;
    const figures = Object.fromEntries(
      keysOf(THREAT_FIGURE_NAMES).map((key) => {
        const figure = scaled(entry[key] ?? assumed(0), factors[key]);
        const value = key === "frequency" ? Math.max(figure.value, floor) : figure.value;
        return [key, take(`${threat}.${key}`, THREAT_FIGURE_NAMES[key], { ...figure, value })];
      }),
    ) as Record<ThreatFigure, number>;
    // The floor moves with an overridden frequency, so that controls keep the same hold on it.
    const leastFrequency = figures.frequency * Math.min(floor / ledger.standardOf(`${threat}.frequency`), 1);
    return { ...figures, threat, isExtortion: entry.isExtortion ?? false, leastFrequency };
  });
}

function scaled(figure: Figure, factor: number | undefined): Figure {
  if (factor === undefined || figure.value === 0) return figure;
  return {
    ...figure,
    value: figure.value * factor,
    basis: figure.basis === "published" ? "derived" : figure.basis,
    note: `${figure.note} Scaled to this client.`.trim(),
  };
}
