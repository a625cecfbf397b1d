import { withUnit } from "../../../../model/assumption-rules.ts";
import { shortDay } from "../../../../model/calendar.ts";
import { COST_PART_NAMES, COST_PARTS } from "../../../../model/cost-part.ts";
import { caveatOf, exhaustionOf, KEPT_NAMES } from "../../../../model/estimate-wording.ts";
import type { Finding } from "../../../../model/finding.ts";
import { keysOf } from "../../../../model/keys.ts";
import { roughDollars, roughOdds, roughPercent, roughRange } from "../../../../model/rough.ts";
import { isEssential, isOpen, standingOf } from "../../../../model/scip/standing.ts";
import { brief, listWords, plural } from "../../../../model/text.ts";
import { sum } from "../../../loss/statistics.ts";
import { blocksOf, bold, facts, figures, levelWord, muted, note, paragraph, table } from "../../blocks.ts";
import type { Slide, Text } from "../../model.ts";
import { planOrderOf, stillToSpend } from "../action-wording.ts";
import { dollarBars, lossCurve, threatBars, yearFigures } from "../exposure-blocks.ts";
import { byControl, weaknessesAmong, weaknessName } from "../weaknesses.ts";
import { type Briefing, counted } from "./briefing.ts";

const MOST_FINDINGS = 6;
const STATE_WORDS = { "in-place": "in place", partial: "partly in place", missing: "missing", unknown: "not known" };

const weaknessesIn = ({ discovery }: Briefing) => weaknessesAmong(discovery.findings);

function weaknessCount(findings: Finding[]): string {
  const levels = (["critical", "high"] as const).flatMap((level) => {
    const count = findings.filter(({ risk_level }) => risk_level === level).length;
    return count > 0 ? `${count} ${level}` : [];
  });
  if (findings.length === 0) return "No open weakness is on record";
  return `${counted(findings.length, "weakness is", "weaknesses are")} open${levels.length > 0 ? `, including ${listWords(levels)}` : ""}`;
}

export function whereWeStand(briefing: Briefing): Slide {
  const { estimate, scip, discovery, afterAction, today } = briefing;
  const { before, after } = scip.outcome;
  const [now, then] = [roughDollars(before.severe_year), roughDollars(after.severe_year)];
  const safeguards = Object.entries(STATE_WORDS).flatMap(([state, words]) => {
    const count = discovery.controls.filter((control) => control.state === state).length;
    return count > 0 ? `${count} ${words}` : [];
  });
  const essential = planOrderOf(scip, today).leftOut.filter(isEssential).length + scip.dismissed_essentials.length;
  return {
    kicker: "Where we stand",
    title: `A severe year could cost ${now}${now === then ? "" : `, and the plan would bring that down to ${then}`}`,
    blocks: blocksOf(
      yearFigures(estimate),
      facts({
        Findings: `${weaknessCount(weaknessesIn(briefing))}.`,
        Safeguards: `Of ${discovery.controls.length}: ${listWords(safeguards)}.`,
        Insurance: estimate.insurance.has_policy
          ? `It would leave ${roughDollars(estimate.insurance.client_pays_severe_year)} of a severe year for you to pay.`
          : "No cyber policy is on record.",
        Exercise:
          afterAction &&
          `Held on ${shortDay(afterAction.held_on)}, with ${plural(afterAction.strengths.length, "strength")} and ${plural(afterAction.gaps.length, "gap")} recorded.`,
        Plan: [
          `${plural(scip.actions.filter(isOpen).length, "action")} to do${scip.outcome.cost > 0 ? `, for ${stillToSpend(scip)} in the first year` : ""}.`,
          essential > 0
            ? bold(` It leaves out ${counted(essential, "that is", "that are")} required or critical.`)
            : "",
        ],
      }),
      note("The figures at the top are estimates, before any insurance pays."),
    ),
  };
}

