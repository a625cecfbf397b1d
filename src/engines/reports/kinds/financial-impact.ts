import { withUnit } from "../../../model/assumption-rules.ts";
import { COST_PART_NAMES, COST_PARTS } from "../../../model/cost-part.ts";
import type { Assumption, Estimate } from "../../../model/estimate.ts";
import {
  ADVICE_NAMES,
  BASIS_NAMES,
  COVER_CAVEAT,
  caveatOf,
  coversOf,
  exhaustionOf,
  KEPT_NAMES,
} from "../../../model/estimate-wording.ts";
import { keysOf } from "../../../model/keys.ts";
import { figuresOf } from "../../../model/report-figures.ts";
import { roughDays, roughDollars, roughOdds, roughPercent } from "../../../model/rough.ts";
import { listWords, plural } from "../../../model/text.ts";
import { THREAT_NAMES } from "../../../model/threat.ts";
import { isAdvised } from "../../loss/investments.ts";
import { sum } from "../../loss/statistics.ts";
import {
  blocksOf,
  bold,
  callout,
  closing,
  figures,
  group,
  heading,
  list,
  muted,
  note,
  paragraph,
  section,
  table,
} from "../blocks.ts";
import { frontOf, type Parts, type ReadyFor } from "../engagement.ts";
import type { Pages } from "../model.ts";
import { dollarBars, lossCurve, yearFigures, yearInWords } from "../write/exposure-blocks.ts";

const dollars = <Row>(header: string, amountOf: (row: Row) => number) =>
  ({ header, width: 2, align: "right", cell: (row: Row) => roughDollars(amountOf(row)) }) as const;

function summary(estimate: Estimate) {
  const { threats, insurance, investments, revenue, severe_year, per_incident, cautions } = estimate;
  const best = investments.filter(isAdvised).slice(0, 3);
  return section(
    1,
    "Summary",
    yearFigures(estimate),
    yearInWords(estimate),
    list([
      threats[0] && [
        bold("The largest threat"),
        ` is ${threats[0].name}, at ${roughDollars(threats[0].expected_annual_loss)} a year.`,
      ],
      [
        bold("A severe year"),
        ` would take ${roughPercent(severe_year / revenue)} of the ${roughDollars(revenue)} of revenue. Rarer still is a severe incident, the worst of twenty, at ${roughDollars(per_incident.p95)}.`,
      ],
      [
        bold("Insurance"),
        insurance.has_policy
          ? ` would leave ${roughDollars(insurance.client_pays_severe_year)} of a severe year with you.`
          : " would pay none of it: we have no policy on record.",
      ],
      best.length > 0 && [bold("The best value for money:"), ` ${best.map(({ name }) => name).join("; ")}.`],
    ]),
    lossCurve({ Today: estimate.exceedance }),
    callout("How sure this is", paragraph([...cautions, caveatOf(estimate)].join(" "))),
  );
}

function oneIncident({ per_incident: cost, days_down: days, parts }: Estimate) {
  return blocksOf(
    heading(1, "What one incident would cost", true),
    figures(
      [roughDollars(cost.p50), `Typical, with ${roughDays(days.p50)} down`],
      [roughDollars(cost.mean), `Average, with ${roughDays(days.mean)} down`],
      [roughDollars(cost.p95), `Severe (1 in 20), with ${roughDays(days.p95)} down`],
    ),
    paragraph(
      `Nine incidents in ten would cost between ${roughDollars(cost.p05)} and ${roughDollars(cost.p95)}.${cost.mean > cost.p50 * 1.2 ? " A few very bad ones pull the average up." : ""}`,
    ),
    dollarBars(
      "Where the money goes in the average incident",
      COST_PARTS.map((part) => [COST_PART_NAMES[part], parts[part]]),
    ),
  );
}

const threatsRanked = (estimate: Estimate) =>
  section(
    1,
    "The threats, ranked",
    table(estimate.threats, [
      { header: "Threat", width: 4, cell: ({ name }) => name },
      { header: "Chance a year", width: 2, align: "right", cell: (each) => roughPercent(each.annual_probability) },
      dollars("Typical incident", (each) => each.per_incident.p50),
      dollars("Severe incident", (each) => each.per_incident.p95),
      dollars("Average year", (each) => each.expected_annual_loss),
    ]),
  );

function insuranceGap({ insurance, per_incident, severe_year }: Estimate) {
  const { has_policy, limit, kept, client_pays_severe_year } = insurance;
  const policy = `a limit of ${withUnit(limit, "dollars")}`;
  return section(
    1,
    "What insurance would leave with you",
    paragraph(
      (has_policy
        ? `Your policy has ${policy}. `
        : `We have no policy on record, so you would pay for everything. This section shows what a typical small firm’s policy, with ${policy}, would do. `) +
        `Of a severe year’s ${roughDollars(severe_year)} you would still pay ${roughDollars(client_pays_severe_year)}. Of the average incident’s ${roughDollars(per_incident.mean)} you would pay ${roughDollars(sum(Object.values(kept)))}. ` +
        `Once an incident happens, the chance that it uses up the limit is ${roughOdds(insurance.exhaustion_per_incident)}.`,
    ),
    dollarBars(
      "Why you would still pay, in the average incident",
      keysOf(KEPT_NAMES).map((reason) => [KEPT_NAMES[reason], kept[reason]]),
    ),
    note("The retention is what you pay before the insurer starts. A sub-limit is a lower limit for one kind of loss."),
    group(
      heading(2, "A severe incident of each kind"),
      table(
        insurance.severe_incidents.toSorted((a, b) => b.total - b.insurer_pays - (a.total - a.insurer_pays)),
        [
          { header: "Threat", width: 4, cell: ({ threat }) => THREAT_NAMES[threat] },
          dollars("Cost", (each) => each.total),
          dollars("Insurer pays", (each) => each.insurer_pays),
          dollars("You pay", (each) => each.total - each.insurer_pays),
        ],
      ),
    ),
    group(
      heading(2, "With other limits"),
      table(coversOf(insurance), [
        { header: "Limit", width: 4, cell: ({ name, cover }) => (cover === insurance ? bold(name) : name) },
        dollars("You pay, average year", ({ cover }) => cover.client_pays),
        dollars("You pay, severe year", ({ cover }) => cover.client_pays_severe_year),
        { header: "Chance of using it up", width: 2, align: "right", cell: ({ cover }) => exhaustionOf(cover) },
      ]),
      note(COVER_CAVEAT),
    ),
  );
}

