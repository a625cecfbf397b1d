import { assumed } from "../../content/loss/figure.ts";
import { TYPICAL_POLICY } from "../../content/loss/general.ts";
import type { Cover, Incident, Insurance, Kept } from "../../model/estimate.ts";
import { POLICY_TERM_NAMES, type PolicyTerm, type PolicyTerms, SUBLIMITS } from "../../model/policy.ts";
import { settleClaim } from "./claim.ts";
import { fromClient } from "./ledger.ts";
import type { Sample } from "./sample.ts";
import type { Simulation } from "./simulation.ts";
import { apportion, sharesOf, sum, weighted } from "./statistics.ts";
import { toSixDigits } from "./summary.ts";
import type { ThreatModel } from "./threats.ts";
import { severeYearOf, yearlyTotals } from "./years.ts";

const OTHER_LIMITS = [0.5, 2, 5];
const NO_CAP = Number.POSITIVE_INFINITY;

/** The policy, applied to every simulated incident. `samples` and `severe` hold each threat's, and its severe one. */
export function insuranceOf(simulation: Simulation, samples: Sample[], severe: Incident[]): Insurance {
  const { threats, frequencies, totals: losses, timeline, whole, profile } = simulation;
  const terms = termsOf(simulation);
  const settleUnder = (each: PolicyTerms) =>
    threats.map(({ model }, kind) => settleAll(samples[kind] as Sample, model, each));
  const settled = settleUnder(terms);
  const uncapped = { ...terms, ...Object.fromEntries(SUBLIMITS.map((name) => [name, NO_CAP])) };
  const hasSublimits = SUBLIMITS.some((name) => terms[name] < NO_CAP);
  const shares = sharesOf(frequencies);
  const average = (measure: (each: (typeof settled)[number]) => number) => weighted(shares, settled.map(measure));

  const yearly = (each: typeof settled) =>
    yearlyTotals(
      timeline,
      each.map(({ payable }) => payable),
    );
  const asWritten = yearly(settled);
  const [allLosses, expected] = [sum(losses), Math.round(whole.expected_annual_loss)];
  // The limit holds for the year as well as for each incident, so a second claim gets only what the first left.
  function coverAt(limit: number, claims = asWritten): Cover {
    const retained = new Float64Array(losses.length);
    let [paid, exhausted] = [0, 0];
    for (let year = 0; year < losses.length; year++) {
      const payout = Math.min(claims[year] as number, limit);
      retained[year] = (losses[year] as number) - payout;
      paid += payout;
      if (payout === limit) exhausted++;
    }
    const insurer_pays = allLosses > 0 ? Math.round((expected * paid) / allLosses) : 0;
    return {
      limit,
      insurer_pays,
      client_pays: expected - insurer_pays,
      client_pays_severe_year: Math.round(severeYearOf(retained)),
      exhaustion_probability: exhausted / losses.length,
    };
  }

  const meanKept = (reason: keyof Kept) => Math.round(average(({ kept }) => kept[reason]));
  return {
    has_policy: Boolean(profile.insurance),
    ...coverAt(terms.limit),
    exhaustion_per_incident: toSixDigits(average(({ exhausting }) => exhausting)),
    kept: {
      retention: meanKept("retention"),
      waiting_period: meanKept("waiting_period"),
      not_covered: meanKept("not_covered"),
      above_sublimits: meanKept("above_sublimits"),
      above_limit: meanKept("above_limit"),
    },
    severe_incidents: threats.map(({ model }, kind) => {
      const { total, parts, days_down } = severe[kind] as Incident;
      const { paid, ...kept } = apportion(total, settleClaim(parts, days_down, model, terms));
      return { threat: model.threat, total, insurer_pays: paid, kept };
    }),
    other_limits: OTHER_LIMITS.map((multiple) => coverAt(Math.round(terms.limit * multiple))),
    without_sublimits: hasSublimits ? coverAt(terms.limit, yearly(settleUnder(uncapped))) : null,
  };
}

function termsOf({ profile: { insurance }, ledger }: Simulation): PolicyTerms {
  const { take } = ledger.group("The policy");
  function term(name: PolicyTerm, limit = NO_CAP): number {
    const [given, typical] = [insurance?.[name], insurance ? undefined : TYPICAL_POLICY[name]];
    const none = (insurance ? fromClient : assumed)(limit, "None, so only the limit applies.");
    const standard = typical ? { ...typical, value: Math.min(typical.value, limit) } : none;
    return take(`policy.${name}`, POLICY_TERM_NAMES[name], typeof given === "number" ? fromClient(given) : standard);
  }
  const limit = term("limit");
  const retention = term("retention", limit);
  // A sub-limit as high as the limit is none, and must not bite when a higher limit is tried.
  const sublimits = SUBLIMITS.map((name) => [name, term(name, limit)] as const).map(([name, value]) => [
    name,
    value < limit ? value : NO_CAP,
  ]);
  return { limit, retention, ...Object.fromEntries(sublimits), waiting_hours: term("waiting_hours") };
}

/** Each incident's claim before the limit, with the averages of what the client keeps. */
function settleAll(sample: Sample, model: ThreatModel, terms: PolicyTerms) {
  const count = sample.days.length;
  const payable = new Float64Array(count);
  const kept: Kept = { retention: 0, waiting_period: 0, not_covered: 0, above_sublimits: 0, above_limit: 0 };
  let exhausting = 0;
  for (let index = 0; index < count; index++) {
    const parts = {
      response: sample.response[index] as number,
      lost_income: sample.lost_income[index] as number,
      ransom_or_fraud: sample.ransom_or_fraud[index] as number,
      notification: sample.notification[index] as number,
      legal: sample.legal[index] as number,
      lost_customers: sample.lost_customers[index] as number,
    };
    const claim = settleClaim(parts, sample.days[index] as number, model, terms);
    payable[index] = claim.paid + claim.above_limit;
    if (claim.paid === terms.limit) exhausting += 1 / count;
    kept.retention += claim.retention / count;
    kept.waiting_period += claim.waiting_period / count;
    kept.not_covered += claim.not_covered / count;
    kept.above_sublimits += claim.above_sublimits / count;
    kept.above_limit += claim.above_limit / count;
  }
  return { payable, kept, exhausting };
}