export function badYear({ estimate }: Briefing): Slide {
  const { annual_probability: chance, expected_annual_loss, severe_year, ranges, exceedance } = estimate;
  const { low, high } = ranges.annual_probability;
  return {
    kicker: "What a year could cost",
    title: `The chance of an incident in the next twelve months is ${roughOdds(chance)}`,
    blocks: blocksOf(exceedance.length > 0 && lossCurve({ Today: exceedance })),
    aside: blocksOf(
      paragraph([
        bold(`${roughPercent(chance)} chance of an incident`),
        muted(`\nIt could be ${roughPercent(low)} to ${roughPercent(high)}.`),
      ]),
      paragraph([
        bold(`${roughDollars(expected_annual_loss)} in an average year`),
        muted(`\nThat is good years and bad together. It could be ${roughRange(ranges.expected_annual_loss)}.`),
      ]),
      paragraph([bold(`${roughDollars(severe_year)} in a severe year`), muted("\nOne year in 100 is worse.")]),
      note(caveatOf(estimate)),
      estimate.cautions.length > 0 && note(estimate.cautions.join(" ")),
    ),
  };
}

export function lossSources({ estimate }: Briefing): Slide[] {
  const { threats, expected_annual_loss, parts, per_incident } = estimate;
  const [largest] = threats;
  if (!largest || expected_annual_loss < 1) return [];
  return [
    {
      kicker: "Where the loss comes from",
      title: `One threat brings ${roughPercent(largest.expected_annual_loss / expected_annual_loss)} of an average year’s loss: ${largest.name}`,
      blocks: blocksOf(
        threatBars(estimate),
        note("DDoS (distributed denial of service) is a flood of traffic. A zero-day is a flaw that has no fix yet."),
      ),
      aside: blocksOf(
        dollarBars(
          `Where the average incident’s ${roughDollars(per_incident.mean)} goes`,
          COST_PARTS.map((part) => [COST_PART_NAMES[part], parts[part]]),
        ),
        per_incident.mean > per_incident.p50 * 1.2 && note("A few very bad incidents pull the average up."),
      ),
    },
  ];
}

export function insuranceGap({ estimate: { insurance, severe_year } }: Briefing): Slide {
  const { has_policy, limit, kept, client_pays_severe_year } = insurance;
  const [left, whole] = [roughDollars(client_pays_severe_year), roughDollars(severe_year)];
  return {
    kicker: "Insurance",
    title: has_policy
      ? `Even with insurance, you would pay ${left} of a severe year’s ${whole}`
      : `With no cyber policy on record, you would pay all of a severe year’s ${whole}`,
    blocks: blocksOf(
      figures(
        [withUnit(limit, "dollars"), has_policy ? "The policy’s limit" : "The limit of a typical policy"],
        [left, `Yours to pay in a severe year${has_policy ? "" : ", with that policy"}`],
        [exhaustionOf(insurance), "Chance of using up the limit in a year"],
      ),
      dollarBars(
        `Another case, the average incident: why you would still pay ${roughDollars(sum(Object.values(kept)))}${has_policy ? "" : " with that policy"}`,
        keysOf(KEPT_NAMES).map((reason) => [KEPT_NAMES[reason], kept[reason]]),
      ),
      note(
        "The retention is what you pay before the insurer starts. A sub-limit is a lower limit for one kind of loss. Premiums, exclusions and conditions are not counted: a broker should read the wording.",
      ),
    ),
  };
}

export function worstFindings(briefing: Briefing): Slide[] {
  const findings = weaknessesIn(briefing);
  const shown = byControl(findings).slice(0, MOST_FINDINGS);
  const more = findings.length - shown.flat().length;
  function answerTo({ id }: Finding): Text {
    const action = briefing.scip.actions.find(({ sources }) => sources.some(({ finding_id }) => finding_id === id));
    if (!action) return muted("Not in the plan");
    const standing = isOpen(action) && action.due ? `Due ${shortDay(action.due)}` : standingOf(action);
    const isLeftOut = !isOpen(action) && action.status !== "done";
    return [brief(action.title, 80), isLeftOut ? bold(`\n${standing}`) : muted(`\n${standing}`)];
  }
  if (findings.length === 0) return [];
  return [
    {
      kicker: "The worst findings",
      title: weaknessCount(findings),
      blocks: blocksOf(
        table(shown, [
          { header: "Worst", width: 1.3, cell: ([{ risk_level }]) => levelWord(risk_level) },
          { header: "Where it is weak", width: 5.8, cell: weaknessName },
          { header: "What the plan does", width: 4.2, cell: ([worst]) => answerTo(worst) },
        ]),
        more > 0 &&
          note(`The discovery document has these and ${more.toLocaleString("en-US")} more, each with its evidence.`),
      ),
    },
  ];
}