function whatWouldHelp({ investments, all_investments: all, expected_annual_loss, severe_year }: Estimate) {
  const advised = investments.filter(isAdvised);
  const unknown = investments.filter(({ advice }) => advice === "ask").slice(0, 5);
  return section(
    1,
    "What would lower the loss",
    paragraph(
      advised.length === 0
        ? "We advise spending only on a safeguard that is known to be missing or partial, and so far none is."
        : `${plural(advised.length, "safeguard")} would cost about ${roughDollars(all.cost)} in the first year, and bring an average year from ${roughDollars(expected_annual_loss)} to ${roughDollars(expected_annual_loss - all.expected_loss_removed)} and a severe year from ${roughDollars(severe_year)} to ${roughDollars(severe_year - all.severe_year_removed)}. The table shows each alone, the best value first. Safeguards overlap, so their savings do not add up. Costs are assumptions, not quotations.`,
    ),
    table(advised, [
      {
        header: "Safeguard",
        width: 6,
        cell: ({ name, advice }) => [name, muted(` (${ADVICE_NAMES[advice].toLowerCase()})`)],
      },
      dollars("First year’s cost", (each) => each.cost),
      dollars("Removes from an average year", (each) => each.expected_loss_removed),
      dollars("Removes from a severe year", (each) => each.severe_year_removed),
    ]),
    advised.length > 0 &&
      note(
        "This is not the improvement plan. That also takes in what an exercise shows, safeguards on which the evidence conflicts, and your budget, so its totals differ.",
      ),
    unknown.length > 0 &&
      paragraph([
        bold("Find out first. "),
        `You may have these already, and they would move the estimate most: ${listWords(unknown.map(({ name }) => `“${name}”`))}.`,
      ]),
  );
}

function secondOpinion({ imported, per_incident, annual_probability }: Parts["estimate"]) {
  const ours = { cost: roughDollars(per_incident.mean), probability: roughPercent(annual_probability), score: "–" };
  const rows = [
    ...imported.map((report) => ({ source: report.title, ...figuresOf(report) })),
    { source: "This report, for the average incident", ...ours },
  ];
  if (imported.length === 0) return [];
  return section(
    1,
    "Beside other estimates",
    table(rows, [
      { header: "Source", width: 4, cell: ({ source }) => source },
      { header: "Breach cost", width: 2, align: "right", cell: ({ cost }) => cost },
      { header: "Probability", width: 2, align: "right", cell: ({ probability }) => probability },
      { header: "Risk score", width: 2, align: "right", cell: ({ score }) => score },
    ]),
    note("They may count different things, and neither figure enters the other."),
  );
}

const groundsOf = ({ overridden, standard, unit, basis, source, note }: Assumption) =>
  overridden
    ? `Our assumption for you, in place of ${withUnit(standard, unit)}.`
    : [BASIS_NAMES[basis], basis === "client" && note, source && `${basis === "assumed" ? "Guided by " : ""}${source}.`]
        .filter(Boolean)
        .join(" ");

/** Those that rest on nothing but Muster's judgment would fill eight pages, and are counted instead. */
function appendix({ assumptions }: Estimate) {
  const grounded = assumptions.filter(({ basis, source, overridden }) => basis !== "assumed" || source || overridden);
  return blocksOf(
    heading(1, "Appendix: the figures behind the estimate"),
    paragraph(
      `These ${grounded.length} figures come from you or from published studies, are guided by a study, or were set for you. The other ${assumptions.length - grounded.length}, among them most of what each safeguard costs and prevents, are our own assumptions. We will go through them with you if you ask.`,
    ),
    table(grounded, [
      { header: "Figure", width: 7, cell: ({ group, name }) => [muted(`${group}: `), name] },
      { header: "Value", width: 2.2, align: "right", cell: ({ value, unit }) => withUnit(value, unit) },
      { header: "Grounds", width: 6, cell: (each) => muted(groundsOf(each)) },
    ]),
  );
}

export default function financialImpactReport(engagement: ReadyFor<"financial-impact">): Pages {
  const { estimate, texts } = engagement;
  return {
    form: "report",
    front: frontOf("financial-impact", engagement, "What cyber incidents could cost, and what would lower it"),
    blocks: blocksOf(
      [summary, oneIncident, threatsRanked, insuranceGap, whatWouldHelp, secondOpinion].map((part) => part(estimate)),
      closing(engagement, texts.estimate_method),
      appendix(estimate),
    ),
  };
}
