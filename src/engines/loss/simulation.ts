import type { LossProfile } from "../../model/loss-profile.ts";
import { firmOf } from "./firm.ts";
import { openLedger } from "./ledger.ts";
import { protectionOf } from "./protection.ts";
import { randomFrom } from "./random.ts";
import { costsOf, sampleOf } from "./sample.ts";
import { summarize } from "./summary.ts";
import { threatsOf } from "./threats.ts";
import { DEFAULT_SEED, sampleSize, timelineOf } from "./years.ts";

export type Simulation = ReturnType<typeof simulate>;
export type SimulatedThreat = Simulation["threats"][number];

/** Draws each threat's incidents, and lives through the years. Insurance and investments are then applied to those. */
export function simulate(profile: LossProfile) {
  const ledger = openLedger(profile.assumptions);
  const firm = firmOf(profile, ledger);
  const models = threatsOf(firm, ledger);
  const protection = protectionOf(profile, ledger);
  const size = sampleSize(profile, models.length);

  const threats = models.map((model, kind) => {
    const sample = sampleOf(model, firm, size, randomFrom(profile.seed ?? DEFAULT_SEED, kind));
    const effect = protection.effectOn(model);
    return { model, sample, ...effect, costs: costsOf(sample, effect.factors, firm) };
  });
  const frequencies = threats.map(({ frequency }) => frequency);
  const costs = threats.map((threat) => threat.costs);
  const timeline = timelineOf(frequencies, size, profile);
  return {
    profile,
    ledger,
    firm,
    protection,
    threats,
    frequencies,
    timeline,
    ...summarize(frequencies, costs, timeline),
  };
}
