import { expect, test } from "vitest";
import manual from "../../../docs/loss-model.md?raw";
import { roughDollars, shortDollars } from "../../model/rough.ts";
import { estimateLoss } from "./estimate.ts";
import { simulate } from "./simulation.ts";
import { countAbove, rising, sharesOf, sum, weighted } from "./statistics.ts";
import { everyControl } from "./testing/profiles.ts";

// Holds docs/loss-model.md to the engine. The published figures have their sources there.

const ROWS = manual.split("\n").map((line) => line.split("|").map((cell) => cell.trim()));
const rowOf = (label) => ROWS.find((cells) => cells[1] === label)?.slice(2, -1);
const percent = (share, digits = 1) => `${(share * 100).toFixed(digits)}%`;
const firmWith = (revenue, industry = "Other") => simulate({ industry, revenue });

test.each([
  ["Under $50M", [15e6, 25e6], [139_000, 142_000]],
  ["$50M to $300M", [120e6, 175e6], [317_000, 374_000]],
  ["$300M to $2B", [800e6, 1_150e6], [1_800_000, 2_000_000]],
])("%s, the mean incident is within a factor of two of NetDiligence's", (band, revenues, published) => {
  const means = revenues.map((revenue) => firmWith(revenue).whole.per_incident.mean);

  for (const ratio of means.flatMap((mean) => published.map((each) => mean / each)))
    expect(ratio).toSatisfy(() => ratio > 0.5 && ratio < 2);
  expect(rowOf(band).slice(0, 2)).toEqual([shortDollars(revenues[0]), shortDollars(means[0])]);
});

test.each([
  [5e6, 0.0107, 0.0748],
  [50e6, 0.0399, 0.0838],
  [300e6, 0.0597, 0.0999],
])(
  "at %d, the yearly chance is above Coalition's and within a factor of two of IRIS's",
  (revenue, claims, reported) => {
    const chance = firmWith(revenue).whole.annual_probability;

    expect(chance).toBeGreaterThan(claims);
    expect(chance / reported).toSatisfy((ratio) => ratio > 0.5 && ratio < 2);
    expect(rowOf(shortDollars(revenue))).toEqual([percent(chance), percent(claims, 2), percent(reported, 2)]);
  },
);

test("the independent checks are reported as they come out", () => {
  const profile = { industry: "Other", revenue: 15e6 };
  const [{ per_incident, parts, frequency, insurance, threats }, simulation] = [
    estimateLoss(profile),
    simulate(profile),
  ];
  const ransomware = simulation.threats.find(({ model }) => model.threat === "ransomware");
  const shareAbove = (values, bar) => countAbove(rising(values), bar) / values.length;
  const reachingMillion = weighted(
    sharesOf(simulation.frequencies),
    simulation.threats.map(({ costs }) => shareAbove(costs, 1e6)),
  );
  const meanOf = (id) => shortDollars(threats.find(({ threat }) => threat === id).per_incident.mean);

  const checks = {
    "Median incident": shortDollars(per_incident.p50),
    "Incidents that reach $1M": percent(reachingMillion, 0),
    "Share of the cost that insurers pay": percent(1 - sum(Object.values(insurance.kept)) / per_incident.mean, 0),
    "Response and notification, mean": shortDollars(parts.response + parts.notification),
    "Two or more incidents in a year": percent(1 - Math.exp(-frequency) * (1 + frequency)),
    "Ransomware, mean": meanOf("ransomware"),
    "Ransom when paid, median": shortDollars(medianOf(ransomware.sample.ransom_or_fraud.filter(Boolean))),
    "Ransomware outage, mean": `${Math.round(sum(ransomware.sample.days) / ransomware.costs.length)} days`,
    "DDoS, mean": meanOf("ddos"),
    "Outage, mean": meanOf("cloud-outage"),
    "Technology firm, mean": shortDollars(firmWith(15e6, "Technology").whole.per_incident.mean),
    "Severe incident": shortDollars(per_incident.p95),
  };

  expect(Object.fromEntries(Object.keys(checks).map((label) => [label, rowOf(label)?.[0]]))).toEqual(checks);
});

const medianOf = (values) => rising(values)[values.length >> 1];

test.each([
  ["Usual", "unknown"],
  ["None", "missing"],
  ["All", "in-place"],
])("a three-person shop's figures make sense beside its revenue. Controls: %s", (label, state) => {
  const revenue = 300_000;

  const { whole } = simulate({ industry: "Retail", revenue, employees: 3, controls: everyControl(state) });

  const { annual_probability, per_incident, expected_annual_loss } = whole;
  expect(expected_annual_loss / revenue).toSatisfy((share) => share > 0.001 && share < 0.01);
  expect(per_incident.p50).toBeLessThan(revenue / 12);
  expect(per_incident.p95).toBeLessThan(revenue * 0.6);
  expect(rowOf(label)).toEqual([
    percent(annual_probability),
    ...[per_incident.p50, per_incident.p95, expected_annual_loss].map(roughDollars),
  ]);
});
