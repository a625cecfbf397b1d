import { INDUSTRY_FACTS } from "../../content/industries.ts";
import { assumed, derived } from "../../content/loss/figure.ts";
import { CLAIM_RATES, LEGAL_COST_PER_REGULATION, SENSITIVITY, STAFF } from "../../content/loss/general.ts";
import { SOURCES } from "../../content/sources.ts";
import { REFERENCE_REVENUE } from "../../content/threats.ts";
import { withUnit } from "../../model/assumption-rules.ts";
import type { LossProfile } from "../../model/loss-profile.ts";
import type { RecordKind, Regulation } from "../../model/profile-terms.ts";
import { fromClient, type Ledger } from "./ledger.ts";

export type Firm = ReturnType<typeof firmOf>;

/** The client's size, and the factors by which it differs from the firm that the threats' figures describe. */
export function firmOf(profile: LossProfile, ledger: Ledger) {
  const business = businessOf(profile, ledger);
  const industry = INDUSTRY_FACTS[profile.industry];
  const relativeSize = business.revenue / REFERENCE_REVENUE;

  const often = ledger.group("How often incidents happen");
  const frequencyFactor =
    often.constant("market_multiple") *
    relativeSize ** often.constant("frequency_exponent") *
    often.take("industry_frequency", "Factor for the industry", industry.frequency);
  const floorNote = "Claims run from 1.07% a year under $25 million of revenue to 5.97% over $100 million.";
  const claimsFloor = often.take(
    "claims_floor",
    "Yearly rate that controls cannot get below",
    derived(claimRateAt(business.revenue), floorNote, SOURCES.coalition2025),
  );

  const cost = ledger.group("What incidents cost");
  const costFactor =
    relativeSize ** cost.constant("cost_exponent") *
    cost.take("industry_cost", "Factor for the industry", industry.cost);
  // Even a firm that keeps no list of customers has its own staff to notify.
  const records = Math.max(business.records, business.employees);
  // The cost factor already holds the records that are usual for this revenue, so only the difference counts.
  const relativeRecords = records / ((business.revenue / industry.revenuePerEmployee) * industry.recordsPerEmployee);
  const recordsFactor =
    relativeRecords ** cost.constant("records_exponent") *
    cost.take(
      "sensitivity",
      "Factor for the kinds of record",
      assumed(
        relative(sensitivityOf, profile.record_kinds, industry.recordKinds),
        "The most sensitive kind held, against what is usual in the industry.",
      ),
    );
  const legalFactor = cost.take(
    "regulation",
    "Factor on legal costs for the rules that apply",
    assumed(
      relative(burdenOf, profile.regulations, industry.regulations),
      "Each set of rules adds 15%, against what is usual in the industry.",
    ),
  );

  return {
    ...business,
    frequencyFactor,
    claimsFloor,
    costFactor,
    recordsFactor,
    legalFactor,
    spread: cost.constant("spread"),
    partSpread: cost.constant("part_spread"),
    ceiling: cost.take(
      "ceiling",
      "Most that one incident can cost",
      assumed(business.revenue, "A year’s revenue. Past that, a firm closes rather than pays."),
    ),
  };
}

function businessOf(profile: LossProfile, ledger: Ledger) {
  const { revenuePerEmployee, recordsPerEmployee, dailyLossShare } = INDUSTRY_FACTS[profile.industry];
  const { take } = ledger.group("The business");
  const aHead = `${withUnit(revenuePerEmployee, "dollars")} of revenue for each employee`;
  const givenRevenue = profile.assumptions?.revenue ?? profile.revenue;

  const guessedStaff = givenRevenue
    ? assumed(givenRevenue / revenuePerEmployee, `From ${aHead}.`)
    : assumed(STAFF[profile.size ?? "Small"].usual, "From the client’s size.");
  const employees = take("employees", "Employees", profile.employees ? fromClient(profile.employees) : guessedStaff);
  const revenue = take(
    "revenue",
    "Yearly revenue",
    profile.revenue ? fromClient(profile.revenue) : assumed(employees * revenuePerEmployee, `From ${aHead}.`),
  );
  const records = take(
    "records",
    "People whose records are held",
    typeof profile.records === "number"
      ? fromClient(profile.records)
      : assumed(employees * recordsPerEmployee, `From ${withUnit(recordsPerEmployee, "count")} for each employee.`),
  );
  const lostShare = take(
    "daily_loss_share",
    "Share of a day’s revenue lost for each day down",
    assumed(dailyLossShare, "The rest is earned by hand or made up later."),
  );
  return { employees, revenue, records, dailyLoss: (revenue / 365) * lostShare };
}

const sensitivityOf = (kinds: RecordKind[]) => Math.max(...kinds.map((kind) => SENSITIVITY[kind]));
const burdenOf = (regulations: Regulation[]) => 1 + regulations.length * LEGAL_COST_PER_REGULATION;

/** The industry's factor already holds what is usual there, so only the difference from it counts. */
const relative = <Item>(measure: (items: Item[]) => number, own: Item[] | undefined, usual: Item[]) =>
  own?.length ? measure(own) / measure(usual) : 1;

/** On a straight line between the published rates, over the logarithm of revenue. */
function claimRateAt(revenue: number): number {
  const below = CLAIM_RATES.findLast(([at]) => at <= revenue);
  const above = CLAIM_RATES.find(([at]) => at > revenue);
  if (!below || !above) return (below ?? above)?.[1] as number;
  return below[1] + ((above[1] - below[1]) * Math.log(revenue / below[0])) / Math.log(above[0] / below[0]);
}
