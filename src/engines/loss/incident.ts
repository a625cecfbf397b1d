import { byPart, type CostPart } from "../../model/cost-part.ts";
import type { Incident } from "../../model/estimate.ts";
import type { Firm } from "./firm.ts";
import { LONGEST_OUTAGE_DAYS } from "./sample.ts";
import type { SimulatedThreat } from "./simulation.ts";
import { apportion, sum } from "./statistics.ts";

/**
 * One incident of a threat that costs `total`, as it most often goes: money is lost, or records are
 * exposed, if they are in at least half of all cases. So a ransom starts out unpaid, as most are.
 */
export function incidentCosting(total: number, { model, factors }: SimulatedThreat, firm: Firm): Incident {
  function averageParts(isIncluded: (chance: number) => boolean): Record<CostPart, number> {
    const exposed = isIncluded(model.exposure_chance) ? 1 : 0;
    const usual = {
      response: model.response,
      lost_income: model.days * firm.dailyLoss,
      ransom_or_fraud: isIncluded(model.payment_chance) ? model.payment : 0,
      notification: model.notification * exposed,
      legal: model.legal * exposed,
      lost_customers: model.lost_customers,
    };
    return byPart((part) => usual[part] * factors[part]);
  }
  const likely = averageParts((chance) => chance >= 0.5);
  // Where the likely course costs nothing, an incident that costs something has taken an unlikely one.
  const average = totalOf(likely) >= 1 || total < 1 ? likely : averageParts((chance) => chance > 0);
  const size = totalOf(average) >= 1 ? total / totalOf(average) : 1;
  const parts = apportion(
    total,
    byPart((part) => average[part] * size),
  );
  const demand = parts.ransom_or_fraud || Math.min(model.payment * size, firm.ceiling);
  return {
    total: Math.round(total),
    parts,
    days_down: toTenths(Math.min(model.days * factors.lost_income * size, LONGEST_OUTAGE_DAYS)),
    daily_loss: Math.round(firm.dailyLoss),
    ransom_demand: model.isExtortion ? Math.round(demand) : 0,
  };
}

const totalOf = (parts: Record<CostPart, number>) => sum(Object.values(parts));
const toTenths = (days: number) => Math.round(days * 10) / 10;

export interface Adjustment {
  /** Fewer, if negative. */
  extraDays?: number;
  ransomPaid?: boolean;
}

/** The same incident, had it gone otherwise. */
export function adjustIncident(incident: Incident, { extraDays = 0, ransomPaid }: Adjustment): Incident {
  const days_down = Math.max(Number((incident.days_down + extraDays).toFixed(2)), 0);
  const parts = { ...incident.parts };
  const income = Math.max(Math.round(parts.lost_income + extraDays * incident.daily_loss), 0);
  if (extraDays !== 0) parts.lost_income = days_down > 0 ? income : 0;
  if (ransomPaid !== undefined && incident.ransom_demand > 0)
    parts.ransom_or_fraud = ransomPaid ? incident.ransom_demand : 0;
  return { ...incident, days_down, parts, total: totalOf(parts) };
}
