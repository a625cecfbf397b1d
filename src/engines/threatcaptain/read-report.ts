import { LIMITS } from "../../model/limits.ts";
import type { ReportReading } from "../../model/report.ts";
import { shorten, storable, unbroken } from "../../model/text.ts";
import type { InputFile } from "../reading/detect-format.ts";
import { ReadError } from "../reading/read-error.ts";
import type { ReadOptions } from "../reading/read-options.ts";
import { contentsOf } from "./contents.ts";
import { settleCurrency } from "./currency.ts";
import { detailOf, refuseSeveralReports, settleScale } from "./details.ts";
import { settleFigure } from "./figures.ts";
import { settleList } from "./lists.ts";
import { quoteOf } from "./mention.ts";

const NOT_A_REPORT =
  "No breach cost, probability, risk score or gaps were found in this file. Check that it is a ThreatCaptain report.";

/** Reads a report by its labels, for a person to correct. Throws a `ReadError` if nothing in it is recognised. */
export async function readReport(file: InputFile, options: ReadOptions): Promise<ReportReading> {
  const { mentions, entries, namesProduct, warnings } = await contentsOf(file, options);
  refuseSeveralReports(mentions);
  const figures = {
    breach_cost: settleFigure("breach_cost", mentions),
    probability: settleFigure("probability", mentions),
    risk_score: settleFigure("risk_score", mentions),
  };
  const [cost, probability, score] = Object.values(figures).map(({ taken }) => taken);
  const [gaps, recommendations] = [settleList("gaps", entries), settleList("recommendations", entries)];

  // Any audit has findings, recommendations and a likelihood, so those alone do not make it one of these reports.
  const signs = [cost, probability, score].filter((each) => each && (namesProduct || !each.isVague));
  const hasGaps = gaps.entries.length > 0 && entries.some(({ under }) => /gap/i.test(under));
  const hasEntries = gaps.entries.length + recommendations.entries.length > 0;
  if (signs.length === 0 && !hasGaps && !(namesProduct && hasEntries) && !(cost && probability)) {
    const reason = figures.breach_cost.warnings.find((text) => text.includes("was not taken")) ?? [];
    throw new ReadError("unreadable_file", [NOT_A_REPORT, ...warnings].concat(reason).join(" "));
  }

  const [currency, scale] = [settleCurrency(cost, detailOf("currency", mentions)), settleScale(score, mentions)];
  const doubts = [...Object.values(figures), gaps, recommendations].flatMap((each) => each.warnings);
  return {
    filename: shorten(unbroken(storable(file.filename)).trim(), LIMITS.nameLength),
    // On a cover page, the line below may run on from the ID: "TC-2041 Date: 3 March".
    external_id: detailOf("external_id", mentions)?.replace(/^# ?| [\p{L} ]+: .*/gu, "") ?? null,
    client_name: detailOf("client_name", mentions),
    breach_cost: cost ? Math.round(cost.number) : null,
    currency: currency.currency,
    // Rounding drops the binary dust of 23.7 ÷ 100.
    probability: probability ? Number(probability.number.toFixed(6)) : null,
    risk_score: score?.number ?? null,
    risk_scale: scale.scale,
    gaps: gaps.entries,
    recommendations: recommendations.entries,
    quotes: Object.fromEntries(
      Object.entries(figures).flatMap(([name, { taken }]) => (taken ? [[name, quoteOf(taken)]] : [])),
    ),
    warnings: [...warnings, ...doubts, currency.warning, scale.warning].filter((warning) => warning !== undefined),
  };
}
